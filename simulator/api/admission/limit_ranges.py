"""LimitRanger: a namespace's defaults and bounds for requests and limits."""

from collections.abc import Iterator

from simulator.api.admission.attempt import Attempt
from simulator.api.errors import aggregate
from simulator.api.pods import all_containers, total_resources
from simulator.api.quantity import format_amount, milli, parse_quantity
from simulator.api.resource import Fields, Resource
from simulator.engine import reason

ANNOTATION = "kubernetes.io/limit-ranger"
_DEFAULT_FIELDS = (("defaultRequest", "requests", "request"), ("default", "limits", "limit"))


def apply_container_defaults(attempt: Attempt) -> None:
    notes = []
    for limit_range in attempt.store.all("LimitRange", attempt.namespace):
        for field, noun in (("containers", "container"), ("initContainers", "init container")):
            for container in attempt.spec.get(field) or ():
                notes += [
                    f"{filled} for {noun} {container.get('name')}" for filled in _fill(container, limit_range)
                ]
    if notes:
        attempt.metadata.setdefault("annotations", {})[ANNOTATION] = (
            f"LimitRanger plugin set: {'; '.join(notes)}"
        )


def _fill(container: Fields, limit_range: Resource) -> Iterator[str]:
    resources = container.setdefault("resources", {})
    for source, side, noun in _DEFAULT_FIELDS:
        defaults = {
            name: it for item in _items(limit_range, "Container") for name, it in item.get(source, {}).items()
        }
        if missing := sorted(defaults.keys() - resources.get(side, {}).keys()):
            resources[side] = defaults | resources.get(side, {})
            yield f"{', '.join(missing)} {noun}"


def check_pod(attempt: Attempt) -> None:
    if attempt.old and attempt.subresource != "resize":
        return
    for limit_range in attempt.store.all("LimitRange", attempt.namespace):
        faults: list[str] = []
        for item in _items(limit_range, "Container"):
            for container in all_containers(attempt.spec):
                faults += _faults(item, container.get("resources", {}))
        for item in _items(limit_range, "Pod"):
            totals = {
                side: {
                    name: format_amount(name, it) for name, it in total_resources(attempt.spec, side).items()
                }
                for side in ("requests", "limits")
            }
            faults += _faults(item, totals)
        _refuse(attempt, limit_range, faults, "spec", "containers")


def check_claim(attempt: Attempt) -> None:
    if attempt.old and attempt.old.is_terminating:
        return  # Its finalizers could otherwise never be removed.
    for limit_range in attempt.store.all("LimitRange", attempt.namespace):
        requests = {"requests": attempt.spec["resources"]["requests"]}
        faults = [
            fault
            for item in _items(limit_range, "PersistentVolumeClaim")
            for fault in _faults(item, requests)
        ]
        _refuse(attempt, limit_range, faults, "spec", "resources")


def _refuse(attempt: Attempt, limit_range: Resource, faults: list[str], *path: str) -> None:
    if faults:
        raise attempt.forbid(aggregate(faults), *path, hint=reason("hint.limit-range", name=limit_range.name))


def _items(limit_range: Resource, item_type: str) -> list[Fields]:
    return [item for item in limit_range.spec.get("limits") or () if item["type"] == item_type]


def _faults(item: Fields, resources: Fields) -> Iterator[str]:
    requests, limits = resources.get("requests", {}), resources.get("limits", {})
    for name, least in item.get("min", {}).items():
        rule = f"minimum {name} usage per {item['type']} is {least}"
        if name not in requests:
            yield f"{rule}.  No request is specified"
        elif milli(requests[name]) < milli(least):
            yield f"{rule}, but request is {requests[name]}"
        elif name in limits and milli(limits[name]) < milli(least):
            yield f"{rule}, but limit is {limits[name]}"

    # A claim has requests only, so its maximum bounds the request.
    bounded, noun = (requests, "request") if item["type"] == "PersistentVolumeClaim" else (limits, "limit")
    for name, most in item.get("max", {}).items():
        rule = f"maximum {name} usage per {item['type']} is {most}"
        if name not in bounded:
            yield f"{rule}.  No {noun} is specified"
        elif milli(bounded[name]) > milli(most):
            yield f"{rule}, but {noun} is {bounded[name]}"
        elif name in requests and milli(requests[name]) > milli(most):
            yield f"{rule}, but request is {requests[name]}"

    for name, most in item.get("maxLimitRequestRatio", {}).items():
        rule = f"{name} max limit to request ratio per {item['type']} is {most}"
        request, limit = milli(requests.get(name, 0)), milli(limits.get(name, 0))
        if not request:
            yield f"{rule}, but no request is specified or request is 0"
        elif not limit:
            yield f"{rule}, but no limit is specified or limit is 0"
        elif limit > request * parse_quantity(most):
            yield f"{rule}, but provided ratio is {limit / request:f}"
