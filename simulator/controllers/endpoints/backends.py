"""Which Pods a Service selects, and on which of their ports."""

from simulator.api.pods import container_ports, is_finished
from simulator.api.resource import Fields, Resource
from simulator.api.selectors import Selector
from simulator.controllers.framework import Context

HEADLESS_LABEL = "service.kubernetes.io/headless"


def has_selector(service: Resource) -> bool:
    return bool(service.spec.get("selector")) and service.spec["type"] != "ExternalName"


def inherited_labels(service: Resource) -> dict[str, str]:
    return service.labels | ({HEADLESS_LABEL: ""} if service.spec.get("clusterIP") == "None" else {})


def backends(context: Context, service: Resource) -> list[tuple[list[Fields], list[Resource]]]:
    """The selected Pods that have an address, grouped by ports: a named target may differ from Pod to Pod."""
    groups: dict[tuple[int | None, ...], list[Resource]] = {}
    ports = service.spec.get("ports", ())
    pods = context.store.select("Pod", service.namespace, Selector.from_labels(service.spec["selector"]))
    context.engine.spend(len(pods))
    for pod in pods:
        if "podIP" in pod.status and "nodeName" in pod.spec and not is_finished(pod):
            groups.setdefault(tuple(_target_port(port, pod) for port in ports), []).append(pod)
    return [
        ([_endpoint_port(port, number) for port, number in zip(ports, numbers, strict=True) if number], group)
        for numbers, group in groups.items()
    ]


def pod_fields(service: Resource, pod: Resource) -> Fields:
    fields = {
        "nodeName": pod.spec["nodeName"],
        "targetRef": {"kind": "Pod", "name": pod.name, "namespace": pod.namespace, "uid": pod.uid},
    }
    # This is what gives a StatefulSet's Pods their own DNS names.
    if "hostname" in pod.spec and pod.spec.get("subdomain") == service.name:
        fields["hostname"] = pod.spec["hostname"]
    return fields


def _target_port(service_port: Fields, pod: Resource) -> int | None:
    target = service_port["targetPort"]
    if isinstance(target, int):
        return target
    for port in container_ports(pod.spec):
        if port.get("name") == target and port["protocol"] == service_port["protocol"]:
            return int(port["containerPort"])
    return None


def _endpoint_port(service_port: Fields, number: int) -> Fields:
    copied = (field for field in ("name", "protocol", "appProtocol") if field in service_port)
    return {field: service_port[field] for field in copied} | {"port": number}
