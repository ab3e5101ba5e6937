"""Pod affinity and anti-affinity: near, or away from, the Pods that a term selects."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from simulator.api.pods import PREFERRED, REQUIRED
from simulator.api.resource import Fields, Resource, dig
from simulator.api.selectors import Selector
from simulator.api.store import Store
from simulator.engine import reason
from simulator.scheduler.cycle import Check, Cycle, Rejection
from simulator.scheduler.occupancy import AffinityGroup, Occupancy, affinity_group

# A topology key and its value on some nodes.
Domain = tuple[str, str | None]


class Term(NamedTuple):
    key: str
    selector: Selector
    namespaces: frozenset[str]
    weight: int

    def selects(self, pod: Resource) -> bool:
        return pod.namespace in self.namespaces and self.selector.matches(pod.labels)

    def domain_of(self, occupancy: Occupancy) -> Domain:
        return self.key, occupancy.node.labels.get(self.key)

    def counts(self, nodes: list[Occupancy]) -> Counter[Domain]:
        counts: Counter[Domain] = Counter()
        for occupancy in nodes:
            if self.key in occupancy.node.labels:
                counts[self.domain_of(occupancy)] += occupancy.count(
                    self.selector, self.namespaces, terminating_too=True
                )
        return +counts


class PlacedTerm(NamedTuple):
    """A term of the Pods on one node that share their affinity rules."""

    term: Term
    occupancy: Occupancy
    affinity: AffinityGroup

    @property
    def domain(self) -> Domain:
        return self.term.domain_of(self.occupancy)

    @property
    def holders(self) -> int:
        return self.occupancy.affinity_groups[self.affinity]

    @property
    def holder(self) -> str:
        return min(pod.name for pod in self.occupancy.pods.values() if affinity_group(pod) == self.affinity)


def filter_pod_affinity(cycle: Cycle) -> Check | None:
    store, pod, nodes = cycle
    if "affinity" not in pod.spec and not any(it.affinity_groups for it in nodes):
        return None
    own = affinity_group(pod)
    wanted = [(term, term.counts(nodes)) for term in _terms(store, own, "podAffinity", REQUIRED)]
    shunned = [(term, term.counts(nodes)) for term in _terms(store, own, "podAntiAffinity", REQUIRED)]
    # The first of a group that only wants to be near its own kind has to be allowed somewhere.
    is_first = all(term.selects(pod) and not counts for term, counts in wanted)
    barred = {placed.domain: placed for placed in _placed_terms(cycle, "podAntiAffinity", REQUIRED)}

    def check(occupancy: Occupancy) -> list[Rejection]:
        for term, counts in wanted:
            if term.key not in occupancy.node.labels or not (is_first or counts[term.domain_of(occupancy)]):
                why = reason("scheduler.pod-affinity", selector=str(term.selector), key=term.key)
                return [Rejection("node(s) didn't match pod affinity rules", why)]
        for term, counts in shunned:
            if counts[term.domain_of(occupancy)]:
                why = reason("scheduler.pod-anti-affinity", selector=str(term.selector), key=term.key)
                return [Rejection("node(s) didn't match pod anti-affinity rules", why, resolvable=True)]
        for label in occupancy.node.labels.items():
            if label in barred:
                why = reason("scheduler.shunned", pod=barred[label].holder)
                message = "node(s) didn't satisfy existing pods anti-affinity rules"
                return [Rejection(message, why, resolvable=True)]
        return []

    return check


def score_pod_affinity(cycle: Cycle, nodes: list[Occupancy]) -> list[int] | None:
    """Both the Pod's preferences count, and those that the Pods already placed have about it."""
    if "affinity" not in cycle.pod.spec and not any(it.affinity_groups for it in cycle.nodes):
        return None
    points: Counter[Domain] = Counter()
    for side, sign in (("podAffinity", 1), ("podAntiAffinity", -1)):
        for term in _terms(cycle.store, affinity_group(cycle.pod), side, PREFERRED):
            points.update(
                {domain: sign * term.weight * count for domain, count in term.counts(cycle.nodes).items()}
            )
        for placed in _placed_terms(cycle, side, PREFERRED):
            points[placed.domain] += sign * placed.term.weight * placed.holders
    for placed in _placed_terms(cycle, "podAffinity", REQUIRED):
        points[placed.domain] += placed.holders

    totals = [sum(points[label] for label in it.node.labels.items()) for it in nodes]
    least, most = min(totals), max(totals)
    return [100 * (total - least) // (most - least) for total in totals] if most > least else None


def _placed_terms(cycle: Cycle, side: str, strength: str) -> Iterator[PlacedTerm]:
    """The terms of placed Pods that select the incoming one."""
    for occupancy in cycle.nodes:
        for affinity in sorted(occupancy.affinity_groups):
            for term in _terms(cycle.store, affinity, side, strength):
                if term.key in occupancy.node.labels and term.selects(cycle.pod):
                    yield PlacedTerm(term, occupancy, affinity)


def _terms(store: Store, affinity: AffinityGroup | None, side: str, strength: str) -> list[Term]:
    if affinity is None:
        return []
    namespace, rules = affinity
    entries = dig(msgspec.json.decode(rules), side, strength, default=())
    return [_term(store, namespace, it.get("podAffinityTerm", it), it.get("weight", 0)) for it in entries]


def _term(store: Store, own_namespace: str, fields: Fields, weight: int) -> Term:
    namespaces = set(fields.get("namespaces", ()))
    if "namespaceSelector" in fields:
        selector = Selector.from_fields(fields["namespaceSelector"])
        namespaces |= {namespace.name for namespace in store.select("Namespace", "", selector)}
    elif not namespaces:
        namespaces = {own_namespace}
    return Term(
        fields["topologyKey"],
        Selector.from_fields(fields.get("labelSelector")),
        frozenset(namespaces),
        weight,
    )
