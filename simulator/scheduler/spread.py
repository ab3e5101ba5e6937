"""Topology spread: keeps similar Pods evenly shared among zones or nodes."""

import math
from typing import NamedTuple

from simulator.api.nodes import HOSTNAME_LABEL, ZONE_LABEL, matches_node
from simulator.api.pods import untolerated_taints
from simulator.api.resource import Fields
from simulator.api.selectors import Selector
from simulator.api.workloads import pod_selector
from simulator.engine import reason
from simulator.scheduler.cycle import Check, Cycle, Rejection
from simulator.scheduler.occupancy import Occupancy

MESSAGE = "node(s) didn't match pod topology spread constraints"
# What a Pod with no constraints of its own gets, softly, if it has siblings.
DEFAULT_SKEWS = {HOSTNAME_LABEL: 3, ZONE_LABEL: 5}


class Constraint(NamedTuple):
    key: str
    max_skew: int
    selector: Selector
    options: Fields


def filter_spread(cycle: Cycle) -> Check | None:
    if not (constraints := _declared(cycle, "DoNotSchedule")):
        return None
    labelled = [
        it for it in cycle.nodes if all(constraint.key in it.node.labels for constraint in constraints)
    ]
    tallies = [_count_by_domain(cycle, constraint, labelled) for constraint in constraints]

    def check(occupancy: Occupancy) -> list[Rejection]:
        for (key, max_skew, selector, options), counts in zip(constraints, tallies, strict=True):
            if (domain := occupancy.node.labels.get(key)) is None:
                why = reason("scheduler.spread-label", key=key)
                return [Rejection(f"{MESSAGE} (missing required label)", why)]
            fewest = min(counts.values()) if len(counts) >= options.get("minDomains", 1) else 0
            skew = counts.get(domain, 0) + selector.matches(cycle.pod.labels) - fewest
            if skew > max_skew:
                why = reason("scheduler.spread-skew", domain=domain, skew=skew, limit=max_skew)
                return [Rejection(MESSAGE, why, resolvable=True)]
        return []

    return check


def score_spread(cycle: Cycle, nodes: list[Occupancy]) -> list[int] | None:
    has_own = "topologySpreadConstraints" in cycle.pod.spec
    if not (constraints := _declared(cycle, "ScheduleAnyway") if has_own else _defaults(cycle)):
        return None
    crowding = [0.0] * len(nodes)
    for constraint in constraints:
        counts = _count_by_domain(cycle, constraint, cycle.nodes)
        domains = [it.node.labels.get(constraint.key) for it in nodes]
        weight = math.log(len(set(domains)) + 2)
        for index, domain in enumerate(domains):
            if domain is not None:
                crowding[index] += counts.get(domain, 0) * weight + constraint.max_skew - 1
    rounded = [round(value) for value in crowding]
    least, most = min(rounded), max(rounded)
    return [100 * (most + least - value) // most for value in rounded] if most else None


def _declared(cycle: Cycle, when_unsatisfiable: str) -> list[Constraint]:
    return [
        Constraint(it["topologyKey"], it["maxSkew"], Selector.from_fields(it.get("labelSelector")), it)
        for it in cycle.pod.spec.get("topologySpreadConstraints", ())
        if it["whenUnsatisfiable"] == when_unsatisfiable
    ]


def _defaults(cycle: Cycle) -> list[Constraint]:
    """A Pod's siblings are those of its Services and its replicating controller."""
    store, pod = cycle.store, cycle.pod
    parts = [Selector.from_labels(service.spec["selector"]) for service in store.services_selecting(pod)]
    reference = pod.controller
    owner = store.get(reference["kind"], pod.namespace, reference["name"]) if reference else None
    if owner and owner.kind in ("ReplicaSet", "ReplicationController", "StatefulSet"):
        parts.append(pod_selector(owner))
    selector = Selector(requirement for part in parts for requirement in part)
    return [Constraint(key, skew, selector, {}) for key, skew in DEFAULT_SKEWS.items()] if selector else []


def _count_by_domain(cycle: Cycle, constraint: Constraint, nodes: list[Occupancy]) -> dict[str, int]:
    """By default a tainted node still makes a domain, which stays empty and so holds the others back."""
    spec, options = cycle.pod.spec, constraint.options
    counts: dict[str, int] = {}
    for occupancy in nodes:
        node = occupancy.node
        if (domain := node.labels.get(constraint.key)) is None:
            continue
        if options.get("nodeAffinityPolicy") != "Ignore" and not matches_node(spec, node):
            continue
        if options.get("nodeTaintsPolicy") == "Honor" and untolerated_taints(
            spec.get("tolerations", ()), node, "NoSchedule", "NoExecute"
        ):
            continue
        found = occupancy.count(constraint.selector, (cycle.pod.namespace,), terminating_too=False)
        counts[domain] = counts.get(domain, 0) + (found if constraint.selector else 0)
    return counts
