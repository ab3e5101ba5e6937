"""A terminal and some containers with no cluster around them."""

from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from simulator.engine import Engine, EngineState
from simulator.shell import (
    TERMINAL,
    FileSystem,
    Flavour,
    Mount,
    Processes,
    ProcessesState,
    Terminal,
    TerminalState,
    User,
    Volume,
    image_files,
    standard_program,
)

BASE = image_files({"/etc/motd": "hello\n"})


class Result(NamedTuple):
    exit_code: int
    stdout: str
    stderr: str


class Saved(msgspec.Struct):
    engine: EngineState = msgspec.field(default_factory=EngineState)
    processes: ProcessesState = msgspec.field(default_factory=ProcessesState)
    terminal: TerminalState = msgspec.field(default_factory=TerminalState)
    volumes: dict[str, Volume] = {}


@dataclass
class Container:
    hostname: str
    files: FileSystem
    flavour: Flavour = Flavour.BUSYBOX

    def find_program(self, name):
        return standard_program(name, self.flavour)


def enter(call):
    """`enter HOST COMMAND...`, as `kubectl exec -it`."""
    if "child" not in call.state:
        call.state["child"] = call.start(call.argv[2:], host="".join(call.argv[1:2]), env={}, cwd="/")
    return call.wait_for(call.state["child"])


def attach(call):
    return call.attach(int(call.argv[1]), stdin=True)


class Harness:
    """Any host id names a container. All share /shared, and see it read-only at /config."""

    def __init__(self, saved=None, **programs):
        self.saved = saved or Saved()
        self.engine = Engine(self.saved.engine)
        self.processes = Processes(self.engine, self.saved.processes, self.host)
        programs |= {"enter": enter, "attach": attach}
        self.terminal = Terminal(self.processes, self.saved.terminal, programs)
        self.hosts = {TERMINAL: self.terminal}

    def host(self, name):
        if name not in self.hosts:
            root, shared = (self.saved.volumes.setdefault(one, Volume(one)) for one in (name, "shared"))
            mounts = [Mount("/shared", shared), Mount("/config", shared, read_only=True)]
            user = User(1000, 3000, (2000,)) if name == "unprivileged" else User()
            files = FileSystem(self.engine, root, BASE, mounts, user=user, read_only=name == "locked")
            self.hosts[name] = Container(name, files, Flavour.GNU if name == "debian" else Flavour.BUSYBOX)
        return self.hosts[name]

    def reloaded(self):
        self.saved.engine = self.engine.dump()
        return Harness(msgspec.json.decode(msgspec.json.encode(self.saved), type=Saved))

    def spawn(self, script, host="box", **options):
        pid = self.processes.spawn(host, ["sh", "-c", script], {}, is_init=True, **options)
        self.engine.settle()
        return pid

    def type(self, line):
        self.engine.begin()
        self.terminal.start(line)
        self.engine.settle()

    def send(self, text):
        self.terminal.send(text)
        self.engine.settle()

    def output(self):
        return "".join(output.text for output in self.terminal.drain())

    def run(self, line):
        self.engine.begin()
        self.terminal.start(line, tty=False)
        self.engine.run_until(self.engine.now + 7200, lambda: not self.terminal.is_busy)
        self.terminal.stop()
        written = self.terminal.drain()
        streams = ("".join(one.text for one in written if one.is_error == wanted) for wanted in (False, True))
        return Result(self.terminal.exit_code, *streams)

    @property
    def notes(self):
        return [note.code for note in self.engine.notes]
