"""Builtins that change variables, options and the working directory."""

import re
import shlex

from simulator.shell import errors
from simulator.shell.errors import Failure, unsimulated_flag, unsimulated_syntax
from simulator.shell.files import FileSystem, absolute
from simulator.shell.language.arithmetic import calculate
from simulator.shell.language.builtins.control import number_operand
from simulator.shell.language.context import Context
from simulator.shell.language.state import Shell
from simulator.shell.language.words import NAME
from simulator.shell.volumes import EXECUTE

_LONG_OPTIONS = {"errexit": "e", "nounset": "u", "xtrace": "x", "noglob": "f", "allexport": "a"}
_UNSIMULATED_OPTIONS = "bBCEhHkmnpPtTv"


def check_name(context: Context, name: str) -> None:
    if not NAME.fullmatch(name):
        if context.shell.dialect == "bash":
            raise Failure(f"`{name}': not a valid identifier")
        raise Failure(f"{name}: bad variable name", 2)


def declare(context: Context) -> int:
    """`export`, `local`, `readonly` and `declare`."""
    call, shell, variables = context.call, context.shell, context.variables
    flags = "".join(argument[1:] for argument in call.argv[1:] if argument.startswith("-"))
    operands = [argument for argument in call.argv[1:] if not argument.startswith("-")]
    if unknown := flags.strip("-xrpga"):
        raise unsimulated_flag(f"{call.name} -{unknown[0]}")
    function = next((frame for frame in reversed(shell.frames) if frame.kind == "function"), None)
    if call.name == "local" and not function and shell.number == context.process.number:
        raise Failure("can only be used in a function" if shell.dialect == "bash" else "not in a function")
    if not operands and call.name in ("export", "declare"):
        form = 'declare -x {}="{}"\n' if shell.dialect == "bash" else "export {}='{}'\n"
        call.charge(len(call.env) // 8)
        call.out("".join(form.format(*item) for item in sorted(call.env.items())))
    for operand in operands:
        name, equals, value = operand.partition("=")
        check_name(context, name)
        if function and call.name in ("local", "declare") and "g" not in flags:
            # A new local starts unset, except in dash, where it keeps the value from outside.
            is_new = name not in function.variables
            variables.save(name, function.variables)
            if is_new and not equals and shell.dialect != "dash" and name not in shell.readonly:
                variables.unset(name)
        if equals:
            variables.set(name, value)
        if call.name == "export" or "x" in flags:
            variables.export(name)
        is_set = name in shell.variables or name in call.env
        if (call.name == "readonly" or "r" in flags) and is_set and name not in shell.readonly:
            shell.readonly.append(name)
    return 0


def unset(context: Context) -> int:
    for name in context.call.argv[1:]:
        if name in context.shell.readonly:
            raise Failure(f"{name}: cannot unset: readonly variable")
        if name.endswith("]"):
            raise unsimulated_syntax("unset name[index]")
        if "-f" in context.call.argv[1:2]:
            context.shell.functions.pop(name, None)
        else:
            context.variables.unset(name)
    return 0


def apply_options(shell: Shell, arguments: list[str], also: str = "") -> list[str] | None:
    """Turn options on and off. Returns the operands after them, or None if there is not even a `--`."""
    pending = arguments[::-1]
    while pending and pending[-1][:1] in ("-", "+"):
        argument = pending.pop()
        if argument in ("-", "--"):
            return pending[::-1]
        if argument.startswith("--"):
            raise unsimulated_flag(f"{shell.name} {argument}")
        for letter in dict.fromkeys(argument[1:]):
            option = _long_option(shell, pending.pop() if pending else "") if letter == "o" else letter
            if letter in _UNSIMULATED_OPTIONS:
                raise unsimulated_flag(f"set -{letter}")
            if letter not in "oeuxfa" + also:
                raise Failure(
                    f"-{letter}: invalid option" if shell.dialect == "bash" else f"illegal option -{letter}",
                    2,
                )
            shell.options = [other for other in shell.options if other != option]
            if argument[0] == "-":
                shell.options.append(option)
    return pending[::-1] or None


def _long_option(shell: Shell, name: str) -> str:
    if name == "pipefail" and shell.dialect == "dash":
        raise Failure("Illegal option -o pipefail", 2)
    if name != "pipefail" and name not in _LONG_OPTIONS:
        raise unsimulated_flag(f"set -o {name}".strip())
    return _LONG_OPTIONS.get(name, name)


def set_options(context: Context) -> int:
    call, shell = context.call, context.shell
    if len(call.argv) == 1:
        everything = sorted((call.env | shell.variables).items())
        call.charge(len(everything) // 3)
        call.out("".join(f"{name}={shlex.quote(value)}\n" for name, value in everything))
    elif (operands := apply_options(shell, call.argv[1:])) is not None:
        shell.arguments = operands
    return 0


def shift(context: Context) -> int:
    count = number_operand(context, 1)
    if not 0 <= count <= len(context.shell.arguments):
        return 1
    context.shell.arguments = context.shell.arguments[count:]
    return 0


def let(context: Context) -> int:
    context.call.charge(sum(map(len, context.call.argv)) // 4)
    results = [calculate(expression, context.variables) for expression in context.call.argv[1:]]
    return int(not (results and results[-1]))


def umask(context: Context) -> int:
    match context.call.argv[1:]:
        case []:
            context.call.out(f"{context.process.umask:04o}\n")
        case [mask] if re.fullmatch("0?[0-7]{1,3}", mask):
            context.process.umask = int(mask, 8)
        case arguments:
            raise unsimulated_syntax(f"umask {arguments[0]}")
    return 0


def change_directory(context: Context) -> int:
    call, variables = context.call, context.variables
    operands = [argument for argument in call.argv[1:] if argument not in ("-L", "-P", "--")]
    path = operands[0] if operands else variables.get("HOME") or "/"
    goes_back = path == "-"
    if goes_back:
        path = variables.get("OLDPWD") or call.cwd
    if problem := _why_not_enter(call.files, path or "."):
        if context.shell.dialect == "bash":
            raise Failure(f"{path}: {problem}")
        raise Failure(f"can't cd to {path}" + f": {problem}" * (context.shell.dialect == "ash"), 2)
    variables.set("OLDPWD", call.cwd)
    context.process.cwd = absolute(path, call.cwd)
    variables.set("PWD", call.cwd)
    if goes_back:
        call.out(call.cwd + "\n")
    return 0


def _why_not_enter(files: FileSystem, path: str) -> str | None:
    if (file := files.find(path)) is None:
        return errors.NOT_FOUND
    if not file.is_directory:
        return errors.NOT_DIRECTORY
    return None if file.allows(files.user, EXECUTE) else errors.DENIED
