"""The latest commands, each with the changes that followed it and a delta that undoes it."""

import msgspec

from sandbox.storage.packing import apply_delta, make_delta, pack, unpack
from simulator import Change, ReversibleChange

STEP_LIMIT = 30
BYTE_LIMIT = 80 * 1024
ENTRY_LIMIT = 600
LABEL_LENGTH = 120


class Step(msgspec.Struct):
    """One command and the time that followed it. `edited` names the files that an editor saved since.

    `delta` turns the cluster at the step's end into the one before it, and the other way round for as
    long as the step is undone. `cause` is what the entries that it set off carry, whenever they happened.
    """

    number: int
    label: str
    delta: bytes = msgspec.field(default=b"", name="way_back")
    packed_entries: bytes = b""
    is_truncated: bool = msgspec.field(default=False, name="is_cut")
    edited: set[str] = set()
    is_undone: bool = False
    cause: int | None = None
    started_at: float | None = None

    @property
    def entries(self) -> list[ReversibleChange]:
        return unpack(self.packed_entries, list[ReversibleChange]) if self.packed_entries else []


class History:
    """The newest step is open: whatever happens belongs to it, until `checkpoint` or the next `begin`."""

    def __init__(self, packed: bytes | memoryview, dump: bytes) -> None:
        stored = msgspec.msgpack.decode(packed, type=list[Step]) if packed else []
        self.steps = [step for step in stored if not step.is_undone]
        self.undone = [step for step in stored if step.is_undone]
        self._last_dump = dump
        self._start: bytes | None = None
        self._changes: list[Change] = []

    def begin(self, label: str, dump: bytes, *, cause: int, now: float) -> None:
        self.checkpoint(dump)
        number = 1 + max((step.number for step in self.steps + self.undone), default=0)
        label = label.strip().partition("\n")[0][:LABEL_LENGTH]
        self.steps.append(Step(number, label, cause=cause, started_at=now))
        self._start = dump

    def record(self, changes: list[Change]) -> None:
        self._changes += changes

    def record_edits(self, paths: set[str]) -> None:
        for step in self.steps[-1:] + self.undone[-1:]:
            step.edited |= paths

    def checkpoint(self, dump: bytes) -> None:
        """Make the newest step end at `dump`, and the next Redo start from it."""
        if self.steps and (self._start or dump != self._last_dump):
            step = self.steps[-1]
            step.delta = make_delta(dump, self._start or apply_delta(self._last_dump, step.delta))
            if self._changes:
                entries = step.entries + [
                    ReversibleChange.of(change) for change in self._changes[-ENTRY_LIMIT:]
                ]
                step.is_truncated = step.is_truncated or len(entries) >= ENTRY_LIMIT
                step.packed_entries = pack(entries[-ENTRY_LIMIT:])
        if self.undone and dump != self._last_dump:
            step = self.undone[-1]
            step.delta = make_delta(dump, apply_delta(self._last_dump, step.delta))
        self._last_dump, self._start, self._changes = dump, None, []

    def undo_or_redo(self, step: Step, dump: bytes) -> bytes:
        """Undo the newest step or redo the last one undone, and return the resulting dump."""
        self.checkpoint(dump)
        source, destination = (self.undone, self.steps) if step.is_undone else (self.steps, self.undone)
        destination.append(source.pop())
        self._last_dump = apply_delta(dump, step.delta)
        step.delta, step.is_undone = make_delta(self._last_dump, dump), not step.is_undone
        self.record_edits(step.edited)
        return self._last_dump

    def dump_after(self, step: Step) -> bytes:
        dump = self._last_dump
        for later in reversed(self.steps):
            if later is step:
                break
            dump = apply_delta(dump, later.delta)
        return dump

    def pack(self) -> bytes:
        """Drop the oldest steps to fit the limits, but always keep one to undo and one to redo."""
        for steps in (self.steps, self.undone):
            del steps[:-STEP_LIMIT]
            while len(steps) > 1 and _size(steps) > BYTE_LIMIT:
                del steps[0]
        return msgspec.msgpack.encode(self.steps + self.undone)


def _size(steps: list[Step]) -> int:
    return sum(len(step.delta) + len(step.packed_entries) for step in steps)
