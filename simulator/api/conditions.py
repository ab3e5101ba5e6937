"""Lists of status conditions, changed by copying."""

from collections.abc import Sequence

from simulator.api.resource import Fields, Resource


def new_condition(condition_type: str, status: bool | str, cause: str, message: str) -> Fields:
    """`cause` becomes the condition's `reason`; the name avoids confusion with our own `Reason`."""
    return {"type": condition_type, "status": str(status), "reason": cause, "message": message}


def with_condition(conditions: Sequence[Fields], condition: Fields, timestamp: str) -> list[Fields]:
    """Add or replace `condition`. Its `lastTransitionTime` moves only when its `status` does."""
    for index, previous in enumerate(conditions):
        if previous["type"] == condition["type"]:
            unchanged = previous["status"] == condition["status"]
            since = previous.get("lastTransitionTime", timestamp) if unchanged else timestamp
            return [*conditions[:index], {**condition, "lastTransitionTime": since}, *conditions[index + 1 :]]
    return [*conditions, {**condition, "lastTransitionTime": timestamp}]


def without_condition(conditions: Sequence[Fields], condition_type: str) -> list[Fields]:
    return [condition for condition in conditions if condition["type"] != condition_type]


def with_disruption(pod: Resource, cause: str, message: str, timestamp: str) -> list[Fields]:
    """The Pod's conditions, with one saying that it is about to end through no fault of its own."""
    target = new_condition("DisruptionTarget", True, cause, message) | {"lastProbeTime": None}
    return with_condition(pod.status.get("conditions", ()), target, timestamp)
