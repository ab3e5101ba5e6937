"""Puts the apps together: settings, URLs, the design system and the `kcna` command."""

__version__ = "0.2.0"
