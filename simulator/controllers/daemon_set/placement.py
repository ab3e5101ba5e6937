"""Which nodes suit a DaemonSet, and how its Pods are tied to them."""

from simulator.api.nodes import matches_node
from simulator.api.pods import REQUIRED, untolerated_taints
from simulator.api.resource import Fields, Resource, cached_by_spec, dig

# A node's agents must stay through its troubles, and must reach it even when it is cordoned.
_ALWAYS_TOLERATED = {
    "not-ready": "NoExecute",
    "unreachable": "NoExecute",
    "disk-pressure": "NoSchedule",
    "memory-pressure": "NoSchedule",
    "pid-pressure": "NoSchedule",
    "unschedulable": "NoSchedule",
}


@cached_by_spec
def daemon_spec(daemon_set: Resource) -> Fields:
    """The template's spec, with the tolerations that every daemon Pod gets."""
    spec = daemon_set.spec["template"]["spec"]
    effects = _ALWAYS_TOLERATED | ({"network-unavailable": "NoSchedule"} if spec.get("hostNetwork") else {})
    tolerations = list(spec.get("tolerations", ()))
    for name, effect in effects.items():
        added = {"key": f"node.kubernetes.io/{name}", "operator": "Exists", "effect": effect}
        replaced = [added if added.items() <= own.items() else own for own in tolerations]
        tolerations = replaced if added in replaced else [*tolerations, added]
    return {**spec, "tolerations": tolerations}


def suits(daemon_set: Resource, node: Resource, *effects: str) -> bool:
    """Upstream: NodeShouldRunDaemonPod. Only taints with one of `effects` count."""
    spec = daemon_spec(daemon_set)
    return (
        spec.get("nodeName", node.name) == node.name
        and matches_node(spec, node)
        and not untolerated_taints(spec["tolerations"], node, *effects)
    )


def pinned_spec(daemon_set: Resource, node_name: str) -> Fields:
    """The scheduler still places a daemon Pod, but its affinity leaves it one node to choose."""
    spec = daemon_spec(daemon_set)
    affinity = spec.get("affinity", {})
    term = {"matchFields": [{"key": "metadata.name", "operator": "In", "values": [node_name]}]}
    node_affinity = {**affinity.get("nodeAffinity", {}), REQUIRED: {"nodeSelectorTerms": [term]}}
    return {**spec, "affinity": {**affinity, "nodeAffinity": node_affinity}}


def target_node(pod: Resource) -> str:
    """The node that the Pod is on, or is pinned to. Empty if there is none."""
    terms = dig(pod.spec, "affinity", "nodeAffinity", REQUIRED, "nodeSelectorTerms", default=())
    pins = (
        rule["values"][0]
        for term in terms
        for rule in term.get("matchFields", ())
        if rule["operator"] == "In"
    )
    return str(pod.spec.get("nodeName") or next(pins, ""))
