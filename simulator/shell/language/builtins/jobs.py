"""Builtins for background jobs and signals."""

from simulator.shell.errors import Failure, unsimulated_syntax
from simulator.shell.language.context import Context
from simulator.shell.process import SIGNALS, YIELD, Wait, exit_topic, signal_number
from simulator.shell.signalling import find_process, signal_from_within, split_signal


def _job(context: Context, specification: str) -> tuple[int, str]:
    jobs = {f"%{number}": job for number, job in context.shell.jobs.items()}
    key = next(reversed(jobs), "") if specification in ("%", "%%", "%+") else specification
    if key not in jobs:
        raise Failure(f"{specification}: no such job")
    return jobs[key]


def kill(context: Context) -> int | Wait:
    call, processes = context.call, context.processes
    signal, operands = split_signal(call)
    for operand in operands:
        is_job = operand.startswith("%")
        target = processes.get(_job(context, operand)[0]) if is_job else find_process(call, operand)
        if target is None:
            is_bash = context.shell.dialect == "bash"
            raise Failure(
                f"({operand}) - No such process" if is_bash else f"can't kill pid {operand}: No such process"
            )
        for process in processes.family(target) if is_job else [target]:
            signal_from_within(call, process, signal)
        if context.process.exit_code is not None:
            return YIELD
    return 0


def wait(context: Context) -> int | Wait:
    process, operands = context.process, [operand for operand in context.call.argv[1:] if operand != "--"]
    if process.signals:
        return 128 + process.signals[0]
    known = {str(pid): pid for pid in process.children}
    waits_for_any = operands[:1] == ["-n"]
    operands = operands[waits_for_any:]
    pids = [
        _job(context, operand)[0] if operand[:1] == "%" else known.get(operand, 0) for operand in operands
    ]
    pids = pids or list(process.children)
    running = [pid for pid in pids if process.children.get(pid, 0) is None]
    if running and not (waits_for_any and len(running) < len(pids)):
        return Wait(topics=tuple(map(exit_topic, running)))
    codes = [process.children.pop(pid, 127) or 0 for pid in pids if pid not in running]
    return codes[-1] if codes and (operands or waits_for_any) else 0


def list_jobs(context: Context) -> int:
    jobs = context.shell.jobs
    running = {number: job for number, job in jobs.items() if context.processes.get(job[0])}
    marks = dict(zip(reversed(running), "+-", strict=False))
    for number, (pid, name) in running.items():
        line = f"[{number}]{marks.get(number, ' ')}  {'Running':<24}{name} &"
        context.call.out(f"{pid if '-p' in context.call.argv else line}\n")
    return 0


def foreground(context: Context) -> int | Wait:
    operand = context.call.argv[1] if len(context.call.argv) > 1 else "%"
    pid, name = _job(context, "%" + operand.removeprefix("%"))
    if (job := context.processes.get(pid)) and job.job == pid:
        context.call.out(name + "\n")
        for process in context.processes.family(job):
            process.job = context.process.job
    return context.call.wait_for(pid)


def trap(context: Context) -> int:
    call, traps = context.call, context.shell.traps
    operands = [operand for operand in call.argv[1:] if operand not in ("--", "-p")]
    if not operands:
        names = {number: name for name, number in SIGNALS.items()}
        call.out(
            "".join(f"trap -- '{traps[number]}' {names.get(number, number)}\n" for number in sorted(traps))
        )
        return 0
    action, *conditions = operands if len(operands) > 1 else ["-", *operands]
    for condition in conditions:
        if condition in ("ERR", "DEBUG", "RETURN"):
            raise unsimulated_syntax(f"trap {condition}")
        if (signal := signal_number(condition)) is None:
            raise Failure(f"{condition}: invalid signal specification")
        # A shell that was started with a signal ignored cannot change that.
        if signal in traps or signal not in context.process.ignored:
            _set_trap(context, signal, action)
    return 0


def _set_trap(context: Context, signal: int, action: str) -> None:
    call, traps = context.call, context.shell.traps
    if action != "-":
        context.variables.check_room(len(action) * (1 + len(traps)))
        traps[signal] = action
        (call.on_signal if action else call.ignore_signal)(signal)
    elif traps.pop(signal, None) is not None:
        (call.on_signal if context.shell.is_interactive else call.reset_signal)(signal)
