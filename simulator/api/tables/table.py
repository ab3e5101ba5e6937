"""A Table as the server sends it, and the declaration of a kind's columns."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import NamedTuple

from simulator.api.durations import age
from simulator.api.resource import Resource

Cells = Sequence[object]


class Column(NamedTuple):
    """A wide column is shown only under `-o wide`."""

    heading: str
    is_wide: bool = False


class Table(NamedTuple):
    columns: Sequence[Column]
    rows: Sequence[Cells]


@dataclass(frozen=True)
class TableFormat:
    """A heading marked `+` is wide. `cells` takes an object and the time, and omits NAME and AGE."""

    kinds: Sequence[str]
    headings: str
    cells: Callable[[Resource, float], Cells]
    name: Callable[[Resource], str] = attrgetter("name")

    @cached_property
    def columns(self) -> list[Column]:
        return [Column(text.removeprefix("+"), text.startswith("+")) for text in self.headings.split(",")]

    def row(self, resource: Resource, now: float) -> Cells:
        common = {"NAME": self.name(resource), "AGE": age(resource.metadata.get("creationTimestamp"), now)}
        others = iter(self.cells(resource, now))
        return [common[heading] if heading in common else next(others) for heading, _ in self.columns]
