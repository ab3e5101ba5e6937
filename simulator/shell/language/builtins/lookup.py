"""Builtins about what a command's name means."""

from collections.abc import Callable

from simulator.engine import reason
from simulator.shell.errors import Failure
from simulator.shell.host import locate
from simulator.shell.language.context import Context
from simulator.shell.limits import check_names
from simulator.shell.options import parse_options


def alias(context: Context) -> int:
    aliases, call = context.shell.aliases, context.call
    for operand in call.argv[1:] or sorted(aliases):
        name, equals, value = operand.partition("=")
        if equals:
            check_names(aliases)
            context.variables.check_room(len(operand))
            aliases[name] = value
        elif name in aliases:
            call.out(f"{'alias ' * (context.shell.dialect == 'bash')}{name}='{aliases[name]}'\n")
        else:
            raise Failure(f"{name}: not found")
    return 0


def unalias(context: Context) -> int:
    aliases = context.shell.aliases
    for name in list(aliases) if "-a" in context.call.argv else context.call.argv[1:]:
        if aliases.pop(name, None) is None:
            raise Failure(f"{name}: not found")
    return 0


def describe(context: Context, find_builtin: Callable[[str, str], object]) -> int:
    """`type`, and `command -v`."""
    call, shell = context.call, context.shell
    options = parse_options(call, "vV", unsimulated="afptP")
    status = 0
    for name in options.operands:
        if name in shell.aliases:
            short, long = f"alias {name}='{shell.aliases[name]}'", f"aliased to `{shell.aliases[name]}'"
        elif name in shell.functions or find_builtin(name, shell.dialect):
            short, long = name, "a function" if name in shell.functions else "a shell builtin"
        elif path := locate(call.host, name, call.env, call.cwd):
            short = long = path
        else:
            status = 1 if shell.dialect == "bash" else 127
            if "v" not in options:
                context.complain(Failure(f"{name}: not found"), call.name)
            continue
        call.out(f"{short}\n" if "v" in options else f"{name} is {long}\n")
    return status


def unsimulated(context: Context) -> int:
    """A builtin that only tunes bash. It succeeds, so that a pasted set-up goes on."""
    context.call.engine.note(reason("not-simulated.program", name=context.call.name))
    return 0
