"""Defaults of the kinds that configure a cluster: namespaces, Nodes, Secrets, limits and access."""

from base64 import b64encode

from simulator.api.defaults.filling import fill, round_amounts, section
from simulator.api.defaults.kind_defaults import Defaults
from simulator.api.rbac import RBAC_GROUP
from simulator.api.resource import Fields, Resource, dig

_NODE_INFO = (
    "architecture",
    "bootID",
    "containerRuntimeVersion",
    "kernelVersion",
    "kubeProxyVersion",
    "kubeletVersion",
    "machineID",
    "operatingSystem",
    "osImage",
    "systemUUID",
)


def default_namespace(body: Fields) -> None:
    metadata = section(body, "metadata")
    if name := metadata.get("name"):
        section(metadata, "labels")["kubernetes.io/metadata.name"] = name


def prepare_namespace(body: Fields, old: Resource | None) -> None:
    """The `kubernetes` finalizer holds a Namespace until it is empty. An update cannot remove it."""
    default_namespace(body)  # A generated name is known only now.
    if old is not None:
        body["spec"] = old.spec
    elif "kubernetes" not in (finalizers := section(body, "spec").setdefault("finalizers", [])):
        finalizers.append("kubernetes")


def default_node(body: Fields) -> None:
    """`podCIDR` is the older spelling of `podCIDRs`, and wins where they disagree."""
    spec = section(body, "spec")
    ranges = spec.get("podCIDRs") or []
    if first := spec.get("podCIDR") or next(iter(ranges), ""):
        spec.update(podCIDR=first, podCIDRs=ranges if ranges[:1] == [first] else [first])


def default_secret(body: Fields) -> None:
    """`stringData` is only a way to write `data`, over which it wins. It is never stored."""
    fill(body, type="Opaque")
    for key, text in body.pop("stringData", {}).items():
        section(body, "data")[key] = b64encode(text.encode(errors="replace")).decode()


def prepare_service_account(body: Fields, old: Resource | None) -> None:
    if "secrets" in body:
        body["secrets"] = [{"name": secret["name"]} if "name" in secret else {} for secret in body["secrets"]]


def default_limit_range(body: Fields) -> None:
    """For containers, `max` stands in for `default`, and that or `min` for `defaultRequest`."""
    for item in dig(body, "spec", "limits", default=()):
        round_amounts(item, "max", "min", "default", "defaultRequest", "maxLimitRequestRatio")
        if item.get("type") == "Container":
            if limits := item.get("max", {}) | item.get("default", {}):
                item["default"] = limits
            if requests := item.get("min", {}) | limits | item.get("defaultRequest", {}):
                item["defaultRequest"] = requests


def default_quota(body: Fields) -> None:
    round_amounts(section(body, "spec"), "hard")


def default_priority_class(body: Fields) -> None:
    body.setdefault("preemptionPolicy", "PreemptLowerPriority")


def default_binding(body: Fields) -> None:
    fill(section(body, "roleRef"), apiGroup=RBAC_GROUP)
    for subject in body.get("subjects", ()):
        if subject.get("kind") in ("User", "Group"):
            fill(subject, apiGroup=RBAC_GROUP)


DEFAULTS = [
    Defaults(["ClusterRoleBinding", "RoleBinding"], default_binding),
    Defaults(["LimitRange"], default_limit_range),
    Defaults(["Namespace"], default_namespace, prepare=prepare_namespace, initial_status={"phase": "Active"}),
    Defaults(
        ["Node"],
        default_node,
        initial_status={
            "daemonEndpoints": {"kubeletEndpoint": {"Port": 0}},
            "nodeInfo": dict.fromkeys(_NODE_INFO, ""),
        },
    ),
    Defaults(["PriorityClass"], default_priority_class),
    Defaults(["ResourceQuota"], default_quota, initial_status={}),
    Defaults(["Secret"], default_secret),
    Defaults(["ServiceAccount"], prepare=prepare_service_account),
]
