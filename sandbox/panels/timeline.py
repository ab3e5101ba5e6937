"""A moment of the past: one of the changes that an action set off, and the cluster as it then stood."""

from dataclasses import dataclass, field
from itertools import dropwhile
from typing import NamedTuple

from django.utils.translation import gettext as _

from sandbox.outlook import Outlook
from sandbox.storage.history import History, Step
from simulator import Cluster, ReversibleChange
from simulator.objects import Objects

# How many entries are listed on either side of the current one.
REACH = 20


class Position(NamedTuple):
    """Entry 0 is the moment before the step's first."""

    step: int
    entry: int


class Row(NamedTuple):
    number: int
    seconds: str
    entry: ReversibleChange


class Moment(NamedTuple):
    """An entry, with the step during which it happened and its place among that step's entries."""

    entry: ReversibleChange
    during: Step
    place: int


@dataclass(eq=False)
class Chain:
    """All that one step set off, however many others came in between."""

    step: Step
    moments: list[Moment] = field(default_factory=list)

    @property
    def is_cut(self) -> bool:
        return any(moment.during.is_cut for moment in self.moments)


@dataclass
class Timeline:
    """With no `wanted` entry, the learner is looking at the present, and `chain` is the latest."""

    history: History
    chains: list[Chain]
    chain: Chain
    wanted: int | None

    @classmethod
    def at(cls, history: History, outlook: Outlook) -> "Timeline | None":
        chains = _chains(history.steps)
        if chosen := next((it for it in chains if it.step.number == outlook.number("step")), None):
            return cls(history, chains, chosen, outlook.number("entry") or 0)
        return cls(history, chains, chains[-1], None) if chains else None

    @property
    def step(self) -> Step:
        return self.chain.step

    @property
    def count(self) -> int:
        return len(self.chain.moments)

    @property
    def is_past(self) -> bool:
        return self.wanted is not None

    @property
    def number(self) -> int:
        return self.count if self.wanted is None else min(self.wanted, self.count)

    @property
    def current(self) -> ReversibleChange | None:
        return self.chain.moments[self.number - 1].entry if self.is_past and self.number else None

    @property
    def rows(self) -> list[Row]:
        entries = [moment.entry for moment in self.chain.moments]
        start = self.step.started_at or entries[0].time
        # From the present, the list begins where Play would.
        first = max(0, self.number - REACH) if self.is_past else 0
        nearby = list(enumerate(entries, 1))[first : first + 2 * REACH]
        return [Row(number, f"{entry.time - start:.1f}", entry) for number, entry in nearby]

    @property
    def previous(self) -> Position:
        earlier = self.chains[: self.chains.index(self.chain)]
        if earlier and not self.number:
            return Position(earlier[-1].step.number, len(earlier[-1].moments))
        return Position(self.step.number, max(0, self.number - 1))

    @property
    def next(self) -> Position | None:
        """None where the next moment is the present."""
        if self.number < self.count:
            return Position(self.step.number, self.number + 1)
        later = self.chains[self.chains.index(self.chain) + 1 :]
        return Position(later[0].step.number, 1) if later else None

    def objects(self) -> Objects:
        """The objects just after the current entry, with the bookkeeping that followed it."""
        moment = self.chain.moments[max(0, self.number - 1)]
        ahead = moment.during.entries[moment.place + bool(self.number) :]
        objects = Cluster.load(self.history.dump_after(moment.during)).objects
        return objects.before(list(dropwhile(lambda entry: entry.is_bookkeeping, ahead)))


def _chains(steps: list[Step]) -> list[Chain]:
    """The first is for what no step in reach set off, such as a lab's set-up."""
    chains = [Chain(Step(0, _("Already under way")))]
    by_cause: dict[int | None, Chain] = {}
    for step in steps:
        chains.append(Chain(step))
        # An entry with no recorded cause belongs to the step that holds it.
        by_cause[step.cause] = by_cause[None] = chains[-1]
        for place, entry in enumerate(step.entries):
            if not entry.is_bookkeeping:
                by_cause.get(entry.cause, chains[0]).moments.append(Moment(entry, step, place))
    return [chain for chain in chains if chain.moments]
