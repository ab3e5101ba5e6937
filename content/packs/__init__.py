"""Packs: content as Markdown and YAML files. The bundled course is one."""
