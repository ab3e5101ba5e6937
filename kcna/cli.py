"""The `kcna` command: `serve`, and every other management command."""

import io
import os
import sys
from textwrap import fill

from django.conf import settings
from django.core.management import ManagementUtility, get_commands, load_command_class

from kcna import __version__


class Utility(ManagementUtility):
    def main_help_text(self, commands_only: bool = False) -> str:
        """Our commands with what each does, and then the names of Django's."""
        if commands_only:
            return super().main_help_text(commands_only)
        apps = get_commands()
        ours = [name for name in apps if apps[name] in settings.PROJECT_APPS]
        ours.sort(key=lambda name: (name != "serve", name))
        width = max(map(len, ours))
        lines = ["usage: kcna COMMAND [OPTIONS]", "", "Commands:"]
        for name in ours:
            summary = load_command_class(apps[name], name).help.partition(". ")[0].rstrip(".")
            lines.append(f"  {name:{width}}  {summary}")
        others = ", ".join(sorted(apps.keys() - ours))
        lines += [
            "",
            "From Django and its libraries:",
            fill(others, initial_indent="  ", subsequent_indent="  "),
        ]
        return "\n".join([*lines, "", "For a command's options: kcna help COMMAND"])


def main() -> None:
    if "--version" in sys.argv or sys.argv[1:] == ["version"]:
        print(f"kcna {__version__}")
        return
    # Not setdefault: a variable left over from another Django project must not take over this one.
    os.environ["DJANGO_SETTINGS_MODULE"] = "kcna.settings"
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Reports quote users' text, which a pipe on Windows or an ASCII locale may have no bytes for.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        Utility(sys.argv).execute()
    except KeyboardInterrupt:
        sys.exit(130)
