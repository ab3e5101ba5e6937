"""Autoscalers and disruption budgets."""

from simulator.api.autoscaling import UNKNOWN, Metric, metrics_of
from simulator.api.formatting import UNSET, format_selector
from simulator.api.resource import Fields, Resource
from simulator.tools.kubectl.describe.describer import Describer
from simulator.tools.kubectl.describe.layout import (
    Lines,
    conditions,
    created,
    field,
    heading,
    identity,
    indented,
    optional,
    section,
)
from simulator.tools.kubectl.describe.lookup import Lookup

_BUDGET_COUNTS = {
    "Allowed disruptions": "disruptionsAllowed",
    "Current": "currentHealthy",
    "Desired": "desiredHealthy",
    "Total": "expectedPods",
}


def describe_autoscaler(autoscaler: Resource, _lookup: Lookup) -> Lines:
    spec, status = autoscaler.spec, autoscaler.status
    yield from heading(autoscaler)
    yield created(autoscaler)
    yield field("Reference", "{kind}/{name}".format_map(spec["scaleTargetRef"]))
    yield field("Metrics", "( current / target )")
    yield from indented(field(_subject(it), f"{_reading(it)} / {it.target}") for it in metrics_of(autoscaler))
    yield field("Min replicas", spec.get("minReplicas", UNSET))
    yield field("Max replicas", spec["maxReplicas"])
    yield from section("Behavior", _behavior(spec.get("behavior", {})))
    replicas = f"{status.get('currentReplicas', 0)} current / {status.get('desiredReplicas', 0)} desired"
    yield field(f"{spec['scaleTargetRef']['kind']} pods", replicas)
    yield from conditions(autoscaler, "Type,Status,Reason,Message")


def _subject(metric: Metric) -> str:
    source = metric.source
    if metric.type.endswith("Resource"):
        container = f' of container "{source["container"]}"' if "container" in source else ""
        share = "  (as a percentage of request)" if metric.measure == "averageUtilization" else ""
        return f"resource {source['name']}{container} on pods{share}"
    name = f'"{source["metric"]["name"]}"'
    if metric.type == "Pods":
        return f"{name} on pods"
    place = " on {kind}/{name}".format_map(source["describedObject"]) if metric.type == "Object" else ""
    return f"{name}{place} (target {'average value' if metric.measure == 'averageValue' else 'value'})"


def _reading(metric: Metric) -> str:
    if metric.measure == "averageUtilization" and metric.current != UNKNOWN:
        return f"{metric.current} ({metric.reading.get('averageValue', 0)})"
    return metric.current


def _behavior(behavior: Fields) -> Lines:
    for title, direction in (("Scale Up", "scaleUp"), ("Scale Down", "scaleDown")):
        yield from section(title, _rules(behavior.get(direction, {})))


def _rules(rules: Fields) -> Lines:
    if "stabilizationWindowSeconds" in rules:
        yield f"Stabilization Window: {rules['stabilizationWindowSeconds']} seconds"
    if rules.get("policies"):
        yield f"Select Policy: {rules.get('selectPolicy', 'Max')}"
        line = "- Type: {type}\tValue: {value}\tPeriod: {periodSeconds} seconds"
        yield from section("Policies", map(line.format_map, rules["policies"]))


def describe_budget(budget: Resource, _lookup: Lookup) -> Lines:
    spec = budget.spec
    yield from identity(budget)
    yield from optional("Min available", spec.get("minAvailable"))
    yield from optional("Max unavailable", spec.get("maxUnavailable"))
    yield field("Selector", format_selector(spec["selector"]) if "selector" in spec else UNSET)
    counts = (field(title, budget.status.get(count, 0)) for title, count in _BUDGET_COUNTS.items())
    yield from section("Status", indented(counts))


DESCRIBERS = [
    Describer(["HorizontalPodAutoscaler"], describe_autoscaler),
    Describer(["PodDisruptionBudget"], describe_budget),
]
