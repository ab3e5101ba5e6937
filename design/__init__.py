"""The Python side of the design system. Its templates and styles are in `templates/` and `static/`."""
