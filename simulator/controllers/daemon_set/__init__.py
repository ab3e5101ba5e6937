"""Runs one Pod of a DaemonSet on every node that suits it."""

from collections.abc import Iterable

from simulator.api.pods import is_ready
from simulator.api.resource import Resource
from simulator.api.store import Store
from simulator.api.trace import Change
from simulator.controllers.daemon_set.placement import suits, target_node
from simulator.controllers.daemon_set.pods import DaemonPods
from simulator.controllers.daemon_set.strategies import cover_nodes, roll
from simulator.controllers.framework import Context, Controller, forget
from simulator.controllers.history import REVISION_HASH
from simulator.controllers.watches import changes_pod_counts, its_claimants, its_spec
from simulator.engine import Key, reason


def reconcile(context: Context, daemon_set: Resource) -> None:
    """Upstream: syncDaemonSet."""
    if daemon_set.is_terminating:
        return
    daemons = DaemonPods(context, daemon_set)
    try:
        cover_nodes(daemons)
        if not daemons.has_acted and daemon_set.spec["updateStrategy"]["type"] == "RollingUpdate":
            roll(daemons)
    finally:
        _report(daemons)
    hashes = {pod.labels.get(REVISION_HASH) for on_node in daemons.per_node for pod in on_node.pods}
    daemons.history.prune(
        {item.name for item in daemons.history.older if item.labels.get(REVISION_HASH) in hashes}
    )


def _report(daemons: DaemonPods) -> None:
    """It counts nodes, not Pods: each one by its oldest Pod."""
    wanted = sum(on_node.is_wanted for on_node in daemons.per_node)
    pods = [on_node.pods[0] for on_node in daemons.per_node if on_node.is_wanted and on_node.pods]
    ready, available = sum(map(is_ready, pods)), sum(map(daemons.is_available, pods))
    daemons.context.update_status(
        daemons.daemon_set,
        reason("daemonset.counted", wanted=wanted, found=len(pods), ready=ready),
        desiredNumberScheduled=wanted,
        currentNumberScheduled=len(pods),
        numberMisscheduled=sum(bool(on_node.pods) for on_node in daemons.per_node if not on_node.is_wanted),
        numberReady=ready,
        numberAvailable=available or None,
        numberUnavailable=wanted - available or None,
        updatedNumberScheduled=sum(map(daemons.is_updated, pods)) or None,
        observedGeneration=daemons.daemon_set.generation,
        collisionCount=daemons.history.collisions or None,
    )


def _with_work_on_the_node(store: Store, change: Change) -> Iterable[Key]:
    """Upstream: syncNodeUpdate. A new NoSchedule taint moves no Pod, so the counts follow it only later."""
    if change.is_status_only:
        return ()
    node = change.after
    return [it.key for it in store.all("DaemonSet") if node is None or _must_add_or_remove(store, it, node)]


def _must_add_or_remove(store: Store, daemon_set: Resource, node: Resource) -> bool:
    if any(target_node(pod) == node.name for pod in store.owned_by(daemon_set.uid, "Pod")):
        return not suits(daemon_set, node, "NoExecute")
    return suits(daemon_set, node, "NoSchedule", "NoExecute")


CONTROLLER = Controller(
    "daemonset-controller",
    reconcile,
    {
        "DaemonSet": its_spec,
        "Node": _with_work_on_the_node,
        "Pod": its_claimants("DaemonSet", changes_pod_counts),
        "ControllerRevision": its_claimants("DaemonSet"),
    },
    forget,
)
