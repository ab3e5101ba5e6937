"""Follows a change of `replicas` without moving the rollout on."""

from simulator.api.resource import Resource
from simulator.api.workloads import DESIRED_REPLICAS, MAX_REPLICAS, annotated_number
from simulator.controllers.deployment.rollout import Rollout, size, total
from simulator.engine import reason


def is_rescaled(rollout: Rollout) -> bool:
    return any(
        annotated_number(item, DESIRED_REPLICAS) not in (None, rollout.wanted) for item in rollout.active
    )


def rescale(rollout: Rollout) -> None:
    """Upstream: DeploymentController.scale."""
    active, new, wanted = rollout.active, rollout.new, rollout.wanted
    if len(active) <= 1:
        for only in active or rollout.replica_sets[-1:]:
            if active or wanted:
                rollout.scale(only, wanted, reason("deployment.rescaled", wanted=wanted, found=size(only)))
    elif new and _is_saturated(new, wanted):
        for old in active[:-1]:
            why = reason("deployment.enough-available", available=wanted, least=wanted, count=size(old))
            rollout.scale(old, 0, why)
    else:
        _scale_in_proportion(rollout)


def _is_saturated(replica_set: Resource, wanted: int) -> bool:
    """It was sized for this very number of Pods, and has them all available."""
    available = total([replica_set], "availableReplicas")
    return size(replica_set) == available == annotated_number(replica_set, DESIRED_REPLICAS) == wanted


def _scale_in_proportion(rollout: Rollout) -> None:
    """Each ReplicaSet keeps its share, so that scaling in mid-rollout bets no more on either template."""
    allowed = rollout.bounds.most_pods if rollout.wanted else 0
    left = difference = allowed - rollout.planned_pods
    # Among equals, the newest is first to grow and the oldest is first to shrink.
    largest_first = sorted(rollout.active[:: -1 if difference > 0 else 1], key=size, reverse=True)
    sizes = []
    for replica_set in largest_first:
        fair = _fair_size(rollout, replica_set, allowed) - size(replica_set) if left else 0
        change = min(fair, left) if difference > 0 else max(fair, left)
        sizes.append(size(replica_set) + change)
        left -= change
    sizes[0] = max(sizes[0] + left, 0)

    for replica_set, replicas in zip(largest_first, sizes, strict=True):
        why = reason("deployment.rescaled-in-proportion", wanted=rollout.wanted, most=allowed, share=replicas)
        rollout.scale(replica_set, replicas, why)


def _fair_size(rollout: Rollout, replica_set: Resource, allowed: int) -> int:
    allowed_before = annotated_number(replica_set, MAX_REPLICAS) or rollout.planned_pods
    return int(size(replica_set) * allowed / allowed_before + 0.5)
