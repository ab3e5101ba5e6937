"""A DaemonSet's Pods, node by node, during one pass."""

from collections import defaultdict
from typing import NamedTuple

from simulator.api.defaults.workloads import TEMPLATE_GENERATION
from simulator.api.pods import is_finished
from simulator.api.resource import Resource, dig
from simulator.api.workloads import share_of, with_labels
from simulator.controllers.daemon_set.placement import pinned_spec, suits, target_node
from simulator.controllers.framework import Context
from simulator.controllers.history import REVISION_HASH, History
from simulator.controllers.ownership import claim
from simulator.controllers.pod_control import create_pod, delete_pod, is_available, pod_from
from simulator.engine import Reason


class NodePods(NamedTuple):
    """One node and its daemon Pods, oldest first. A NoSchedule taint bars a new Pod but lets one stay."""

    node: str
    is_wanted: bool
    may_stay: bool
    pods: list[Resource]

    @property
    def staying(self) -> list[Resource]:
        return [pod for pod in self.pods if not pod.is_terminating]


class DaemonPods:
    """`on_missing_nodes` are the Pods that wait for a node that no longer exists."""

    def __init__(self, context: Context, daemon_set: Resource) -> None:
        self.context = context
        self.daemon_set = daemon_set
        self.history = History(context, daemon_set, REVISION_HASH)
        self.has_acted = False
        self._hash = self.history.latest.labels.get(REVISION_HASH)

        by_node: defaultdict[str, list[Resource]] = defaultdict(list)
        for pod in sorted(claim(context, daemon_set, "Pod"), key=lambda pod: pod.created_at):
            if (node_name := target_node(pod)) and not (pod.is_terminating and is_finished(pod)):
                by_node[node_name].append(pod)
        self.per_node = [
            NodePods(
                node.name,
                is_wanted=suits(daemon_set, node, "NoSchedule", "NoExecute"),
                may_stay=suits(daemon_set, node, "NoExecute"),
                pods=by_node.pop(node.name, []),
            )
            for node in context.store.all("Node")
        ]
        self.on_missing_nodes = [
            pod for pods in by_node.values() for pod in pods if "nodeName" not in pod.spec
        ]
        context.engine.spend(len(self.per_node))

    def limit(self, name: str) -> int:
        """`maxSurge` or `maxUnavailable`. Unlike a Deployment's, both round up."""
        strategy = self.daemon_set.spec["updateStrategy"]
        amount = dig(strategy, "rollingUpdate", name, default=0) if strategy["type"] == "RollingUpdate" else 0
        return share_of(amount, sum(on_node.is_wanted for on_node in self.per_node), round_up=True)

    def is_updated(self, pod: Resource) -> bool:
        return pod.labels.get(REVISION_HASH) == self._hash

    def is_available(self, pod: Resource) -> bool:
        return is_available(self.context, self.daemon_set, pod)

    def create(self, on_node: NodePods, why: Reason) -> None:
        daemon_set = self.daemon_set
        labels = {
            REVISION_HASH: self._hash,
            "pod-template-generation": daemon_set.annotations.get(TEMPLATE_GENERATION),
        }
        template = {
            **with_labels(daemon_set.spec["template"], labels),
            "spec": pinned_spec(daemon_set, on_node.node),
        }
        create_pod(self.context, daemon_set, pod_from(daemon_set, template), why)
        self.has_acted = True

    def delete(self, pod: Resource, why: Reason) -> None:
        delete_pod(self.context, self.daemon_set, pod, why)
        self.has_acted = True
