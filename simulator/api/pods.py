"""Facts about a Pod that several components need."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal

from simulator.api.quantity import milli
from simulator.api.resource import Fields, Resource, cached_by_spec, dig

MIRROR_ANNOTATION = "kubernetes.io/config.mirror"
DELETION_COST = "controller.kubernetes.io/pod-deletion-cost"
# Each list of containers in a Pod's spec, and the list in its status that reports on them.
STATUS_LISTS = {
    "initContainers": "initContainerStatuses",
    "containers": "containerStatuses",
    "ephemeralContainers": "ephemeralContainerStatuses",
}
CONTAINER_LISTS = tuple(STATUS_LISTS)
# The two strengths of every kind of affinity.
REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution"
PREFERRED = "preferredDuringSchedulingIgnoredDuringExecution"

# Every resource is counted in thousandths, so that 100m of CPU and 1Gi of memory are both whole numbers.
Amounts = dict[str, int]


def is_finished(pod: Resource) -> bool:
    return pod.status.get("phase") in ("Succeeded", "Failed")


def is_active(pod: Resource) -> bool:
    return not pod.is_terminating and not is_finished(pod)


def is_ready(pod: Resource) -> bool:
    return pod.is_true("Ready")


def is_mirror(pod: Resource) -> bool:
    return MIRROR_ANNOTATION in pod.annotations


def priority(pod: Resource) -> int:
    value: int = pod.spec.get("priority", 0)
    return value


def is_sidecar(init_container: Fields) -> bool:
    return init_container.get("restartPolicy") == "Always"


def all_containers(spec: Fields) -> list[Fields]:
    """Those that the Pod was created with, so not the ephemeral ones."""
    return [*spec.get("initContainers", ()), *spec.get("containers", ())]


def containers_with_ephemeral(spec: Fields) -> list[Fields]:
    return [*all_containers(spec), *spec.get("ephemeralContainers", ())]


def container_ports(spec: Fields) -> list[Fields]:
    return [port for container in all_containers(spec) for port in container.get("ports", ())]


@cached_by_spec
def host_ports(pod: Resource) -> list[tuple[str, int]]:
    """The protocol and number of each port that the Pod takes on its node."""
    return [
        (port["protocol"], port["hostPort"]) for port in container_ports(pod.spec) if port.get("hostPort")
    ]


def amounts(quantities: Fields | None) -> Amounts:
    return {name: milli(quantity) for name, quantity in quantities.items()} if quantities else {}


def total_resources(spec: Fields, side: Literal["requests", "limits"]) -> Amounts:
    """The most that the Pod's containers ask for at any one time (upstream: PodRequests).

    Init containers run one by one, each beside the sidecars that started before it.
    """
    sidecars: Counter[str] = Counter()
    peak: Amounts = {}
    for container in spec.get("initContainers", ()):
        own = amounts(dig(container, "resources", side))
        for name in own.keys() | sidecars.keys():
            peak[name] = max(peak.get(name, 0), own.get(name, 0) + sidecars[name])
        if is_sidecar(container):
            sidecars.update(own)

    total: Amounts = dict(sidecars)
    for container in spec.get("containers", ()):
        for name, amount in amounts(dig(container, "resources", side)).items():
            total[name] = total.get(name, 0) + amount
    for name in sorted(peak):
        total[name] = max(total.get(name, 0), peak[name])
    total.update(amounts(dig(spec, "resources", side)))
    for name, amount in amounts(spec.get("overhead")).items():
        if side == "requests" or name in total:
            total[name] = total.get(name, 0) + amount
    return total


@cached_by_spec
def pod_requests(pod: Resource) -> Amounts:
    return total_resources(pod.spec, "requests")


def qos_class(spec: Fields) -> str:
    """Only CPU and memory count, and a zero counts as unset (upstream: ComputePodQOS)."""
    holders = [spec] if spec.get("resources") else all_containers(spec)
    pairs = []
    for holder in holders:
        resources = holder.get("resources") or {}
        requests, limits = resources.get("requests", {}), resources.get("limits", {})
        pairs += [(milli(requests.get(name, 0)), milli(limits.get(name, 0))) for name in ("cpu", "memory")]
    if not any(request or limit for request, limit in pairs):
        return "BestEffort"
    return "Guaranteed" if all(limit and request == limit for request, limit in pairs) else "Burstable"


def tolerates(toleration: Fields, taint: Fields) -> bool:
    """An empty key or effect matches every key or effect."""
    return (
        toleration.get("effect", taint["effect"]) == taint["effect"]
        and toleration.get("key", taint["key"]) == taint["key"]
        and (toleration.get("operator") == "Exists" or toleration.get("value", "") == taint.get("value", ""))
    )


def untolerated_taints(tolerations: Iterable[Fields], node: Resource, *effects: str) -> list[Fields]:
    return [
        taint
        for taint in node.spec.get("taints", ())
        if taint["effect"] in effects and not any(tolerates(toleration, taint) for toleration in tolerations)
    ]


def claim_name(pod: Resource, volume: Fields) -> str:
    """The PersistentVolumeClaim behind a volume, which for an ephemeral one is made for the Pod."""
    if "ephemeral" in volume:
        return f"{pod.name}-{volume['name']}"
    name: str = dig(volume, "persistentVolumeClaim", "claimName", default="")
    return name


def claim_names(pod: Resource) -> list[str]:
    return [name for volume in pod.spec.get("volumes", ()) if (name := claim_name(pod, volume))]


def ephemeral_claims(pod: Resource) -> dict[str, Fields]:
    """The Pod's generic ephemeral volumes, by the names of their claims."""
    return {claim_name(pod, it): it for it in pod.spec.get("volumes", ()) if "ephemeral" in it}


def container_names(pod: Resource) -> list[str]:
    return [container["name"] for container in containers_with_ephemeral(pod.spec)]


def container_status(pod: Resource, name: str) -> Fields:
    statuses = (status for which in STATUS_LISTS.values() for status in pod.status.get(which, ()))
    return next((status for status in statuses if status["name"] == name), {})
