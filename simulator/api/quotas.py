"""What objects count for against a ResourceQuota. Admission and the quota controller share it."""

from collections import Counter
from collections.abc import Iterator

from simulator.api.kinds import Kind, Kinds
from simulator.api.pods import Amounts, is_finished, pod_requests, qos_class, total_resources
from simulator.api.quantity import ONE
from simulator.api.resource import Fields, Resource
from simulator.api.selectors import Requirement
from simulator.api.storage import class_name, requested_bytes
from simulator.api.store import Store

_COUNTED_BY_PLURAL = (
    "ConfigMap",
    "PersistentVolumeClaim",
    "ReplicationController",
    "ResourceQuota",
    "Secret",
    "Service",
)


def usage_of(kind: Kind, resource: Resource) -> Amounts:
    usage = {f"count/{kind.resource}": ONE}
    if kind.id in _COUNTED_BY_PLURAL:
        usage[kind.plural] = ONE
    if kind.id == "Pod" and not is_finished(resource):
        usage["pods"] = ONE
        for name, amount in pod_requests(resource).items():
            usage[name] = usage[f"requests.{name}"] = amount
        usage |= {f"limits.{name}": it for name, it in total_resources(resource.spec, "limits").items()}
    elif kind.id == "Service":
        usage["services.loadbalancers"] = ONE * (resource.spec.get("type") == "LoadBalancer")
        usage["services.nodeports"] = ONE * sum("nodePort" in port for port in resource.spec.get("ports", ()))
    elif kind.id == "PersistentVolumeClaim":
        of_class = f"{class_name(resource)}.storageclass.storage.k8s.io"
        size = ONE * requested_bytes(resource.spec)
        usage["requests.storage"] = usage[f"{of_class}/requests.storage"] = size
        usage[f"{of_class}/persistentvolumeclaims"] = ONE
    return usage


def used_under(quota: Resource, store: Store, kinds: Kinds) -> Amounts:
    used: Counter[str] = Counter()
    for resource in store.in_namespace(quota.namespace):
        if (kind := kinds.get(resource.kind)) and is_in_scope(quota, resource):
            used.update(usage_of(kind, resource))
    return {name: used[name] for name in quota.spec.get("hard", {})}


def is_in_scope(quota: Resource, resource: Resource) -> bool:
    return all(resource.kind == "Pod" and _matches_scope(scope, resource.spec) for scope in _scopes(quota))


def _scopes(quota: Resource) -> Iterator[Fields]:
    yield from ({"scopeName": name, "operator": "Exists"} for name in quota.spec.get("scopes", ()))
    yield from quota.spec.get("scopeSelector", {}).get("matchExpressions", ())


def _matches_scope(scope: Fields, pod_spec: Fields) -> bool:
    match name := scope["scopeName"]:
        case "Terminating" | "NotTerminating":
            return ("activeDeadlineSeconds" in pod_spec) == bool(name == "Terminating")
        case "BestEffort" | "NotBestEffort":
            return (qos_class(pod_spec) == "BestEffort") == bool(name == "BestEffort")
        case "PriorityClass":
            requirement = Requirement("priorityClassName", scope["operator"], tuple(scope.get("values", ())))
            return requirement.matches(pod_spec)
    return False
