"""Runs a simple command: an alias, a function, a builtin or a program."""

import shlex
from collections.abc import Sequence

from simulator.shell.errors import CannotRun, Failure
from simulator.shell.host import resolve
from simulator.shell.language import instructions as op
from simulator.shell.language.builtins import QUIET_BUILTINS, Builtin, find_builtin
from simulator.shell.language.context import Context
from simulator.shell.language.state import Frame
from simulator.shell.process import Wait, exit_topic, signal_topic

# An array after a pipeline, and otherwise another name for `$?`.
PIPE_STATUS = "PIPESTATUS"


def run_command(context: Context, frame: Frame, instruction: op.Run, *, is_last: bool) -> Wait | None:
    """Returns None once the shell may go on, which may be within a frame that the command pushed."""
    shell = context.shell
    if shell.awaited:
        return _collect_program(context, frame)
    if not shell.words:
        # Bare assignments succeed, unless a `$(...)` among them has left a status.
        shell.status = shell.status if shell.has_substituted else 0
        return None
    name, is_tested = shell.words[0], frame.is_tested or instruction.is_tested
    if name in shell.aliases and _is_alias(context, name, instruction):
        source = f"{shell.aliases[name]} {shlex.join(shell.words[1:])}"
        context.push(Frame(source, kind="alias", is_tested=is_tested, alias=name))
        return None
    if name in shell.functions:
        source, position = shell.functions[name]
        context.push(Frame(source, position, "function", is_tested=is_tested), shell.words[1:])
        return None
    while shell.words[0] in ("command", "builtin") and shell.words[1:] and shell.words[1][:1] != "-":
        del shell.words[0]
    if builtin := find_builtin(shell.words[0], shell.dialect):
        return _run_builtin(context, builtin, is_tested)
    return _start_program(context, frame, is_last=is_last)


def _is_alias(context: Context, name: str, instruction: op.Run) -> bool:
    return instruction.words[0].source == name and all(frame.alias != name for frame in context.shell.frames)


def _run_builtin(context: Context, builtin: Builtin, is_tested: bool) -> Wait | None:
    shell, call = context.shell, context.call
    name, depth = shell.words[0], len(shell.frames)
    call.argv, call.name = shell.words, name
    if name not in QUIET_BUILTINS:
        shell.quiet_since = None
    try:
        result = builtin(context)
    except Failure as failure:
        if failure.note and failure.note.code.startswith("limit."):
            raise
        context.complain(failure, name)
        result = failure.code
    if isinstance(result, Wait):
        return result
    if call.write_failure == 1:
        result, call.write_failure = 1, None
    if len(shell.frames) > depth:
        shell.frames[-1].is_tested = is_tested
    shell.status = result
    shell.arrays.pop(PIPE_STATUS, None)
    return None


def _start_program(context: Context, frame: Frame, *, is_last: bool) -> Wait | None:
    shell, call, process = context.shell, context.call, context.process
    was_quiet, shell.quiet_since = shell.quiet_since == frame.position, None
    try:
        if is_last and shell.input == "none" and not any(shell.traps.values()):
            return call.become(shell.words)
        program, argv = resolve(call.host, shell.words, call.env, call.cwd)
    except CannotRun as error:
        shell.status = context.report_unrunnable(error)
        return None
    child = context.processes.fork(process, program, argv, dict(call.env), dict(process.descriptors))
    if was_quiet:
        # Nothing has had an effect since this very `sleep` last ended, so the loop would only repeat
        # itself. Unless a signal comes or a file changes, let one long sleep stand for all its rounds.
        child.state["repeat_until"] = [signal_topic(process.pid), *call.host.files.topics]
    shell.awaited = [child.pid]
    return Wait(topics=(exit_topic(child.pid),))


def _collect_program(context: Context, frame: Frame) -> Wait | None:
    shell = context.shell
    if wait := collect(context, shell.awaited):
        return wait
    if shell.words[0] == "sleep" and shell.status == 0:
        shell.quiet_since = frame.position
    return None


def collect(context: Context, pids: Sequence[int]) -> Wait | None:
    """Wait for the children of one pipeline, and take its status."""
    children, shell = context.process.children, context.shell
    if running := [exit_topic(pid) for pid in pids if children.get(pid, 0) is None]:
        return Wait(topics=tuple(running))
    codes = [children.pop(pid, 0) or 0 for pid in pids]
    shell.arrays.pop(PIPE_STATUS, None)
    if len(codes) > 1 and shell.dialect == "bash":
        shell.arrays[PIPE_STATUS] = [str(code) for code in codes]
    failures = [code for code in codes if code] if "pipefail" in shell.options else []
    shell.status, shell.awaited = (failures or codes)[-1], []
    return None
