"""Namespaces, and the quotas and limits within them."""

from simulator.api.resource import Resource, dig
from simulator.tools.kubectl.describe.describer import Describer
from simulator.tools.kubectl.describe.layout import (
    Lines,
    conditions,
    field,
    grid,
    heading,
    identity,
    indented,
    optional,
)
from simulator.tools.kubectl.describe.lookup import Lookup

_SCOPES = {
    "Terminating": "Matches all pods that have an active deadline. These pods have a limited lifespan "
    "on a node before being actively terminated by the system.",
    "NotTerminating": "Matches all pods that do not have an active deadline. These pods usually include long "
    "running pods whose container command is not expected to terminate.",
    "BestEffort": "Matches all pods that do not have resource requirements set. These pods have a "
    "best effort quality of service.",
    "NotBestEffort": "Matches all pods that have at least one resource requirement set. These pods have a "
    "burstable or guaranteed quality of service.",
}
_BOUNDS = ("min", "max", "defaultRequest", "default", "maxLimitRequestRatio")


def describe_namespace(namespace: Resource, lookup: Lookup) -> Lines:
    yield from heading(namespace)
    yield field("Status", namespace.status.get("phase", ""))
    yield from conditions(namespace, "Type,Status,LastTransitionTime,Reason,Message")
    quotas = lookup.related("ResourceQuota", namespace.name)
    yield "\nResource Quotas" if quotas else "\nNo resource quota."
    for quota in quotas or ():
        yield from indented([field("Name", quota.name), *_usage(quota, bullet="*", underline="---\t---")])
    ranges = lookup.related("LimitRange", namespace.name)
    yield "\nResource Limits" if ranges else "\nNo LimitRange resource."
    if ranges:
        yield from (f" {line}" for line in _limits(ranges))


def describe_quota(quota: Resource, _lookup: Lookup) -> Lines:
    yield from identity(quota)
    yield from _usage(quota, bullet=" *", underline="----\t----")


def _usage(quota: Resource, bullet: str, underline: str) -> Lines:
    scopes = sorted(quota.spec.get("scopes", ()))
    yield from optional("Scopes", ", ".join(scopes))
    yield from (f"{bullet} {_SCOPES[scope]}" for scope in scopes if scope in _SCOPES)
    yield "Resource\tUsed\tHard"
    yield f"--------\t{underline}"
    for name, hard in sorted(quota.status.get("hard", {}).items()):
        yield f"{name}\t{dig(quota.status, 'used', name, default=0)}\t{hard}"


def describe_limit_range(limit_range: Resource, _lookup: Lookup) -> Lines:
    yield from identity(limit_range)
    yield from _limits([limit_range])


def _limits(ranges: list[Resource]) -> Lines:
    rows = (
        [limit["type"], name, *(dig(limit, bound, name, default="-") for bound in _BOUNDS)]
        for limit_range in ranges
        for limit in limit_range.spec.get("limits") or ()
        for name in sorted({name for bound in _BOUNDS for name in limit.get(bound, ())})
    )
    return grid("Type,Resource,Min,Max,Default Request,Default Limit,Max Limit/Request Ratio", rows)


DESCRIBERS = [
    Describer(["Namespace"], describe_namespace, has_events=False),
    Describer(["ResourceQuota"], describe_quota, has_events=False),
    Describer(["LimitRange"], describe_limit_range, has_events=False),
]
