"""The latest commands, each with what it set off and the way back to the cluster before it."""

import msgspec

from sandbox.storage.entries import Entry
from sandbox.storage.packing import apply_delta, make_delta, pack, unpack
from simulator.api.trace import Change

STEP_LIMIT = 30
BYTE_LIMIT = 80 * 1024
ENTRY_LIMIT = 600
LABEL_LENGTH = 120


class Step(msgspec.Struct):
    """One command and the time that followed it. `edited` names the files that the editor saved since.

    `way_back` turns the cluster at the step's end into the one before it.
    """

    number: int
    label: str
    way_back: bytes = b""
    packed_entries: bytes = b""
    has_changes: bool = False
    is_cut: bool = False
    edited: set[str] = set()

    @property
    def entries(self) -> list[Entry]:
        return unpack(self.packed_entries, list[Entry]) if self.packed_entries else []


class History:
    """The newest step is open: whatever happens belongs to it, until `seal` or the next `begin`."""

    def __init__(self, packed: bytes | memoryview, dump: bytes) -> None:
        self.steps = msgspec.msgpack.decode(packed, type=list[Step]) if packed else []
        self._sealed_at = dump
        self._start: bytes | None = None
        self._changes: list[Change] = []

    def begin(self, label: str, dump: bytes) -> None:
        self.seal(dump)
        number = self.steps[-1].number + 1 if self.steps else 1
        self.steps.append(Step(number, label.strip().partition("\n")[0][:LABEL_LENGTH]))
        self._start = dump

    def record(self, changes: list[Change]) -> None:
        self._changes += changes

    def note_edit(self, name: str) -> None:
        if self.steps:
            self.steps[-1].edited.add(name)

    def seal(self, dump: bytes) -> None:
        """Make the newest step end at `dump`."""
        if self.steps and (self._start or dump != self._sealed_at):
            step = self.steps[-1]
            step.way_back = make_delta(dump, self._start or apply_delta(self._sealed_at, step.way_back))
            if self._changes:
                entries = step.entries + [Entry.of(change) for change in self._changes[-ENTRY_LIMIT:]]
                step.is_cut = step.is_cut or len(entries) >= ENTRY_LIMIT
                step.packed_entries, step.has_changes = pack(entries[-ENTRY_LIMIT:]), True
        self._sealed_at, self._start, self._changes = dump, None, []

    def pop(self, dump: bytes) -> tuple[Step, bytes]:
        """Remove the newest step, and give it with the cluster as it was before."""
        self.seal(dump)
        step = self.steps.pop()
        self._sealed_at = apply_delta(dump, step.way_back)
        return step, self._sealed_at

    def dump_after(self, step: Step) -> bytes:
        dump = self._sealed_at
        for later in reversed(self.steps):
            if later is step:
                break
            dump = apply_delta(dump, later.way_back)
        return dump

    def pack(self) -> bytes:
        """The oldest steps make room. The newest stays whatever its size, so it can always be undone."""
        del self.steps[:-STEP_LIMIT]
        while len(self.steps) > 1 and self._size() > BYTE_LIMIT:
            del self.steps[0]
        return msgspec.msgpack.encode(self.steps)

    def _size(self) -> int:
        return sum(len(step.way_back) + len(step.packed_entries) for step in self.steps)
