"""Which daemon Pods to start and stop: to cover the nodes, and to roll out a new template."""

from simulator.api.pods import is_active, is_finished, is_ready
from simulator.api.resource import Resource
from simulator.controllers.daemon_set.fleet import Fleet, Site
from simulator.controllers.framework import memory_slot
from simulator.engine import reason

LONGEST_BACK_OFF = 900


def cover_nodes(fleet: Fleet) -> None:
    """Upstream: podsShouldBeOnNode."""
    for pod in fleet.strays:
        if not pod.is_terminating:
            fleet.delete(pod, reason("daemonset.node-gone"))
    for site in fleet.sites:
        if not site.may_stay:
            for pod in site.staying:
                fleet.delete(pod, reason("daemonset.node-unsuitable", node=site.node))
        else:
            for pod in filter(is_finished, site.staying):
                _delete_finished(fleet, site, pod)
            _delete_duplicates(fleet, site)

    may_surge = fleet.limit("maxSurge") > 0
    for site in fleet.sites:
        # Without surge, a Pod that is still terminating holds its node.
        if site.is_wanted and not (site.staying if may_surge else site.pods):
            fleet.create(site, reason("daemonset.node-uncovered", node=site.node))


def _delete_finished(fleet: Fleet, site: Site, pod: Resource) -> None:
    context, daemon_set = fleet.context, fleet.daemon_set
    where = f"daemon pod {pod.namespace}/{pod.name} on node {site.node}"
    if pod.status["phase"] == "Succeeded":
        context.record(daemon_set, "SucceededDaemonPod", f"Found succeeded {where}, will try to delete it")
    elif _has_backed_off(fleet, site):
        context.record(
            daemon_set, "FailedDaemonPod", f"Found failed {where}, will try to kill it", warning=True
        )
    else:
        return
    fleet.delete(pod, reason("daemonset.pod-ended", node=site.node, phase=pod.status["phase"]))


def _has_backed_off(fleet: Fleet, site: Site) -> bool:
    """A kubelet that rejects the Pod would reject its successor, so each retry waits twice as long."""
    context, daemon_set = fleet.context, fleet.daemon_set
    by_node = context.memory.setdefault(memory_slot(daemon_set.key), {})
    generation, last_try, delay = by_node.get(site.node, (0, 0, 0))
    if generation != daemon_set.generation or context.now - last_try > 2 * LONGEST_BACK_OFF:
        delay = 0
    if context.now < last_try + delay:
        context.recheck_at(daemon_set.key, last_try + delay)
        return False
    by_node[site.node] = [daemon_set.generation, context.now, min(2 * delay or 1, LONGEST_BACK_OFF)]
    return True


def _delete_duplicates(fleet: Fleet, site: Site) -> None:
    """A node keeps its oldest Pod or, in a surge, one old and one new until the new one can take over."""
    pods = list(filter(is_active, site.pods))
    surplus = pods[1:]
    if surplus and fleet.limit("maxSurge"):
        old, new = _old_and_new(fleet, pods)
        surplus = old[1:] + new[1:]
        if old and new and (not is_ready(old[0]) or fleet.is_available(new[0])):
            fleet.delete(old[0], reason("daemonset.pod-superseded", node=site.node))
    for pod in surplus:
        fleet.delete(pod, reason("daemonset.too-many-pods", node=site.node, found=len(pods)))


def roll(fleet: Fleet) -> None:
    """Replace the old Pods that are unavailable anyway, and as many others as the limit leaves room for.

    With `maxSurge` the new Pod starts beside the old one; without, the old one goes first.
    """
    surge = fleet.limit("maxSurge")
    limit = surge or fleet.limit("maxUnavailable") or 1
    broken: list[Site] = []
    healthy: list[Site] = []
    unsettled = 0
    for site in fleet.sites:
        old, new = _old_and_new(fleet, site.staying)
        if old and not new:
            (healthy if fleet.is_available(old[0]) else broken).append(site)
        elif surge:
            unsettled += bool(old)
        elif site.is_wanted or site.pods:
            unsettled += not (new and fleet.is_available(new[0]))

    why = reason("daemonset.pod-outdated", limit=limit)
    if surge:
        broken, healthy = ([site for site in sites if site.is_wanted] for sites in (broken, healthy))
        for site in broken + healthy[: max(limit - unsettled, 0)]:
            fleet.create(site, why)
    else:
        for site in broken + healthy[: max(limit - unsettled - len(broken), 0)]:
            fleet.delete(site.staying[0], why)


def _old_and_new(fleet: Fleet, pods: list[Resource]) -> tuple[list[Resource], list[Resource]]:
    return [pod for pod in pods if not fleet.is_updated(pod)], [pod for pod in pods if fleet.is_updated(pod)]
