"""Keeps a number of identical Pods running, for a ReplicaSet or a ReplicationController."""

import re
from collections import Counter

from simulator.api.conditions import new_condition, with_condition, without_condition
from simulator.api.errors import ApiError
from simulator.api.pods import DELETION_COST, is_active, is_ready
from simulator.api.resource import Resource, dig
from simulator.controllers.framework import Context, Controller
from simulator.controllers.ownership import claim, controlled_by
from simulator.controllers.pod_control import (
    BATCH,
    create_pod,
    delete_pod,
    is_available,
    pod_from,
    seniority,
    usefulness,
)
from simulator.controllers.watches import changes_pod_counts, its_claimants, its_spec
from simulator.engine import reason

_INTEGER = re.compile(r"-?[0-9]{1,10}")


def reconcile(context: Context, replica_set: Resource) -> None:
    """Move the active Pods towards `spec.replicas` (upstream: syncReplicaSet)."""
    pods = [pod for pod in claim(context, replica_set, "Pod") if is_active(pod)]
    wanted, found = replica_set.spec["replicas"], len(pods)
    if found < wanted and not replica_set.is_terminating:
        why = reason("replicaset.too-few-pods", wanted=wanted, found=found)
        body = pod_from(replica_set, replica_set.spec["template"])
        try:
            for _ in range(min(wanted - found, BATCH)):
                pods.append(create_pod(context, replica_set, body, why))
        except ApiError as refusal:
            _report(context, replica_set, pods, refusal)
            raise
    elif found > wanted and not replica_set.is_terminating:
        why = reason("replicaset.too-many-pods", wanted=wanted, found=found)
        pods = _in_deletion_order(context, replica_set, pods)
        for pod in pods[: found - wanted]:
            delete_pod(context, replica_set, pod, why)
        pods = pods[found - wanted :]
    _report(context, replica_set, pods, None)


def _in_deletion_order(context: Context, replica_set: Resource, pods: list[Resource]) -> list[Resource]:
    """Upstream: ActivePodsWithRanks."""
    crowding = _pods_by_node(context, replica_set)
    return sorted(
        pods,
        key=lambda pod: (
            usefulness(pod),
            _deletion_cost(pod),
            -crowding[pod.spec.get("nodeName", "")],
            seniority(pod, context.now),
        ),
    )


def _pods_by_node(context: Context, replica_set: Resource) -> Counter[str]:
    """Counts the Pods of every ReplicaSet of the same Deployment, so that a rollout keeps them spread."""
    owner = replica_set.controller
    siblings = context.store.owned_by(owner["uid"], replica_set.kind) if owner else []
    return Counter(
        pod.spec.get("nodeName", "")
        for sibling in siblings
        for pod in controlled_by(context, sibling, "Pod")
        if is_active(pod)
    )


def _deletion_cost(pod: Resource) -> int:
    cost = pod.annotations.get(DELETION_COST, "")
    return int(cost) if _INTEGER.fullmatch(cost) else 0


def _report(context: Context, replica_set: Resource, pods: list[Resource], refusal: ApiError | None) -> None:
    conditions = replica_set.status.get("conditions", [])
    if refusal is None:
        conditions = without_condition(conditions, "ReplicaFailure")
    elif not replica_set.condition("ReplicaFailure"):
        failure = new_condition("ReplicaFailure", True, "FailedCreate", refusal.message)
        conditions = with_condition(conditions, failure, context.timestamp)

    labels = dig(replica_set.spec, "template", "metadata", "labels", default={}).items()
    ready = [pod for pod in pods if is_ready(pod)]
    wanted = replica_set.spec["replicas"]
    context.update_status(
        replica_set,
        reason("replicaset.refused", wanted=wanted, found=len(pods), message=refusal.message)
        if refusal
        else reason("replicaset.counted", wanted=wanted, found=len(pods), ready=len(ready)),
        replicas=len(pods),
        fullyLabeledReplicas=sum(labels <= pod.labels.items() for pod in pods) or None,
        readyReplicas=len(ready) or None,
        availableReplicas=sum(is_available(context, replica_set, pod) for pod in ready) or None,
        observedGeneration=replica_set.generation,
        conditions=conditions or None,
    )


def controller_for(kind: str, name: str) -> Controller:
    return Controller(name, reconcile, {kind: its_spec, "Pod": its_claimants(kind, changes_pod_counts)})


CONTROLLER = controller_for("ReplicaSet", "replicaset-controller")
