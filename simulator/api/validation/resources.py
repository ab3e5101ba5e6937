"""Rules for the names and amounts of resources, and for requests and limits."""

from fractions import Fraction

from simulator.api.quantity import milli, parse_quantity
from simulator.api.validation.field import Errors, Field, near_miss
from simulator.api.validation.formats import qualified_name
from simulator.engine import reason

_CONTAINER_RESOURCES = ("cpu", "memory", "ephemeral-storage")
_COUNTED = {
    "configmaps",
    "persistentvolumeclaims",
    "pods",
    "replicationcontrollers",
    "resourcequotas",
    "secrets",
    "services",
    "services.loadbalancers",
    "services.nodeports",
}
COMPUTE_QUOTAS = {
    f"{prefix}{name}" for prefix in ("", "limits.", "requests.") for name in _CONTAINER_RESOURCES
}
_QUOTA_RESOURCES = _COUNTED | COMPUTE_QUOTAS | {"requests.storage"}


def _is_native(name: str) -> bool:
    return "/" not in name or "kubernetes.io/" in name


def _is_extended(name: str) -> bool:
    if _is_native(name) or name.startswith("requests."):
        return False
    return not qualified_name.problems(f"requests.{name}")


def _is_huge_pages(name: str) -> bool:
    return name.startswith("hugepages-")


def can_overcommit(name: str) -> bool:
    return _is_native(name) and not _is_huge_pages(name)


def is_quota_resource(name: str) -> bool:
    return name in _QUOTA_RESOURCES or _is_huge_pages(name.removeprefix("requests."))


def _is_counted(name: str) -> bool:
    return name in _COUNTED or _is_extended(name)


def resource_name(name: Field) -> Errors:
    if errors := qualified_name(name):
        yield from errors
    elif "/" not in name.text and name.text != "storage" and not is_quota_resource(name.text):
        hint = near_miss(name.text, sorted(_QUOTA_RESOURCES))
        yield name.invalid("must be a standard resource type or fully qualified", hint=hint)


def container_resource_name(name: Field) -> Errors:
    if name.text in _CONTAINER_RESOURCES:
        return
    yield from resource_name(name)
    if "/" not in name.text:
        if not _is_huge_pages(name.text):
            yield name.invalid("must be a standard resource for containers")
    elif not _is_native(name.text) and not _is_extended(name.text):
        yield name.invalid("doesn't follow extended resource name standard")


def resource_amount(amount: Field) -> Errors:
    if milli(amount.value) < 0:
        yield amount.invalid("must be greater than or equal to 0")
    if milli(amount.value) % 1000 and _is_counted(str(amount.name)):
        yield amount.invalid("must be an integer")


def _container_amount(amount: Field) -> Errors:
    yield from container_resource_name(amount.key())
    yield from resource_amount(amount)


def _whole_pages(amount: Field) -> Errors:
    name = str(amount.name)
    if not _is_huge_pages(name):
        return
    try:
        size = parse_quantity(name.removeprefix("hugepages-"))
    except ValueError:
        size = Fraction(0)
    if size <= 0 or parse_quantity(amount.value) % size:
        yield amount.invalid(f"{amount.value} is not positive integer multiple of {name}")


def requirements(resources: Field) -> Errors:
    limits, requests = resources["limits"], resources["requests"]
    for limit in limits.entries():
        yield from _container_amount(limit)
        yield from _whole_pages(limit)
    for request in requests.entries():
        yield from _container_amount(request)
        yield from _request_within_limit(str(request.name), requests, limits)
        yield from _whole_pages(request)
    names = {*resources.get("limits", ()), *resources.get("requests", ())}
    if any(map(_is_huge_pages, names)) and not names & {"cpu", "memory"}:
        yield resources.forbidden("HugePages require cpu or memory")


def overhead(amounts: Field) -> Errors:
    return requirements(amounts.holding({"limits": amounts.value or {}}))


def _request_within_limit(name: str, requests: Field, limits: Field) -> Errors:
    request, limit = requests.get(name), limits.get(name)
    if limit is None:
        if not can_overcommit(name):
            yield limits.required("Limit must be set for non overcommitable resources")
    elif milli(request) != milli(limit) and not can_overcommit(name):
        yield requests.invalid(f"must be equal to {name} limit of {limit}", request)
    elif milli(request) > milli(limit):
        hint = reason("hint.request-above-limit", resource=name, request=request, limit=limit)
        yield requests.invalid(f"must be less than or equal to {name} limit of {limit}", request, hint=hint)
