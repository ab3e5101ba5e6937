"""The learner's shell, which keeps its variables, aliases, directory and jobs from line to line."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import msgspec

from simulator.shell.call import Program
from simulator.shell.escapes import well_formed
from simulator.shell.files import FileSystem, image_files
from simulator.shell.host import DEFAULT_PATH, TERMINAL, Flavour
from simulator.shell.language.compiler import is_incomplete
from simulator.shell.language.state import Frame, Shell
from simulator.shell.limits import TEXT_LIMIT
from simulator.shell.process import SIGINT, SIGTERM, Edit, Process
from simulator.shell.processes import Processes
from simulator.shell.programs import terminal_program
from simulator.shell.streams import NULL, OUTSIDE, Descriptor, Output, pipe_topic
from simulator.shell.volumes import File, User, Volume

HOME = "/home/learner"
LEARNER = User(1000, 1000)
ENVIRONMENT = {"HOME": HOME, "PATH": DEFAULT_PATH, "SHELL": "/bin/bash", "USER": "learner"}
BASE_FILES = image_files(
    {
        HOME: File(kind="directory", mode=0o755, uid=LEARNER.uid, gid=LEARNER.gid),
        "/etc/passwd": f"root:x:0:0:root:/root:/bin/bash\nlearner:x:1000:1000::{HOME}:/bin/bash\n",
        "/etc/group": "root:x:0:\nlearner:x:1000:\n",
    }
)


class TerminalState(msgspec.Struct):
    volume: Volume = msgspec.field(default_factory=lambda: Volume(TERMINAL, limit=TEXT_LIMIT))
    pid: int = 0
    keyboard: int = 0


class Terminal:
    """Also the `Host` with the id "terminal". No method runs anything: the caller then drives the engine.

    `programs` adds to the standard ones. `files` starts at the learner's home directory.
    """

    hostname = "workstation"
    flavour = Flavour.GNU

    def __init__(self, processes: Processes, state: TerminalState, programs: Mapping[str, Program]) -> None:
        self._processes, self._state, self._programs = processes, state, programs
        self.files = FileSystem(processes.engine, state.volume, BASE_FILES, user=LEARNER).at(HOME)

    def dump(self) -> TerminalState:
        return self._state

    @contextmanager
    def beside(self) -> Iterator["Terminal"]:
        """A second shell on the same files, for as long as the block lasts."""
        state = TerminalState(self._state.volume)
        yield Terminal(self._processes, state, self._programs)
        self._processes.forget(state.pid)

    def find_program(self, name: str) -> Program | None:
        return self._programs.get(name) or terminal_program(name)

    # Whether more must be typed first, as after an open quote or within a heredoc.
    is_incomplete = staticmethod(is_incomplete)

    def start(self, line: str, *, tty: bool = True) -> None:
        """Begin a line or a script, in place of any that still runs. Without `tty`, its input is empty."""
        if self.is_busy:
            self.stop()
        process, shell = self._open()
        self._connect_keyboard(process, tty=tty)
        process.usage = None
        shell.frames.insert(0, Frame(_as_typed(line)))
        self._processes.wake(process)

    @property
    def is_busy(self) -> bool:
        """Whether the line has yet to end, whatever it waits for."""
        process = self._process
        return process is not None and _has_line(process)

    @property
    def needs_learner(self) -> bool:
        """Whether the line has ended, or cannot end until the learner does something.

        It is asked whenever the clock moves, so it looks the processes up only once.
        """
        processes = self._foreground()
        return not processes or _is_endless(processes) or bool(self._reader(processes) or _editor(processes))

    @property
    def awaits_input(self) -> bool:
        return self._reader(self._foreground()) is not None

    @property
    def prompt(self) -> str:
        """That of an inner shell or of `read -p`, while input is awaited. It is not in the output."""
        reader = self._reader(self._foreground())
        return reader.prompt if reader else ""

    @property
    def waits_until(self) -> float | None:
        """The latest of the time limits that the line is waiting for."""
        waits = [process.wait for process in self._foreground()]
        return max([wait.until for wait in waits if wait and wait.until and not wait.endless], default=None)

    @property
    def edit(self) -> Edit | None:
        """The text that a program wants edited. Answer with `finish_edit`."""
        editor = _editor(self._foreground())
        return editor.edit if editor else None

    @property
    def exit_code(self) -> int:
        process = self._process
        return (process.shell.status if process.shell else process.exit_code or 0) if process else 0

    @property
    def cwd(self) -> str:
        return self._process.cwd if self._process else HOME

    @property
    def aliases(self) -> Mapping[str, str]:
        process = self._process
        return process.shell.aliases if process and process.shell else {}

    def send(self, text: str) -> None:
        """Type `text`, which includes its newline, to the running line."""
        pipe = self._processes.pipes.table.get(self._state.keyboard)
        if pipe and self._process and len(pipe.text) < TEXT_LIMIT:
            self._process.usage = None
            self._processes.pipes.feed(pipe, _as_typed(text))

    def end_input(self) -> None:
        """Ctrl-D."""
        self._processes.pipes.let_go(self._state.keyboard)

    def interrupt(self) -> None:
        """Ctrl-C: ends the command of the innermost interactive shell with 130."""
        for process in reversed(self._foreground()):
            if process.shell and process.shell.input in ("prompt", "terminal"):
                self._processes.interrupt(process)
                return

    def stop(self) -> None:
        """End the whole line with 130, inner shells included."""
        if self.is_busy and self._process:
            self._processes.interrupt(self._process)
            self._processes.run_now(self._process)

    def finish_edit(self, text: str | None) -> None:
        """Save `text`, or cancel with None."""
        if (editor := _editor(self._foreground())) and (edit := editor.edit):
            edit.text, edit.status = ("", "cancelled") if text is None else (_as_typed(text), "saved")
            self._processes.wake(editor)

    def drain(self) -> list[Output]:
        """Take what was written since the last time, in order; `is_error` tells stderr from stdout."""
        return self._processes.log(self._state.pid).drain() if self._process else []

    @property
    def _process(self) -> Process | None:
        return self._processes.get(self._state.pid)

    def _open(self) -> tuple[Process, Shell]:
        process = self._process
        if process and process.shell:
            return process, process.shell
        self._processes.forget(self._state.pid)
        self._state.pid = self._processes.spawn(TERMINAL, ["bash"], ENVIRONMENT, HOME, log_limit=TEXT_LIMIT)
        process = self._processes.on_host(TERMINAL)[-1]
        process.shell = Shell("bash", "bash", process.pid, input="terminal", is_interactive=True)
        process.is_foreground = True
        process.handlers = {SIGINT: None, SIGTERM: None}
        return process, process.shell

    def _connect_keyboard(self, process: Process, *, tty: bool) -> None:
        pipes = self._processes.pipes
        self.end_input()
        if self._state.keyboard in process.pipes:
            pipes.release(process, self._state.keyboard)
        process.descriptors[0] = NULL
        if tty:
            pipe = self._processes.new_pipe()
            pipe.writers, pipe.is_tty, self._state.keyboard = [OUTSIDE], True, pipe.id
            process.descriptors[0] = Descriptor("read", pipe.id)
            pipes.hold(process, process.descriptors[0])

    def _foreground(self) -> list[Process]:
        """The processes of the running line, outermost first, with those that they are attached to."""
        shell = self._process
        if shell is None or not _has_line(shell):
            return []
        processes = []
        for process in self._processes.family(shell):
            processes.append(process)
            if process.attached_to and (target := self._processes.get(process.attached_to)):
                processes += self._processes.family(target)
        return processes

    def _reader(self, processes: list[Process]) -> Process | None:
        keyboards = {pipe_topic(self._state.keyboard)}
        for process in processes:
            if process.wait and not keyboards.isdisjoint(process.wait.topics):
                if not process.attached_to:
                    return process
                keyboards.add(pipe_topic(process.attached_to))
        return None


def _has_line(process: Process) -> bool:
    return bool(process.shell and (process.shell.frames or process.signals))


def _is_endless(processes: list[Process]) -> bool:
    """Whether a line waits on something like `tail -f`, and on no time limit of its own."""
    is_endless = False
    for process in processes:
        wait = process.wait
        if wait is None or (wait.until is not None and not wait.endless):
            return False
        is_endless |= wait.endless
    return is_endless


def _editor(processes: list[Process]) -> Process | None:
    for process in processes:
        if process.edit and process.edit.status == "open":
            return process
    return None


def _as_typed(text: str) -> str:
    """Browsers send CRLF."""
    return well_formed(text.replace("\r\n", "\n"))
