"""Rules for ResourceQuotas."""

from simulator.api.resource import Resource
from simulator.api.validation.field import Errors, Field, near_miss
from simulator.api.validation.kind_rules import Rules
from simulator.api.validation.resources import (
    COMPUTE_QUOTAS,
    is_quota_resource,
    resource_amount,
    resource_name,
)
from simulator.api.validation.rules import immutable_hint
from simulator.api.validation.structs import as_struct
from simulator.engine import reason

_POD_QUOTA_RESOURCES = {name for name in COMPUTE_QUOTAS if "ephemeral" not in name} | {"pods"}
_SCOPE_RESOURCES = {
    "BestEffort": {"pods"},
    "CrossNamespacePodAffinity": _POD_QUOTA_RESOURCES,
    "NotBestEffort": _POD_QUOTA_RESOURCES,
    "NotTerminating": _POD_QUOTA_RESOURCES,
    "PriorityClass": _POD_QUOTA_RESOURCES,
    "Terminating": _POD_QUOTA_RESOURCES,
    "VolumeAttributesClass": {"persistentvolumeclaims", "requests.storage"},
}
_OPPOSITE_SCOPES = ({"BestEffort", "NotBestEffort"}, {"Terminating", "NotTerminating"})


def validate_quota(body: Field) -> Errors:
    spec = body["spec"]
    for amount in spec["hard"].entries():
        name = amount.key()
        yield from resource_name(name)
        if "/" not in name.text and not is_quota_resource(name.text):
            hint = reason("hint.quota-count", name=name.text) if name.text.endswith("s") else None
            yield name.invalid("must be a standard resource for quota", hint=hint)
        yield from resource_amount(amount)

    limited = set(filter(is_quota_resource, spec.get("hard", ())))
    scopes = spec["scopes"]
    for scope in scopes:
        yield from _scope(scope.text, limited, scopes, scopes)
    yield from _conflicting_scopes(set(scopes.value or ()), scopes)

    expressions = spec["scopeSelector"]["matchExpressions"]
    whole = expressions.holding(as_struct("ScopeSelector", spec.get("scopeSelector")))
    for expression in expressions.value or ():
        member = expressions.holding(expression)
        yield from _scope(member["scopeName"].text, limited, member["scopeName"], whole)
        yield from _scope_operator(member)
    yield from _conflicting_scopes({item.get("scopeName", "") for item in expressions}, whole)


def _scope(scope: str, limited: set[str], named_at: Field, applied_at: Field) -> Errors:
    if scope not in _SCOPE_RESOURCES:
        yield named_at.invalid(
            "unsupported scope", named_at.value or "", hint=near_miss(scope, _SCOPE_RESOURCES)
        )
    elif limited - _SCOPE_RESOURCES[scope]:
        yield applied_at.invalid("unsupported scope applied to resource")


def _conflicting_scopes(scopes: set[str], field: Field) -> Errors:
    if any(pair <= scopes for pair in _OPPOSITE_SCOPES):
        yield field.invalid("conflicting scopes")


def _scope_operator(expression: Field) -> Errors:
    operator, values = expression["operator"], expression["values"]
    takes_no_values = _SCOPE_RESOURCES.keys() - {"PriorityClass", "VolumeAttributesClass"}
    if expression.get("scopeName") in takes_no_values and operator.value != "Exists":
        yield operator.invalid(
            "must be 'Exists' when scope is any of ResourceQuotaScopeTerminating, "
            "ResourceQuotaScopeNotTerminating, ResourceQuotaScopeBestEffort, ResourceQuotaScopeNotBestEffort "
            "or ResourceQuotaScopeCrossNamespacePodAffinity",
            operator.text,
        )
    if operator.value in ("In", "NotIn"):
        if not values:
            yield values.required(
                "must be at least one value when `operator` is 'In' or 'NotIn' for scope selector"
            )
    elif operator.value in ("Exists", "DoesNotExist"):
        if values:
            yield values.invalid(
                "must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector"
            )
    else:
        yield operator.invalid("not a valid selector operator", operator.text)


def validate_quota_update(body: Field, old: Resource) -> Errors:
    scopes = body["spec"]["scopes"]
    if set(scopes.value or ()) != set(old.spec.get("scopes", ())):
        yield scopes.invalid("field is immutable", hint=immutable_hint(scopes))


RULES = [Rules(["ResourceQuota"], validate_quota, validate_quota_update)]
