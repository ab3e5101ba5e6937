"""A write to the API server in a form small enough to save, from which it can be reverted."""

from typing import Self

import msgspec

from simulator.api.resource import Fields, Resource
from simulator.api.store import Store
from simulator.api.trace import Change
from simulator.engine import Key, Reason


class ReversibleChange(msgspec.Struct, array_like=True):
    """`reversal` is a merge patch that gives the object as it was before."""

    time: float
    component: str
    verb: str
    key: Key
    why: Reason | None
    reversal: Fields
    cause: int | None = None

    @classmethod
    def of(cls, change: Change) -> Self:
        before, after = (version.body if version else {} for version in (change.before, change.after))
        reversal = _difference(after, before) if before else {}
        key = change.resource.key
        return cls(change.time, change.component, change.verb, key, change.why, reversal, change.cause)

    @property
    def is_bookkeeping(self) -> bool:
        """A controller updating its counts, or the deprecated Endpoints: of no interest to a learner."""
        return self.why is not None and (self.why.code.endswith(".counted") or self.key.kind == "Endpoints")

    def revert(self, store: Store) -> None:
        current = store.find(self.key)
        if self.verb == "remove":
            store.put(Resource(self.key.kind, self.reversal))
        elif current and self.verb == "create":
            store.remove(self.key)
        elif current:
            store.put(Resource(self.key.kind, _merged(current.body, self.reversal)))


def _difference(source: Fields, target: Fields) -> Fields:
    patch: Fields = dict.fromkeys(name for name in source if name not in target)
    for name, value in target.items():
        old = source.get(name)
        if old is not value and old != value:
            patch[name] = (
                _difference(old, value) if isinstance(old, dict) and isinstance(value, dict) else value
            )
    return patch


def _merged(source: Fields, patch: Fields) -> Fields:
    result = dict(source)
    for name, value in patch.items():
        old = source.get(name)
        if value is None:
            result.pop(name, None)
        else:
            result[name] = _merged(old, value) if isinstance(old, dict) and isinstance(value, dict) else value
    return result
