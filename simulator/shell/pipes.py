"""The table of pipes, each of which lasts for as long as someone holds an end."""

from simulator.engine import Engine
from simulator.shell.process import Process
from simulator.shell.streams import OUTSIDE, Descriptor, Pipe


class Pipes:
    def __init__(self, engine: Engine, table: dict[int, Pipe]) -> None:
        self.engine, self.table = engine, table

    def behind(self, descriptor: Descriptor | None) -> Pipe | None:
        return self.table.get(descriptor.id) if descriptor and descriptor.kind in ("read", "write") else None

    def hold(self, process: Process, descriptor: Descriptor) -> None:
        if (pipe := self.behind(descriptor)) and pipe.id not in process.pipes:
            (pipe.readers if descriptor.kind == "read" else pipe.writers).append(process.pid)
            process.pipes.append(pipe.id)

    def release(self, process: Process, pipe_id: int) -> None:
        process.pipes.remove(pipe_id)
        self.close_ends(pipe_id, process.pid)

    def close_ends(self, pipe_id: int, holder: int = OUTSIDE) -> None:
        if pipe := self.table.get(pipe_id):
            pipe.readers = [pid for pid in pipe.readers if pid != holder]
            pipe.writers = [pid for pid in pipe.writers if pid != holder]
            if not pipe.readers and not pipe.writers:
                del self.table[pipe_id]
            self.engine.agenda.announce(pipe.topic)

    def feed(self, pipe: Pipe, text: str) -> None:
        pipe.text += text
        self.engine.agenda.announce(pipe.topic)

    def take(self, pipe: Pipe, length: int) -> str:
        text, pipe.text = pipe.text[:length], pipe.text[length:]
        self.engine.spend(len(pipe.text) >> 16)
        if text and pipe.writers:
            self.engine.agenda.announce(pipe.topic)
        return text
