"""Programs that run other programs: `env`, `nohup` and `xargs`."""

import shlex
from collections.abc import Sequence

from simulator.shell.call import Call
from simulator.shell.errors import CannotRun, Failure
from simulator.shell.escapes import unescape
from simulator.shell.limits import check_fields, check_size
from simulator.shell.missing import note_if_real
from simulator.shell.options import parse_options, require_operands
from simulator.shell.process import Wait


def start_child(call: Call, argv: Sequence[str], *, stdin: bool = True) -> int:
    try:
        return call.start(argv, stdin=stdin)
    except CannotRun as error:
        raise _reworded(call, error) from None


def _become(call: Call, argv: Sequence[str]) -> Wait:
    try:
        return call.become(argv)
    except CannotRun as error:
        raise _reworded(call, error) from None


def _reworded(call: Call, error: CannotRun) -> Failure:
    note_if_real(call, error.path)
    opening = "can't execute " if call.is_busybox else ""
    return Failure(f"{opening}'{error.path}': {error.problem}", error.code)


def env(call: Call) -> int | Wait:
    options = parse_options(call, "iu:", {"unset": "u"}, unsimulated="0CS", in_order=True)
    for name in list(call.env) if "i" in options else options.every("u"):
        call.env.pop(name, None)
    for index, operand in enumerate(options.operands):
        name, equals, value = operand.partition("=")
        if not equals:
            return _become(call, options.operands[index:])
        call.env[name] = value
    call.out("".join(f"{name}={value}\n" for name, value in call.env.items()))
    return 0


def printenv(call: Call) -> int | Wait:
    names = call.argv[1:]
    if not names:
        return env(call)
    for name in names:
        call.charge(1)
        call.out(call.env[name] + "\n" if name in call.env else "")
    return int(any(name not in call.env for name in names))


def run_operands(call: Call) -> int | Wait:
    """`nohup`, and `busybox` with an applet's name."""
    return _become(call, require_operands(call, parse_options(call, "", in_order=True)))


def xargs(call: Call) -> int | Wait:
    state = call.state
    if "commands" not in state:
        if isinstance(commands := _commands(call), Wait):
            return commands
        state["commands"], state["status"] = commands[::-1], 0
    return run_queued(call, failure=123)


def run_queued(call: Call, failure: int) -> int | Wait:
    """Run the state's `commands`, last first. If one fails, the state's `status` becomes `failure`."""
    state = call.state
    while "child" in state or state["commands"]:
        if "child" not in state:
            command = state["commands"].pop()
            if state.get("traces"):
                call.err(shlex.join(command) + "\n")
            state["child"] = start_child(call, command, stdin=False)
        if isinstance(code := call.wait_for(state["child"]), Wait):
            return code
        del state["child"]
        state["status"] = failure if code else state["status"]
    return int(state["status"])


def _commands(call: Call) -> list[list[str]] | Wait:
    long = {"max-args": "n", "no-run-if-empty": "r", "null": "0", "delimiter": "d", "verbose": "t"}
    options = parse_options(call, "n:I:L:d:0rt", long, unsimulated="aEeiPpsx", in_order=True)
    if isinstance(text := call.read_all(), Wait):
        return text
    call.charge(len(text) // 8)
    call.state["traces"] = "t" in options
    command = options.operands or ["echo"]
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    delimiter = "\0" if "0" in options else unescape(options.text("d"))
    items = text.removesuffix(delimiter).split(delimiter) if delimiter and text else None
    check_fields(len(items or lines))
    if marker := options.text("I"):
        call.charge(len(items or lines) * len(command))
        check_size(sum(len(word) * len(items or lines) + word.count(marker) * len(text) for word in command))
        return [[word.replace(marker, item) for word in command] for item in items or lines]
    if "L" in options:
        size = options.count("L") or 1
        batches = [_split(" ".join(lines[start : start + size])) for start in range(0, len(lines), size)]
    else:
        items = _split(text) if items is None else items
        size = options.count("n") or len(items) or 1
        batches = [items[start : start + size] for start in range(0, len(items), size)]
    check_size(len(batches) * sum(len(word) + 8 for word in command))
    return [command + batch for batch in batches or [[]] * ("r" not in options)]


def _split(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError:
        raise Failure("unmatched quote") from None
