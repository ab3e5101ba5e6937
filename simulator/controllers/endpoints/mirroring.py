"""Copies the Endpoints that someone wrote for a selectorless Service into EndpointSlices."""

from simulator.api.resource import Fields, Resource
from simulator.controllers.endpoints.slices import MANAGED_BY_LABEL, Contents, write_slices
from simulator.controllers.framework import Context


def reconcile(context: Context, endpoints: Resource) -> None:
    service = context.store.get("Service", endpoints.namespace, endpoints.name)
    is_skipped = endpoints.labels.get("endpointslice.kubernetes.io/skip-mirror") == "true"
    is_mirrored = service and "selector" not in service.spec and not is_skipped
    subsets = endpoints.body.get("subsets", ()) if is_mirrored else ()
    wanted: list[Contents] = [(subset.get("ports", []), _endpoints(subset)) for subset in subsets]
    labels = endpoints.labels | {MANAGED_BY_LABEL: "endpointslicemirroring-controller.k8s.io"}
    write_slices(context, endpoints, labels, wanted)


def _endpoints(subset: Fields) -> list[Fields]:
    return [
        {"addresses": [address["ip"]], "conditions": {"ready": field == "addresses"}}
        | {name: value for name, value in address.items() if name != "ip"}
        for field in ("addresses", "notReadyAddresses")
        for address in subset.get(field, ())
    ]
