"""Gives each Pod of a StatefulSet a lasting name and storage, and starts, updates and stops them in order."""

from simulator.api.pods import is_finished, is_ready
from simulator.api.resource import Resource
from simulator.controllers.framework import Context, Controller
from simulator.controllers.history import REVISION_HASH
from simulator.controllers.pod_control import BATCH
from simulator.controllers.stateful_set.claims import apply_retention, create_claims
from simulator.controllers.stateful_set.members import Members
from simulator.controllers.watches import changes_pod_counts, its_claimants, its_spec
from simulator.engine import reason


def reconcile(context: Context, stateful_set: Resource) -> None:
    """Upstream: updateStatefulSet. Each stage runs only if the one before it has nothing to wait for."""
    members = Members(context, stateful_set)
    try:
        if not stateful_set.is_terminating:
            for ordinal, pod in members.pods.items():
                apply_retention(context, stateful_set, pod, is_scaled_away=ordinal not in members.ordinals)
            if _start_missing(members) and _stop_surplus(members):
                _roll(members)
    finally:
        reported = _report(members)
    revisions = {pod.labels.get(REVISION_HASH, "") for pod in members.pods.values()}
    members.history.prune({reported.status["currentRevision"], *revisions})


def _start_missing(members: Members) -> bool:
    """From the lowest ordinal up. OrderedReady waits for each Pod to be available."""
    created = 0
    for ordinal in members.ordinals:
        pod = members.pods.get(ordinal)
        if pod is None:
            members.create(ordinal)
            created += 1
        elif is_finished(pod) and not pod.is_terminating:
            members.delete(ordinal, reason("statefulset.pod-ended", phase=pod.status["phase"]))
        elif not pod.is_terminating:
            members.restore_identity(ordinal)
            if pod.status.get("phase") == "Pending":
                create_claims(members.context, members.stateful_set, pod.name)
        if created == BATCH or (members.is_ordered and not members.is_healthy(ordinal)):
            return False
    return True


def _stop_surplus(members: Members) -> bool:
    """From the highest ordinal down. OrderedReady stops an unhealthy Pod only if it is the lowest such."""
    surplus = sorted((ordinal for ordinal in members.pods if ordinal not in members.ordinals), reverse=True)
    why = reason("statefulset.too-many-pods", wanted=len(members.ordinals), found=len(members.pods))
    if not members.is_ordered:
        for ordinal in surplus:
            members.delete(ordinal, why)
        return True
    unhealthy = [ordinal for ordinal in surplus if not members.is_healthy(ordinal)]
    if surplus and surplus[0] not in unhealthy[:-1]:
        members.delete(surplus[0], why)
    return not surplus


def _roll(members: Members) -> None:
    """One Pod at a time, from the highest ordinal down to the partition."""
    if members.stateful_set.spec["updateStrategy"]["type"] != "RollingUpdate":
        return
    for ordinal in reversed(members.ordinals[members.partition :]):
        if members.pods[ordinal].labels.get(REVISION_HASH) != members.history.latest.name:
            members.delete(ordinal, reason("statefulset.pod-outdated", ordinal=ordinal))
        if not members.is_healthy(ordinal):
            return


def _report(members: Members) -> Resource:
    stateful_set, pods = members.stateful_set, members.pods.values()
    wanted, ready = len(members.ordinals), sum(map(is_ready, pods))
    revisions = [pod.labels.get(REVISION_HASH) for pod in pods if not pod.is_terminating]
    latest = members.history.latest.name
    is_rolling = stateful_set.spec["updateStrategy"]["type"] == "RollingUpdate"
    is_done = is_rolling and wanted == len(pods) == ready == revisions.count(latest)
    current = latest if is_done else members.current.name
    return members.context.update_status(
        stateful_set,
        reason("statefulset.counted", wanted=wanted, found=len(pods), ready=ready),
        replicas=len(pods),
        readyReplicas=ready or None,
        availableReplicas=sum(map(members.is_available, pods)),
        currentReplicas=revisions.count(current) or None,
        updatedReplicas=revisions.count(latest) or None,
        currentRevision=current,
        updateRevision=latest,
        collisionCount=members.history.collisions,
        observedGeneration=stateful_set.generation,
    )


CONTROLLER = Controller(
    "statefulset-controller",
    reconcile,
    {"StatefulSet": its_spec, "Pod": its_claimants("StatefulSet", changes_pod_counts)},
)
