"""The commands that a shell carries out itself."""

from collections.abc import Callable

from simulator.shell.language.builtins import control, jobs, lookup, reading, variables
from simulator.shell.language.builtins.getopts import getopts
from simulator.shell.language.conditions import test
from simulator.shell.language.context import Context
from simulator.shell.printing import echo, printf
from simulator.shell.process import Wait

Builtin = Callable[[Context], int | Wait]

# These write nothing and change no variable, and read at most files.
QUIET_BUILTINS = frozenset({":", "true", "false", "test", "[", "continue"})
_BUILTINS: dict[str, Builtin] = {
    ":": lambda context: 0,
    "true": lambda context: 0,
    "false": lambda context: 1,
    "test": lambda context: test(context.call),
    "[": lambda context: test(context.call),
    "echo": lambda context: echo(context.call, always_unescape=context.shell.dialect == "dash"),
    "printf": lambda context: printf(context.call),
    "kill": jobs.kill,
    "wait": jobs.wait,
    "jobs": jobs.list_jobs,
    "fg": jobs.foreground,
    "trap": jobs.trap,
    ".": control.source,
    "break": control.leave_loop,
    "continue": control.leave_loop,
    "eval": control.evaluate,
    "exec": control.execute,
    "exit": control.exit_shell,
    "return": control.leave_function,
    "alias": lookup.alias,
    "unalias": lookup.unalias,
    "command": lambda context: lookup.describe(context, find_builtin),
    "type": lambda context: lookup.describe(context, find_builtin),
    "read": reading.read,
    "getopts": getopts,
    "cd": variables.change_directory,
    "export": variables.declare,
    "local": variables.declare,
    "readonly": variables.declare,
    "set": variables.set_options,
    "shift": variables.shift,
    "umask": variables.umask,
    "unset": variables.unset,
}
_ASH: dict[str, Builtin] = {**_BUILTINS, "source": control.source, "let": variables.let}
_BASH: dict[str, Builtin] = {
    **_ASH,
    "declare": variables.declare,
    "mapfile": reading.mapfile,
    "readarray": reading.mapfile,
    "complete": lookup.unsimulated,
    "shopt": lookup.unsimulated,
}
_DIALECTS = {"dash": _BUILTINS, "ash": _ASH, "bash": _BASH}


def find_builtin(name: str, dialect: str) -> Builtin | None:
    return _DIALECTS[dialect].get(name)
