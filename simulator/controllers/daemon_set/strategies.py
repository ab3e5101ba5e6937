"""Which daemon Pods to start and stop: to cover the nodes, and to roll out a new template."""

from simulator.api.pods import is_active, is_finished, is_ready
from simulator.api.resource import Resource
from simulator.controllers.daemon_set.pods import DaemonPods, NodePods
from simulator.controllers.framework import memory_slot
from simulator.engine import reason

LONGEST_BACK_OFF = 900


def cover_nodes(daemons: DaemonPods) -> None:
    """Upstream: podsShouldBeOnNode."""
    for pod in daemons.on_missing_nodes:
        if not pod.is_terminating:
            daemons.delete(pod, reason("daemonset.node-gone"))
    for on_node in daemons.per_node:
        if not on_node.may_stay:
            for pod in on_node.staying:
                daemons.delete(pod, reason("daemonset.node-unsuitable", node=on_node.node))
        else:
            for pod in filter(is_finished, on_node.staying):
                _delete_finished(daemons, on_node, pod)
            _delete_duplicates(daemons, on_node)

    may_surge = daemons.limit("maxSurge") > 0
    for on_node in daemons.per_node:
        # Without surge, a Pod that is still terminating holds its node.
        if on_node.is_wanted and not (on_node.staying if may_surge else on_node.pods):
            daemons.create(on_node, reason("daemonset.node-uncovered", node=on_node.node))


def _delete_finished(daemons: DaemonPods, on_node: NodePods, pod: Resource) -> None:
    context, daemon_set = daemons.context, daemons.daemon_set
    where = f"daemon pod {pod.namespace}/{pod.name} on node {on_node.node}"
    if pod.status["phase"] == "Succeeded":
        context.record(daemon_set, "SucceededDaemonPod", f"Found succeeded {where}, will try to delete it")
    elif _has_backed_off(daemons, on_node):
        context.record(
            daemon_set, "FailedDaemonPod", f"Found failed {where}, will try to kill it", warning=True
        )
    else:
        return
    daemons.delete(pod, reason("daemonset.pod-ended", node=on_node.node, phase=pod.status["phase"]))


def _has_backed_off(daemons: DaemonPods, on_node: NodePods) -> bool:
    """A kubelet that rejects the Pod would reject its successor, so each retry waits twice as long."""
    context, daemon_set = daemons.context, daemons.daemon_set
    by_node = context.memory.setdefault(memory_slot(daemon_set.key), {})
    generation, last_try, delay = by_node.get(on_node.node, (0, 0, 0))
    if generation != daemon_set.generation or context.now - last_try > 2 * LONGEST_BACK_OFF:
        delay = 0
    if context.now < last_try + delay:
        context.recheck_at(daemon_set.key, last_try + delay)
        return False
    by_node[on_node.node] = [daemon_set.generation, context.now, min(2 * delay or 1, LONGEST_BACK_OFF)]
    return True


def _delete_duplicates(daemons: DaemonPods, on_node: NodePods) -> None:
    """A node keeps its oldest Pod or, in a surge, one old and one new until the new one can take over."""
    pods = list(filter(is_active, on_node.pods))
    surplus = pods[1:]
    if surplus and daemons.limit("maxSurge"):
        old, new = _old_and_new(daemons, pods)
        surplus = old[1:] + new[1:]
        if old and new and (not is_ready(old[0]) or daemons.is_available(new[0])):
            daemons.delete(old[0], reason("daemonset.pod-superseded", node=on_node.node))
    for pod in surplus:
        daemons.delete(pod, reason("daemonset.too-many-pods", node=on_node.node, found=len(pods)))


def roll(daemons: DaemonPods) -> None:
    """Replace the old Pods that are unavailable anyway, and as many others as the limit leaves room for.

    With `maxSurge` the new Pod starts beside the old one; without, the old one goes first.
    """
    surge = daemons.limit("maxSurge")
    limit = surge or daemons.limit("maxUnavailable") or 1
    broken: list[NodePods] = []
    healthy: list[NodePods] = []
    unsettled = 0
    for on_node in daemons.per_node:
        old, new = _old_and_new(daemons, on_node.staying)
        if old and not new:
            (healthy if daemons.is_available(old[0]) else broken).append(on_node)
        elif surge:
            unsettled += bool(old)
        elif on_node.is_wanted or on_node.pods:
            unsettled += not (new and daemons.is_available(new[0]))

    why = reason("daemonset.pod-outdated", limit=limit)
    if surge:
        broken, healthy = (
            [on_node for on_node in per_node if on_node.is_wanted] for per_node in (broken, healthy)
        )
        for on_node in broken + healthy[: max(limit - unsettled, 0)]:
            daemons.create(on_node, why)
    else:
        for on_node in broken + healthy[: max(limit - unsettled - len(broken), 0)]:
            daemons.delete(on_node.staying[0], why)


def _old_and_new(daemons: DaemonPods, pods: list[Resource]) -> tuple[list[Resource], list[Resource]]:
    return [pod for pod in pods if not daemons.is_updated(pod)], [
        pod for pod in pods if daemons.is_updated(pod)
    ]
