"""Every command of kubectl. They are imported on first use, which keeps `import simulator` quick."""

import pkgutil
from functools import cache
from importlib import import_module

from simulator.tools.kubectl import commands
from simulator.tools.kubectl.command import COMMANDS


@cache
def load_commands() -> None:
    for module in pkgutil.walk_packages(commands.__path__, f"{commands.__name__}."):
        import_module(module.name)
    for path, command in sorted(COMMANDS.items()):
        if path:
            COMMANDS[path[:-1]].children.append(command)
