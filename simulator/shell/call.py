"""What a program is given each time that it runs.

A program returns its exit code, or a `Wait`, after which it is called again with the same `argv`.
What it must remember goes in `state`:

    def nap(call: Call) -> int | Wait:
        end = call.state.setdefault("end", call.now + 5)
        return 0 if call.now >= end else Wait(until=end)
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from simulator.engine import reason
from simulator.shell.errors import Failure, FileError
from simulator.shell.files import FileSystem
from simulator.shell.host import Flavour, Host, resolve
from simulator.shell.limits import TEXT_LIMIT
from simulator.shell.process import SIGKILL, SIGPIPE, YIELD, Edit, Process, Wait, exit_topic
from simulator.shell.streams import NULL, Output, Pipe

if TYPE_CHECKING:
    from simulator.shell.processes import Processes

Program = Callable[["Call"], int | Wait]
# The steps that a standard program may take without waiting.
WORK_LIMIT = 50_000


class Call:
    def __init__(self, processes: "Processes", process: Process, host: Host) -> None:
        self.processes, self.process, self.host = processes, process, host
        self.engine = processes.engine
        self.now = self.engine.now
        self.argv, self.env, self.pid = process.argv, process.env, process.pid
        self.state: dict[str, Any] = process.state
        self.name = process.program
        self._last_step = self.engine.steps + WORK_LIMIT
        # Set by a write that failed, which ends the program once it returns.
        self.write_failure: int | None = None

    @property
    def cwd(self) -> str:
        return self.process.cwd

    @property
    def files(self) -> FileSystem:
        """The host's files, with relative paths starting at `cwd`."""
        return self.host.files.at(self.process.cwd, self.process.umask)

    @property
    def is_busybox(self) -> bool:
        return self.host.flavour is Flavour.BUSYBOX

    @property
    def user_name(self) -> str | None:
        return self.host.files.user_names().get(self.host.files.user.uid)

    def charge(self, steps: int) -> None:
        """Spend steps on work that grows with the input, and fail rather than do too much at once."""
        if self.engine.steps + steps > self._last_step:
            raise Failure(code=1, note=reason("limit.program-work", name=self.name))
        self.engine.steps += steps

    # Output. Writing never blocks and never raises.

    def out(self, text: str) -> None:
        self.write(1, text)

    def err(self, text: str) -> None:
        self.write(2, text)

    def write(self, number: int, text: str) -> None:
        target = self.process.descriptors.get(number, NULL)
        self.engine.spend(len(text) >> 9)
        if not text:
            return
        if target.kind in ("stdout", "stderr"):
            if log := self.processes.logs.get(target.id):
                if log.append(Output(self.now, target.kind == "stderr", text)) and log.limit >= TEXT_LIMIT:
                    self.engine.note(reason("limit.output", limit=log.limit))
                self.engine.agenda.announce(log.topic)
        elif target.kind == "write":
            self._write_to_pipe(self.processes.pipes.behind(target), text)
        elif target.kind == "file":
            try:
                self.processes.hosts(target.host).files.write(target.path, text, append=True)
            except FileError as error:
                if self.write_failure is None:
                    self.write_failure = 1
                    self.err(f"{self.name}: write error: {error.problem}\n")

    def _write_to_pipe(self, pipe: Pipe | None, text: str) -> None:
        if pipe and len(pipe.text) + len(text) > TEXT_LIMIT:
            self.engine.note(reason("limit.text-size", limit=TEXT_LIMIT))
        elif pipe and pipe.readers:
            self.processes.pipes.feed(pipe, text)
            return
        self.write_failure = 128 + SIGPIPE

    # Input.

    @property
    def stdin(self) -> Pipe | None:
        descriptor = self.process.descriptors.get(0, NULL)
        return self.processes.pipes.behind(descriptor) if descriptor.kind == "read" else None

    @property
    def has_tty(self) -> bool:
        """Whether a person is typing the input."""
        return (pipe := self.stdin) is not None and pipe.is_tty

    @property
    def more_input(self) -> Wait | None:
        """What to return to wait for more input, or None if no more can come."""
        pipe = self.stdin
        return Wait(topics=(pipe.topic,)) if pipe and pipe.writers else None

    def read(self) -> str:
        """Take the input that has arrived so far."""
        pipe = self.stdin
        return self.processes.pipes.take(pipe, len(pipe.text)) if pipe else ""

    def read_all(self) -> str | Wait:
        """Take the whole input. While more may come, take nothing and give the `Wait` to return."""
        if (pipe := self.stdin) and (wait := self.more_input):
            if not pipe.is_gathered:
                pipe.is_gathered = True
                self.engine.agenda.announce(pipe.topic)
            return wait
        return self.read()

    def read_line(self) -> str | Wait:
        """Take one line with its newline. At the end of input it has none, and may be empty."""
        pipe = self.stdin
        if pipe and (length := pipe.text.find("\n") + 1):
            return self.processes.pipes.take(pipe, length)
        return self.read_all() if pipe and pipe.is_full else self.more_input or self.read()

    # Signals.

    def on_signal(self, signal: int, *, exit_code: int | None = None) -> None:
        """Exit with `exit_code` on `signal`, or without one be called again, to `take_signal`.

        A signal without a handler ends a process with 128 + its number, but PID 1 ignores it.
        """
        self.reset_signal(signal)
        self.process.handlers[signal] = exit_code

    def ignore_signal(self, signal: int) -> None:
        self.reset_signal(signal)
        self.process.ignored.append(signal)

    def reset_signal(self, signal: int) -> None:
        self.process.handlers.pop(signal, None)
        self.process.ignored = [other for other in self.process.ignored if other != signal]

    def take_signal(self) -> int | None:
        return self.process.signals.pop(0) if self.process.signals else None

    # Other processes.

    def start(
        self,
        argv: Sequence[str],
        *,
        host: str | None = None,
        env: Mapping[str, str] | None = None,
        cwd: str | None = None,
        stdin: bool = True,
        tty: bool = True,
    ) -> int:
        """Start a child, here or on another host, that shares this process's input and output.

        Without `stdin` its input is empty; without `tty` a shell shows no prompt. Raises `CannotRun`.
        """
        env = dict(self.env if env is None else env)
        cwd = cwd or self.cwd
        program, arguments = resolve(self.processes.hosts(host) if host else self.host, argv, env, cwd)
        descriptors = {**self.process.descriptors} if stdin else {**self.process.descriptors, 0: NULL}
        child = self.processes.fork(self.process, program, arguments, env, descriptors, host)
        child.cwd = cwd
        if not tty:
            child.state["lacks_tty"] = True
        return child.pid

    def wait_for(self, pid: int) -> int | Wait:
        """A child's exit code, which is given only once, or the `Wait` to return until it has one."""
        code = self.process.children.get(pid, 127)
        if code is None:
            return Wait(topics=(exit_topic(pid),))
        self.process.children.pop(pid, None)
        return code

    def become(self, argv: Sequence[str]) -> Wait:
        """Turn into another program, as `exec` does; return the result. Raises `CannotRun`."""
        process = self.process
        process.program, process.argv = resolve(self.host, argv, self.env, self.cwd)
        process.state, process.shell, process.handlers, process.signals = {}, None, {}, []
        return YIELD

    def attach(self, pid: int, *, stdin: bool, replay: bool = False) -> int | Wait:
        """Relay the output of a spawned process, and our input to it, until it gives its exit code.

        Call it each time and return its `Wait`. `replay` includes what was written before attaching.
        """
        target, log = self.processes.get(pid), self.processes.logs.get(pid)
        if target is None or log is None:
            return 128 + SIGKILL
        self.process.attached_to = pid
        for output in log.since(self.state.get("attached_at", 0 if replay else log.end)):
            self.write(2 if output.is_error else 1, output.text)
        self.state["attached_at"] = log.end
        if target.exit_code is not None:
            self.process.attached_to = 0
            return target.exit_code
        topics: tuple[str, ...] = (log.topic, exit_topic(pid))
        if stdin and (pipe := self.processes.pipes.table.get(pid)):
            if text := self.read():
                self.processes.pipes.feed(pipe, text)
            if wait := self.more_input:
                topics += wait.topics
            else:
                self.processes.pipes.close_ends(pid)
        return Wait(topics=topics)

    def edit(self, name: str, text: str) -> str | Wait | None:
        """Have the learner edit `text`: a `Wait` to return, then the saved text or None if cancelled.

        Without a tty nobody can edit, which counts as cancelling.
        """
        edit = self.process.edit
        if edit is None and self.has_tty:
            edit = self.process.edit = Edit(name, text)
        if edit and edit.status == "open":
            return Wait()
        self.process.edit = None
        return edit.text if edit and edit.status == "saved" else None
