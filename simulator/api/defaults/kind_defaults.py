"""The declaration of what the API server fills in on a kind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from simulator.api.resource import Fields, Resource


@dataclass(frozen=True)
class Defaults:
    """`fill` runs before admission. `prepare` runs after it, and also gets the object that is replaced."""

    kinds: Sequence[str]
    fill: Callable[[Fields], None] = lambda body: None
    prepare: Callable[[Fields, Resource | None], None] = lambda body, old: None
    initial_status: Fields | None = None
