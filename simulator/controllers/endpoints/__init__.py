"""Lists the Pods behind each Service: in EndpointSlices, and in the deprecated Endpoints."""

from collections.abc import Iterable

from simulator.api.resource import Resource
from simulator.api.store import Store
from simulator.api.trace import Change
from simulator.controllers.endpoints import legacy, mirroring, slices
from simulator.controllers.framework import Controller, Watch
from simulator.controllers.watches import its_controller, itself
from simulator.engine import Key


def _services_of_pod(store: Store, change: Change) -> Iterable[Key]:
    before, after = change.before, change.after
    relabelled = before is not None and after is not None and before.labels != after.labels
    pods: list[Resource] = change.versions if relabelled else [change.resource]
    return [service.key for pod in pods if "podIP" in pod.status for service in store.services_selecting(pod)]


def _namesake(kind: str) -> Watch:
    def watch(store: Store, change: Change) -> Iterable[Key]:
        key = change.resource.key._replace(kind=kind)
        return (key,) if store.find(key) else ()

    return watch


CONTROLLERS = [
    Controller(
        "endpointslice-controller",
        slices.reconcile,
        {"Service": itself, "Pod": _services_of_pod, "EndpointSlice": its_controller("Service")},
    ),
    Controller(
        "endpoint-controller",
        legacy.reconcile,
        {"Service": itself, "Pod": _services_of_pod, "Endpoints": _namesake("Service")},
        forget=legacy.forget,
    ),
    Controller(
        "endpointslice-mirroring-controller",
        mirroring.reconcile,
        {"Endpoints": itself, "Service": _namesake("Endpoints")},
    ),
]
