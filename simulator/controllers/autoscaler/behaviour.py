"""Tempers a recommendation: by recent ones, by the allowed rate of change, and by the bounds."""

import math
from typing import NamedTuple

import msgspec

from simulator.api.resource import Fields, dig

SYNC_PERIOD = 15
DEFAULT_DOWN_WINDOW = 300
LONGEST_WINDOW = 3600
LONGEST_POLICY_PERIOD = 1800


class Record(msgspec.Struct):
    """What the controller remembers of one autoscaler, as (time, number) pairs.

    A recommendation stands with the last time that it was made. `changes` are replicas added or removed.
    """

    uid: str
    synced_at: float
    recommendations: list[tuple[float, int]] = []
    changes: list[tuple[float, int]] = []

    def catch_up(self, now: float) -> None:
        """The syncs that were skipped would have repeated the last one."""
        if self.recommendations and self.recommendations[-1][0] == self.synced_at:
            self.recommendations[-1] = (max(self.synced_at, now - SYNC_PERIOD), self.recommendations[-1][1])
        self.changes = [change for change in self.changes if change[0] > now - LONGEST_POLICY_PERIOD]
        self.synced_at = now

    def recommend(self, replicas: int) -> None:
        since = self.synced_at - LONGEST_WINDOW
        earlier = [
            (time, count) for time, count in self.recommendations if time > since and count != replicas
        ]
        self.recommendations = [*earlier, (self.synced_at, replicas)]


class Outcome(NamedTuple):
    """`cause` and `message` are those of the condition that explains `replicas`."""

    replicas: int
    cause: str
    message: str


def stabilise(spec: Fields, record: Record, current: int, recommended: int) -> Outcome:
    """Go no higher than the lowest recent recommendation, and no lower than the highest."""

    def recent(direction: str, default: int) -> list[int]:
        window = dig(spec, "behavior", direction, "stabilizationWindowSeconds", default=default)
        return [
            recommended,
            *(count for time, count in record.recommendations if time > record.synced_at - window),
        ]

    replicas = max(recent("scaleDown", DEFAULT_DOWN_WINDOW))
    if "behavior" in spec:
        replicas = min(max(current, min(recent("scaleUp", 0))), replicas)
    if replicas == recommended:
        return Outcome(replicas, "ReadyForNewScale", "recommended size matches current size")
    if replicas < recommended:
        message = (
            "recent recommendations were lower than current one, applying the lowest recent recommendation"
        )
        return Outcome(replicas, "ScaleUpStabilized", message)
    message = (
        "recent recommendations were higher than current one, applying the highest recent recommendation"
    )
    return Outcome(replicas, "ScaleDownStabilized", message)


def limit(spec: Fields, record: Record, current: int, wanted: int) -> Outcome:
    """Without `behavior`, one step may double the replicas or go up to 4, and may go down freely."""
    highest, lowest = max(2 * current, 4), 0
    if behaviour := spec.get("behavior"):
        highest = max(_reach(behaviour["scaleUp"], record, current, 1), current)
        lowest = min(_reach(behaviour["scaleDown"], record, current, -1), current)

    subject = "the desired replica count is"
    if highest < min(wanted, spec["maxReplicas"]):
        return Outcome(highest, "ScaleUpLimit", f"{subject} increasing faster than the maximum scale rate")
    if wanted > spec["maxReplicas"]:
        return Outcome(
            spec["maxReplicas"], "TooManyReplicas", f"{subject} more than the maximum replica count"
        )
    if lowest > max(wanted, spec["minReplicas"]):
        return Outcome(lowest, "ScaleDownLimit", f"{subject} decreasing faster than the maximum scale rate")
    if wanted < spec["minReplicas"]:
        return Outcome(
            spec["minReplicas"], "TooFewReplicas", f"{subject} less than the minimum replica count"
        )
    return Outcome(wanted, "DesiredWithinRange", "the desired count is within the acceptable range")


def _reach(rules: Fields, record: Record, current: int, sign: int) -> int:
    """The furthest that the policies allow, each counting from the size at the start of its period."""
    if rules["selectPolicy"] == "Disabled":
        return current
    proposals = []
    for policy in rules["policies"]:
        since = record.synced_at - policy["periodSeconds"]
        start = current - sum(change for time, change in record.changes if time > since)
        step = policy["value"] if policy["type"] == "Pods" else math.ceil(start * policy["value"] / 100)
        proposals.append(int(start + sign * step))
    choose = max if rules["selectPolicy"] == "Max" else min
    return choose(proposals, key=lambda replicas: sign * replicas)
