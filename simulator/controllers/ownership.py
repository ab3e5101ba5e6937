"""How a workload finds, adopts and releases what it controls."""

from collections.abc import Callable

from simulator.api.resource import Resource
from simulator.api.workloads import pod_selector
from simulator.controllers.framework import Context
from simulator.engine import Reason, reason

OBJECTS_PER_STEP = 3


def claim(
    context: Context, owner: Resource, kind: str, belongs: Callable[[Resource], bool] | None = None
) -> list[Resource]:
    """The objects that `owner` controls (upstream: ControllerRefManager).

    It adopts those that match its selector and have no controller, and releases those that no longer match.
    """
    selector = pod_selector(owner)
    matching = context.store.select(kind, owner.namespace, selector)
    if belongs:
        matching = [item for item in matching if belongs(item)]
    owned = {item.key: item for item in controlled_by(context, owner, kind)}

    claimed = []
    for item in matching:
        if owned.pop(item.key, None):
            claimed.append(item)
        elif not (item.controller or item.is_terminating or owner.is_terminating):
            others = [other for other in item.owners if other["uid"] != owner.uid]
            why = reason("owner.adopted", kind=owner.kind, name=owner.name, selector=str(selector))
            claimed.append(
                context.update_metadata(item, why, ownerReferences=[*others, owner.as_controller()])
            )
    if not owner.is_terminating:
        for item in owned.values():
            why = reason("owner.released", kind=owner.kind, name=owner.name, selector=str(selector))
            disown(context, item, [owner.uid], why)
    return claimed


def controlled_by(context: Context, owner: Resource, kind: str) -> list[Resource]:
    owned = context.store.owned_by(owner.uid, kind)
    context.engine.spend(len(owned) // OBJECTS_PER_STEP)
    return [item for item in owned if item.is_controlled_by(owner) and item.namespace == owner.namespace]


def disown(context: Context, dependent: Resource, owner_uids: list[str], why: Reason) -> None:
    others = [owner for owner in dependent.owners if owner["uid"] not in owner_uids]
    context.update_metadata(dependent, why, ownerReferences=others or None)
