"""Which nodes a Pod asks for, by `nodeSelector` and required node affinity."""

from collections.abc import Iterable

from simulator.api.pods import REQUIRED
from simulator.api.resource import Fields, Resource, dig
from simulator.api.selectors import Selector

HOSTNAME_LABEL = "kubernetes.io/hostname"
ZONE_LABEL = "topology.kubernetes.io/zone"


def matches_node(pod_spec: Fields, node: Resource) -> bool:
    if any(node.labels.get(key) != value for key, value in pod_spec.get("nodeSelector", {}).items()):
        return False
    required = dig(pod_spec, "affinity", "nodeAffinity", REQUIRED)
    return required is None or matches_terms(required.get("nodeSelectorTerms") or (), node)


def matches_terms(terms: Iterable[Fields], node: Resource) -> bool:
    """Any one term will do, but all of its requirements must hold. An empty term matches no node."""
    for term in terms:
        on_labels = Selector.from_expressions(term.get("matchExpressions", ()))
        on_fields = Selector.from_expressions(term.get("matchFields", ()))
        if (
            (on_labels or on_fields)
            and on_labels.matches(node.labels)
            and on_fields.matches({"metadata.name": node.name})
        ):
            return True
    return False


def internal_address(node: Resource) -> str:
    addresses = node.status.get("addresses", ())
    return next((it["address"] for it in addresses if it["type"] == "InternalIP"), "")
