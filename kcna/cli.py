"""The `kcna` command: `serve`, and every other management command."""

import io
import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    # Not setdefault: a variable left over from another Django project must not take over this one.
    os.environ["DJANGO_SETTINGS_MODULE"] = "kcna.settings"
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Reports quote users' text, which a pipe on Windows or an ASCII locale may have no bytes for.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        execute_from_command_line(sys.argv)
    except KeyboardInterrupt:
        sys.exit(130)
