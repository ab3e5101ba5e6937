"""The declaration of a kind's description."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from simulator.api.resource import Resource
from simulator.tools.kubectl.describe.layout import Lines
from simulator.tools.kubectl.describe.lookup import Lookup


@dataclass(frozen=True)
class Describer:
    kinds: Sequence[str]
    write: Callable[[Resource, Lookup], Lines]
    has_events: bool = True
