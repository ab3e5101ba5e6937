"""Rules for HorizontalPodAutoscalers and PodDisruptionBudgets."""

from simulator.api.quantity import parse_quantity
from simulator.api.validation.field import Errors, Field, Rule, near_miss
from simulator.api.validation.formats import dns_label, path_segment
from simulator.api.validation.kind_rules import Rules
from simulator.api.validation.metadata import label_selector
from simulator.api.validation.resources import container_resource_name
from simulator.api.validation.rules import (
    above_zero,
    all_of,
    at_least,
    between,
    each,
    members,
    one_of,
    optional,
    positive,
    present_members,
    required,
)
from simulator.api.validation.structs import as_struct
from simulator.api.validation.workloads import at_most_all, count_or_percent
from simulator.engine import reason

_TARGET_TYPES = ("Utilization", "Value", "AverageValue")
_METRIC_TYPES = ("ContainerResource", "External", "Object", "Pods", "Resource")
_reference = members(kind=required(path_segment), name=required(path_segment))
_metric_name = members(name=required(path_segment, "must specify a metric name"))


def _positive_amount(amount: Field) -> Errors:
    if parse_quantity(amount.value) <= 0:
        yield amount.invalid("must be positive")


def _target(target: Field) -> Errors:
    target_type = target["type"]
    yield from required(detail="must specify a metric target type")(target_type)
    if target_type.value not in _TARGET_TYPES:
        hint = near_miss(target_type.value, _TARGET_TYPES)
        yield target_type.invalid(
            "must be either Utilization, Value, or AverageValue", target_type.text, hint=hint
        )
    yield from present_members(
        value=_positive_amount, averageValue=_positive_amount, averageUtilization=positive
    )(target)


def _resource_target(target: Field) -> Errors:
    yield from _target(target)
    given = target.present("averageUtilization", "averageValue")
    if not given:
        yield target["averageUtilization"].required(
            "must set either a target raw value or a target utilization"
        )
    elif len(given) > 1:
        yield target["averageValue"].forbidden("may not set both a target raw value and a target utilization")


def _object_target(target: Field) -> Errors:
    yield from _target(target)
    if not target.present("value", "averageValue"):
        yield target["averageValue"].required("must set either a target value or averageValue")


def _external_target(target: Field) -> Errors:
    yield from _target(target)
    given = target.present("value", "averageValue")
    if not given:
        yield target["averageValue"].required("must set either a target value for metric or a per-pod target")
    elif len(given) > 1:
        yield target["value"].forbidden("may not set both a target value for metric and a per-pod target")


def _pods_target(target: Field) -> Errors:
    yield from _target(target)
    if "averageValue" not in target:
        yield target["averageValue"].required("must specify a positive target averageValue")


_SOURCES: dict[str, Rule] = {
    "object": members(describedObject=_reference, metric=_metric_name, target=_object_target),
    "external": members(metric=_metric_name, target=_external_target),
    "pods": members(metric=_metric_name, target=_pods_target),
    "resource": members(name=required(detail="must specify a resource name"), target=_resource_target),
    "containerResource": members(
        name=required(container_resource_name, "must specify a resource name"),
        container=required(dns_label, "must specify a container"),
        target=_resource_target,
    ),
}


def _metric(metric: Field) -> Errors:
    metric_type, sources = metric["type"], metric.present(*_SOURCES)
    yield from required(detail="must specify a metric source type")(metric_type)
    yield from one_of(*_METRIC_TYPES)(metric_type)
    if sources:
        yield from _SOURCES[str(sources[0].name)](sources[0])
    expected = (
        metric_type.text[:1].lower() + metric_type.text[1:] if metric_type.value in _METRIC_TYPES else ""
    )
    if expected and expected not in metric:
        yield metric[expected].required("must populate information for the given metric source")
    if len(sources) > 1:
        for source in sources:
            if source.name != expected:
                yield source.forbidden("must populate the given metric source only")


def _at_most(limit: int) -> Rule:
    return between(float("-inf"), limit, f"must be less than or equal to {limit}")


_scaling_rules = members(
    stabilizationWindowSeconds=all_of(at_least(0, "must be greater than or equal to zero"), _at_most(3600)),
    selectPolicy=one_of("Disabled", "Max", "Min"),
    policies=required(
        each(
            members(
                type=one_of("Percent", "Pods"),
                value=above_zero,
                periodSeconds=all_of(above_zero, _at_most(1800)),
            )
        ),
        "must specify at least one Policy",
    ),
)


def validate_autoscaler(body: Field) -> Errors:
    spec = body["spec"]
    most, target = spec["maxReplicas"], spec["scaleTargetRef"]
    yield from members(minReplicas=at_least(1), maxReplicas=positive)(spec)
    if most.number < spec["minReplicas"].number:
        yield most.invalid("must be greater than or equal to `minReplicas`", most.number)
    yield from _reference(target)
    version = target["apiVersion"]
    if version.text.count("/") > 1:
        yield version.invalid(f"unexpected GroupVersion string: {version.text}")
    elif not version.text.rpartition("/")[0] and target.get("kind") != "ReplicationController":
        yield version.invalid(
            "apiVersion must specify API group", version.text, hint=reason("hint.scale-target-version")
        )
    yield from each(_metric)(spec["metrics"])
    if spec.get("minReplicas") == 0 and all(
        metric.get("type") not in ("Object", "External") for metric in spec["metrics"]
    ):
        yield spec["metrics"].forbidden(
            "must specify at least one Object or External metric to support scaling to zero replicas"
        )
    yield from present_members(scaleUp=_scaling_rules, scaleDown=_scaling_rules)(spec["behavior"])


def validate_disruption_budget(body: Field) -> Errors:
    spec = body["spec"]
    if "minAvailable" in spec and "maxUnavailable" in spec:
        yield spec.invalid(
            "minAvailable and maxUnavailable cannot be both set",
            as_struct("DisruptionBudget", spec.value),
            hint=reason("hint.choose-one", field="maxUnavailable"),
        )
    bound = all_of(count_or_percent, at_most_all)
    yield from members(
        minAvailable=bound,
        maxUnavailable=bound,
        selector=label_selector,
        unhealthyPodEvictionPolicy=optional(one_of("AlwaysAllow", "IfHealthyBudget")),
    )(spec)


RULES = [
    Rules(["HorizontalPodAutoscaler"], validate_autoscaler),
    Rules(["PodDisruptionBudget"], validate_disruption_budget, name=path_segment),
]
