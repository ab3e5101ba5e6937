"""Filters and scores on what a node has left: host ports, Pod slots and requested resources."""

from simulator.api.pods import host_ports, pod_requests
from simulator.api.quantity import ONE, format_amount
from simulator.engine import reason
from simulator.scheduler.cycle import Check, Cycle, Rejection
from simulator.scheduler.occupancy import Occupancy, scored_requests


def filter_host_ports(cycle: Cycle) -> Check | None:
    if not (wanted := host_ports(cycle.pod)):
        return None

    def check(occupancy: Occupancy) -> list[Rejection]:
        message = "node(s) didn't have free ports for the requested pod ports"
        taken = [number for protocol, number in wanted if occupancy.ports[protocol, number]]
        if not taken:
            return []
        return [Rejection(message, reason("scheduler.host-port", port=taken[0]), resolvable=True)]

    return check


def filter_resources(cycle: Cycle) -> Check:
    """Requests count, and actual use does not."""
    requests = pod_requests(cycle.pod)

    def check(occupancy: Occupancy) -> list[Rejection]:
        rejections = []
        if len(occupancy.pods) >= (slots := occupancy.allocatable.get("pods", 0) // ONE):
            why = reason("scheduler.too-many-pods", limit=slots)
            rejections.append(Rejection("Too many pods", why, resolvable=True))
        for name, wanted in requests.items():
            allocatable = occupancy.allocatable.get(name, 0)
            if wanted and wanted > (free := allocatable - occupancy.requested[name]):
                shown = {"wanted": format_amount(name, wanted), "free": format_amount(name, max(free, 0))}
                why = reason("scheduler.insufficient", resource=name, **shown)
                rejections.append(Rejection(f"Insufficient {name}", why, resolvable=wanted <= allocatable))
        return rejections

    return check


def score_least_allocated(cycle: Cycle, nodes: list[Occupancy]) -> list[int]:
    requests = scored_requests(cycle.pod)

    def percent_free(occupancy: Occupancy, name: str) -> int:
        allocatable = occupancy.allocatable.get(name) or 1
        return max(allocatable - occupancy.scored[name] - requests[name], 0) * 100 // allocatable

    return [(percent_free(it, "cpu") + percent_free(it, "memory")) // 2 for it in nodes]


def score_balance(cycle: Cycle, nodes: list[Occupancy]) -> list[int] | None:
    """Favours the node whose CPU and memory would be equally full."""
    requests = pod_requests(cycle.pod)
    if not requests.get("cpu") and not requests.get("memory"):
        return None

    def share(occupancy: Occupancy, name: str) -> float:
        return min(
            (occupancy.requested[name] + requests.get(name, 0)) / (occupancy.allocatable.get(name) or 1), 1
        )

    return [int(100 - 50 * abs(share(it, "cpu") - share(it, "memory"))) for it in nodes]
