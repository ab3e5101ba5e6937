"""Puts the apps together: settings, URLs, the server, search, backups and the `kcna` command."""

__version__ = "0.2.0"
