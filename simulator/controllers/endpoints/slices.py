"""EndpointSlices: every selected Pod is listed, with whether it should get traffic."""

from collections.abc import Sequence
from itertools import zip_longest

from simulator.api.nodes import ZONE_LABEL
from simulator.api.pods import is_ready
from simulator.api.resource import Fields, Resource, changed
from simulator.api.services import SERVICE_NAME_LABEL
from simulator.controllers.endpoints.backends import backends, has_selector, inherited_labels, pod_fields
from simulator.controllers.framework import Context
from simulator.engine import reason

MANAGED_BY_LABEL = "endpointslice.kubernetes.io/managed-by"
TRIGGER_TIME = "endpoints.kubernetes.io/last-change-trigger-time"
ENDPOINTS_PER_SLICE = 100

# The ports of one slice, and its endpoints.
Contents = tuple[list[Fields] | None, list[Fields] | None]


def reconcile(context: Context, service: Resource) -> None:
    if not has_selector(service) or service.is_terminating:
        return
    wanted: list[Contents] = [
        (ports, [_endpoint(context, service, pod) for pod in pods[start : start + ENDPOINTS_PER_SLICE]])
        for ports, pods in backends(context, service)
        for start in range(0, len(pods), ENDPOINTS_PER_SLICE)
    ]
    labels = inherited_labels(service) | {MANAGED_BY_LABEL: "endpointslice-controller.k8s.io"}
    # A Service that selects nothing keeps one empty slice, which shows that it was looked at.
    write_slices(context, service, labels, wanted or [(None, None)])


def write_slices(
    context: Context, owner: Resource, labels: dict[str, str], wanted: Sequence[Contents]
) -> None:
    labels = labels | {SERVICE_NAME_LABEL: owner.name}
    for existing, contents in zip_longest(context.store.owned_by(owner.uid, "EndpointSlice"), wanted):
        if contents is None:
            context.delete(existing.key, reason("endpoints.slice-unneeded"))
            continue
        ports, endpoints = contents
        fields = {"ports": ports and [{"name": "", **port} for port in ports], "endpoints": endpoints}
        if (
            existing
            and existing.labels == labels
            and all(existing.body[name] == fields[name] for name in fields)
        ):
            continue
        body = existing.body if existing else _empty_slice(owner)
        metadata = changed(
            body["metadata"], labels=labels, annotations=trigger_annotation(context, owner, existing)
        )
        ready = sum(endpoint["conditions"]["ready"] for endpoint in endpoints or ())
        why = reason("endpoints.listed", service=owner.name, ready=ready, total=len(endpoints or ()))
        write = context.update if existing else context.create
        write({**body, **fields, "metadata": metadata}, why)


def trigger_annotation(context: Context, service: Resource, existing: Resource | None) -> Fields | None:
    """The annotation is there only after a write for a new Service, or for a change in a Pod's readiness."""
    pods = (pod for _, pods in backends(context, service) for pod in pods) if has_selector(service) else ()
    times = ((pod.condition("Ready") or {}).get("lastTransitionTime") for pod in pods)
    return {TRIGGER_TIME: context.timestamp} if not existing or context.timestamp in times else None


def _empty_slice(owner: Resource) -> Fields:
    metadata = {
        "generateName": f"{owner.name}-",
        "namespace": owner.namespace,
        "ownerReferences": [owner.as_controller()],
    }
    return {
        "apiVersion": "discovery.k8s.io/v1",
        "kind": "EndpointSlice",
        "metadata": metadata,
        "addressType": "IPv4",
    }


def _endpoint(context: Context, service: Resource, pod: Resource) -> Fields:
    serving = is_ready(pod)
    ready = service.spec.get("publishNotReadyAddresses", False) or (serving and not pod.is_terminating)
    node = context.store.get("Node", "", pod.spec["nodeName"])
    return changed(
        pod_fields(service, pod),
        addresses=[pod.status["podIP"]],
        conditions={"ready": ready, "serving": serving, "terminating": pod.is_terminating},
        zone=node.labels.get(ZONE_LABEL) if node else None,
    )
