"""The record of who changed what, when and why."""

from typing import Literal, NamedTuple

from simulator.api.resource import Resource
from simulator.engine import Reason

TRACE_LIMIT = 2000


class Change(NamedTuple):
    """One write. `resource` is the object after it or, for a removal, as it last was.

    `cause` is the number of the action that it goes back to. See `Agenda`.
    """

    time: float
    component: str
    resource: Resource
    before: Resource | None
    after: Resource | None
    why: Reason | None
    cause: int = 0

    @property
    def verb(self) -> Literal["create", "update", "remove"]:
        return "create" if self.before is None else "remove" if self.after is None else "update"

    @property
    def versions(self) -> list[Resource]:
        return [version for version in (self.before, self.after) if version]

    @property
    def is_status_only(self) -> bool:
        before, after = self.before, self.after
        return (
            before is not None
            and after is not None
            and before.status is not after.status
            and (before.spec is after.spec and before.is_terminating == after.is_terminating)
        )
