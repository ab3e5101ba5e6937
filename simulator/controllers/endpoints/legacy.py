"""Endpoints, the deprecated object that tutorials still show."""

import hashlib

from simulator.api.pods import is_ready
from simulator.api.resource import Fields, Resource, changed
from simulator.controllers.endpoints.backends import backends, has_selector, inherited_labels, pod_fields
from simulator.controllers.endpoints.slices import trigger_annotation
from simulator.controllers.framework import Context
from simulator.engine import Key, reason

MANAGED_BY_LABEL = "endpoints.kubernetes.io/managed-by"


def reconcile(context: Context, service: Resource) -> None:
    if not has_selector(service):
        return
    subsets = [
        subset for ports, pods in backends(context, service) if (subset := _subset(service, ports, pods))
    ]
    labels = inherited_labels(service) | {MANAGED_BY_LABEL: "endpoint-controller"}
    existing = context.store.get("Endpoints", service.namespace, service.name)
    if existing and existing.labels == labels and existing.body.get("subsets", []) == subsets:
        return

    new = {
        "apiVersion": "v1",
        "kind": "Endpoints",
        "metadata": {"name": service.name, "namespace": service.namespace},
    }
    body: Fields = existing.body if existing else new
    metadata = changed(
        body["metadata"], labels=labels, annotations=trigger_annotation(context, service, existing)
    )
    write = context.update if existing else context.create
    write(
        changed(body, metadata=metadata, subsets=subsets or None),
        reason("endpoints.legacy", service=service.name),
    )


def forget(context: Context, service: Key) -> None:
    """Endpoints have no owner reference, so the garbage collector would leave them."""
    if endpoints := context.store.get("Endpoints", service.namespace, service.name):
        context.delete(endpoints.key, reason("endpoints.service-gone", service=service.name))


def _subset(service: Resource, ports: list[Fields], pods: list[Resource]) -> Fields:
    if not ports and service.spec.get("ports"):
        return {}
    publishes_all = service.spec.get("publishNotReadyAddresses", False)
    subset: Fields = {}
    for pod in sorted(pods, key=lambda pod: str(pod.status["podIP"])):
        if publishes_all or not pod.is_terminating:
            field = "addresses" if publishes_all or is_ready(pod) else "notReadyAddresses"
            subset.setdefault(field, []).append({"ip": pod.status["podIP"], **pod_fields(service, pod)})
    return subset and changed(subset, ports=sorted(ports, key=_digest) or None)


def _digest(port: Fields) -> bytes:
    """Upstream orders ports by a hash of their Go struct, which is why the order looks arbitrary."""
    application = port.get("appProtocol", "<nil>")
    struct = (
        f"(v1.EndpointPort){{Name:(string){port.get('name', '')} Port:(int32){port['port']} "
        f"Protocol:(v1.Protocol){port['protocol']} AppProtocol:(*string){application}}}"
    )
    return hashlib.md5(struct.encode(), usedforsecurity=False).digest()
