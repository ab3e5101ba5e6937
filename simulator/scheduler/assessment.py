"""The scheduler's verdict on a Pod, node by node."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from simulator.scheduler import capacity, node_rules, pod_affinity, spread, volumes
from simulator.scheduler.cycle import Cycle, Filter, Rejection, Score
from simulator.scheduler.occupancy import Occupancy

# Order matters: a node is reported only under the first filter that rejects it.
FILTERS: list[Filter] = [
    node_rules.filter_named_nodes,
    node_rules.filter_cordons_and_taints,
    node_rules.filter_node_affinity,
    capacity.filter_host_ports,
    capacity.filter_resources,
    volumes.filter_volumes,
    spread.filter_spread,
    pod_affinity.filter_pod_affinity,
]
WEIGHTED_SCORES: list[tuple[str, int, Score]] = [
    ("TaintToleration", 3, node_rules.score_taints),
    ("NodeAffinity", 2, node_rules.score_node_affinity),
    ("PodTopologySpread", 2, spread.score_spread),
    ("InterPodAffinity", 2, pod_affinity.score_pod_affinity),
    ("NodeResourcesFit", 1, capacity.score_least_allocated),
    ("NodeResourcesBalancedAllocation", 1, capacity.score_balance),
]


class Assessment(NamedTuple):
    """Each node is in `rejected`, or in `scores` with its weighted points by plugin.

    A `blocker` concerns the Pod itself, and rejects every node.
    """

    rejected: dict[str, list[Rejection]]
    scores: dict[str, dict[str, int]]
    blocker: Rejection | None = None

    @property
    def best(self) -> list[str]:
        totals = {name: sum(points.values()) for name, points in self.scores.items()}
        highest = max(totals.values(), default=0)
        return [name for name, total in totals.items() if total == highest]


def assess(cycle: Cycle) -> Assessment:
    if blocker := volumes.unusable_claim(cycle.store, cycle.pod):
        return Assessment({it.node.name: [blocker] for it in cycle.nodes}, {}, blocker)
    rejected = rejections(cycle, cycle.nodes)
    feasible = [it for it in cycle.nodes if it.node.name not in rejected]
    scores: dict[str, dict[str, int]] = {it.node.name: {} for it in feasible}
    if len(feasible) > 1:
        for plugin, weight, score in WEIGHTED_SCORES:
            for points, value in zip(scores.values(), score(cycle, feasible) or (), strict=False):
                points[plugin] = weight * value
    return Assessment(rejected, scores)


def rejections(cycle: Cycle, nodes: list[Occupancy]) -> dict[str, list[Rejection]]:
    checks = [check for prepare in FILTERS if (check := prepare(cycle))]
    rejected = {}
    for occupancy in nodes:
        for check in checks:
            if found := check(occupancy):
                rejected[occupancy.node.name] = found
                break
    return rejected


def summarize(node_count: int, messages: Iterable[str]) -> str:
    counted = sorted(f"{count} {message}" for message, count in Counter(messages).items())
    return f"0/{node_count} nodes are available: {', '.join(counted)}."
