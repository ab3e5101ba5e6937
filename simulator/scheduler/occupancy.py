"""What each node holds, kept as running totals so that placing a Pod never scans the others."""

from collections import Counter
from collections.abc import Container
from copy import copy
from dataclasses import dataclass, field, fields

import msgspec

from simulator.api.pods import Amounts, amounts, host_ports, pod_requests
from simulator.api.resource import Resource, cached_by_spec, changed
from simulator.api.selectors import Selector
from simulator.engine import Key

# For scoring alone, a Pod that requests nothing is taken to use this much, so that such Pods spread.
ASSUMED_USE = amounts({"cpu": "100m", "memory": "200Mi"})

# Replicas look alike to a selector: the same namespace and labels, and terminating or not.
LabelGroup = tuple[str, frozenset[tuple[str, str]], bool]
# They also share their Pod affinity and anti-affinity: a namespace, and those rules as JSON.
AffinityGroup = tuple[str, bytes]


@cached_by_spec
def scored_requests(pod: Resource) -> Amounts:
    requests = pod_requests(pod)
    return {name: requests.get(name) or assumed for name, assumed in ASSUMED_USE.items()}


@cached_by_spec
def affinity_group(pod: Resource) -> AffinityGroup | None:
    rules = changed(pod.spec.get("affinity", {}), nodeAffinity=None)
    return (pod.namespace, msgspec.json.encode(rules, order="sorted")) if rules else None


@dataclass
class Occupancy:
    node: Resource
    allocatable: Amounts
    pods: dict[Key, Resource] = field(default_factory=dict)
    requested: Counter[str] = field(default_factory=Counter)
    scored: Counter[str] = field(default_factory=Counter)
    ports: Counter[tuple[str, int]] = field(default_factory=Counter)
    label_groups: dict[LabelGroup, int] = field(default_factory=dict)
    # The Pods with affinity or anti-affinity, which have a say in where others go.
    affinity_groups: dict[AffinityGroup, int] = field(default_factory=dict)

    @classmethod
    def of(cls, node: Resource, pods: list[Resource]) -> "Occupancy":
        occupancy = cls(node, amounts(node.status.get("allocatable")))
        for pod in pods:
            occupancy.add(pod)
        return occupancy

    def copy(self) -> "Occupancy":
        return Occupancy(*(copy(getattr(self, it.name)) for it in fields(self)))

    def add(self, pod: Resource) -> None:
        self.pods[pod.key] = pod
        self._tally(pod, +1)

    def discard(self, key: Key) -> None:
        if pod := self.pods.pop(key, None):
            self._tally(pod, -1)

    def count(self, selector: Selector, namespaces: Container[str], *, terminating_too: bool) -> int:
        return sum(
            count
            for (namespace, labels, is_terminating), count in self.label_groups.items()
            if namespace in namespaces
            and (terminating_too or not is_terminating)
            and selector.matches(dict(labels))
        )

    def _tally(self, pod: Resource, sign: int) -> None:
        for name, amount in pod_requests(pod).items():
            self.requested[name] += sign * amount
        for name, amount in scored_requests(pod).items():
            self.scored[name] += sign * amount
        for port in host_ports(pod):
            self.ports[port] += sign
        group = pod.namespace, frozenset(pod.labels.items()), pod.is_terminating
        if count := self.label_groups.pop(group, 0) + sign:
            self.label_groups[group] = count
        if (affinity := affinity_group(pod)) and (count := self.affinity_groups.pop(affinity, 0) + sign):
            self.affinity_groups[affinity] = count
