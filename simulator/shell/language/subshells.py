"""Starts the shells within a shell: pipelines, background jobs and command substitutions."""

from copy import deepcopy

from msgspec.structs import replace

from simulator.shell.language import instructions as op
from simulator.shell.language.commands import collect
from simulator.shell.language.compiler import compile_script
from simulator.shell.language.context import Context
from simulator.shell.language.state import Frame
from simulator.shell.limits import check_size
from simulator.shell.process import Process, Wait, exit_topic
from simulator.shell.streams import NULL, Descriptor

# Finished jobs whose exit code a later `wait` can still have.
REMEMBERED_JOBS = 100
JOB_STEPS = 50


def start_pipeline(context: Context, frame: Frame, fork: op.Fork) -> None:
    context.processes.check_room(context.process.host, len(fork.entries))
    descriptors: dict[int, Descriptor] = {}
    for entry in fork.entries:
        pipe_id = context.processes.new_pipe().id if entry != fork.entries[-1] else 0
        if pipe_id:
            descriptors[1] = Descriptor("write", pipe_id)
        stage = Frame(frame.source, entry, is_tested=frame.is_tested or fork.is_tested)
        context.shell.awaited.append(context.fork(stage, descriptors).pid)
        descriptors = {0: Descriptor("read", pipe_id)}


def start_job(context: Context, frame: Frame, fork: op.Fork) -> None:
    shell, children = context.shell, context.process.children
    child = context.fork(Frame(frame.source, fork.entries[0]), {0: NULL})
    child.job = shell.last_job = child.pid
    leader = context.processes.get(context.process.job)
    if leader and leader.usage and not leader.is_foreground:
        # A job that starts jobs gains no time by it.
        child.usage = replace(leader.usage, steps=leader.usage.steps + JOB_STEPS)
    finished = [pid for pid, code in children.items() if code is not None]
    for pid in finished[:-REMEMBERED_JOBS]:
        del children[pid]
    shell.jobs = {number: job for number, job in shell.jobs.items() if children.get(job[0], 0) is None}
    number = max(shell.jobs, default=0) + 1
    shell.jobs[number], shell.status = (child.pid, fork.job_name), 0
    if shell.dialect == "bash" and shell.input in ("prompt", "terminal") and context.call.has_tty:
        context.call.err(f"[{number}] {child.pid}\n")


def set_aside(context: Context) -> Process:
    """Hand all that the shell is in the middle of to a new job, which frees it for another line."""
    shell, process, processes = context.shell, context.process, context.processes
    family, topics = processes.family(process)[1:], process.wait.topics if process.wait else ()
    job = context.fork(Frame(""), {})
    assert job.shell
    job.shell.frames, job.shell.quiet_since = deepcopy(shell.frames), shell.quiet_since
    job.shell.words, job.shell.awaited = shell.words, list(shell.awaited)
    job.shell.results, job.shell.capture = shell.results, shell.capture
    job.job, job.is_foreground, job.state, process.state = job.pid, True, process.state, {}
    for pipe in (processes.pipes.table[pipe_id] for pipe_id in process.pipes):
        processes.pipes.hold(job, Descriptor("read" if process.pid in pipe.readers else "write", pipe.id))

    del process.children[job.pid]
    for pid in [pid for pid in process.children if pid in shell.awaited or exit_topic(pid) in topics]:
        job.children[pid] = process.children.pop(pid)
        if child := processes.get(pid):
            child.parent = job.pid
    for member in family:
        member.job = job.pid
    context.abandon(0)
    processes.wake(job)
    return job


def start_capture(context: Context, source: str) -> None:
    shell, processes = context.shell, context.processes
    if source.lstrip().startswith("<") and not source.lstrip().startswith("<<"):
        source = f"cat {source}"
    context.call.engine.spend(compile_script(source, shell.dialect).cost // 4)
    processes.check_room(context.process.host)
    pipe = processes.new_pipe()
    pipe.is_gathered = True
    processes.pipes.hold(context.process, Descriptor("read", pipe.id))
    frame = Frame(source, is_tested=shell.dialect == "bash")
    shell.awaited, shell.capture = [context.fork(frame, {1: Descriptor("write", pipe.id)}).pid], pipe.id


def finish_capture(context: Context) -> Wait | None:
    """Once the substitution has ended, leave its output among the shell's `results`."""
    shell, pipes = context.shell, context.processes.pipes
    pipe = pipes.table[shell.capture]
    if wait := shell.awaited and collect(context, shell.awaited):
        return wait
    if pipe.writers:
        return Wait(topics=(pipe.topic,))
    shell.results.append([pipe.text.replace("\0", "")])
    shell.capture, shell.has_substituted = 0, True
    pipes.release(context.process, pipe.id)
    check_size(sum(len(text) for texts in shell.results for text in texts))
    return None
