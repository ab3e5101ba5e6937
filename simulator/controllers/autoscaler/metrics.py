"""Reads one of an autoscaler's metrics from its Pods, and says how many replicas it calls for."""

from fractions import Fraction
from typing import NamedTuple

from simulator.api.pods import is_ready, is_sidecar
from simulator.api.quantity import format_quantity, milli
from simulator.api.resource import Fields, Resource, dig
from simulator.controllers.autoscaler.arithmetic import Sample, cautious_replicas, level
from simulator.controllers.framework import Context
from simulator.controllers.pod_control import ready_changed_at
from simulator.engine import reason
from simulator.engine.clock import parse_time

# A Pod's CPU use says little while it starts, or before it has been ready for one whole sample.
START_UP_PERIOD = 300
READINESS_DELAY = 30
SAMPLE_WINDOW = 15
_NO_API = "the server could not find the requested resource"
_NO_METRICS_API = f"unable to fetch metrics from resource metrics API: {_NO_API} (get pods.metrics.k8s.io)"
_NO_CUSTOM_API = (
    "unable to fetch metrics from custom metrics API: "
    "no custom metrics API (custom.metrics.k8s.io) registered"
)


class MetricError(Exception):
    """Its text is upstream's."""


class Reading(NamedTuple):
    """`observed` and `target` are as `kubectl get hpa` shows them."""

    replicas: int
    name: str
    observed: str
    target: str
    status: Fields


def read_metric(
    context: Context, autoscaler: Resource, metric: Fields, pods: list[Resource], current: int
) -> Reading:
    if metric["type"] not in ("Resource", "ContainerResource"):
        field = f"spec.metrics.{_source_field(metric)}"
        context.engine.note(reason("not-simulated.field", kind=autoscaler.kind, field=field))
        raise MetricError(_adapter_missing(autoscaler, metric))
    source = metric[_source_field(metric)]
    try:
        return _read_resource(context, metric, pods, current)
    except MetricError as error:
        measure = "usage" if "averageValue" in source["target"] else "utilization"
        raise MetricError(f"failed to get {source['name']} {measure}: {error}") from error


def describe_metric(metric: Fields) -> str:
    source = metric[_source_field(metric)]
    match metric["type"]:
        case "Resource":
            return f"{source['name']} resource"
        case "ContainerResource":
            return f"{source['container']} container"
        case "External":
            return f"{source['metric']['name']} external"
    return _source_field(metric)


def is_warming_up(pod: Resource, now: float) -> bool:
    has_whole_sample = is_ready(pod) and now >= ready_changed_at(pod) + SAMPLE_WINDOW
    return now < _started_at(pod) + START_UP_PERIOD and not has_whole_sample


def _was_never_ready(pod: Resource) -> bool:
    return not is_ready(pod) and ready_changed_at(pod) < _started_at(pod) + READINESS_DELAY


def _started_at(pod: Resource) -> float:
    return parse_time(pod.status.get("startTime") or pod.metadata["creationTimestamp"])


def _source_field(metric: Fields) -> str:
    return str(metric["type"][0].lower() + metric["type"][1:])


def _read_resource(context: Context, metric: Fields, pods: list[Resource], current: int) -> Reading:
    source = metric[_source_field(metric)]
    name, container, average = source["name"], source.get("container"), source["target"].get("averageValue")
    target = milli(average) if average else source["target"]["averageUtilization"]
    usage = _usage(context, pods, name, container)

    ready, unready, missing = [], [], []
    counted = [pod for pod in pods if not pod.is_terminating and pod.status.get("phase") != "Failed"]
    for pod in counted:
        # Against a whole of 100, a level is the plain average.
        full = 100 if average else _request(pod, name, container)
        if pod.status.get("phase") == "Pending":
            unready.append(Sample(0, full))
        elif pod.name not in usage:
            missing.append(Sample(target if average else full * max(target, 100) // 100, full))
        elif name == "cpu" and (is_warming_up(pod, context.now) or _was_never_ready(pod)):
            unready.append(Sample(0, full))
        else:
            ready.append(Sample(usage[pod.name], full))
    if not ready:
        raise MetricError("did not receive metrics for targeted pods (pods might be unready)")
    if not any(sample.full for sample in ready):
        raise MetricError("no metrics returned matched known pods")

    replicas = cautious_replicas(current, target, ready, unready, missing)
    mean = format_quantity(Fraction(sum(sample.used for sample in ready) // len(ready), 1000))
    value = {"averageValue": mean} | ({} if average else {"averageUtilization": level(ready)})
    identity = {"name": name, "container": container} if container else {"name": name}
    status = {"type": metric["type"], _source_field(metric): {**identity, "current": value}}
    title = f"{name} container resource" if container else f"{name} resource"
    if average:
        return Reading(replicas, title, mean, average, status)
    return Reading(
        replicas, f"{title} utilization (percentage of request)", f"{level(ready)}%", f"{target}%", status
    )


def _usage(context: Context, pods: list[Resource], resource: str, container: str | None) -> dict[str, int]:
    """In thousandths, for each Pod that has a sample."""
    telemetry, failure = context.server.telemetry, f"unable to get metrics for resource {resource}"
    if not telemetry.has_metrics:
        raise MetricError(f"{failure}: {_NO_METRICS_API}")
    samples = {pod.name: sample for pod in pods if (sample := telemetry.pod_usage(pod))}
    if not samples:
        raise MetricError(f"{failure}: no metrics returned from resource metrics API")
    usage = {}
    for pod_name, by_container in samples.items():
        parts = [used for name, used in by_container.items() if container in (None, name)]
        if parts and resource in ("cpu", "memory"):
            usage[pod_name] = sum(used.cpu if resource == "cpu" else used.memory * 1000 for used in parts)
    return usage


def _request(pod: Resource, resource: str, only: str | None) -> int:
    """A utilisation is a share of the request, so every container must have one."""
    if only is None and (whole_pod := dig(pod.spec, "resources", "requests", resource)):
        return milli(whole_pod)
    total = 0
    for container in [*pod.spec["containers"], *filter(is_sidecar, pod.spec.get("initContainers", ()))]:
        if only in (None, container["name"]):
            if (request := dig(container, "resources", "requests", resource)) is None:
                raise MetricError(
                    f"missing request for {resource} in container {container['name']} of Pod {pod.name}"
                )
            total += milli(request)
    return total


def _adapter_missing(autoscaler: Resource, metric: Fields) -> str:
    source = metric[_source_field(metric)]
    name = source["metric"]["name"]
    if metric["type"] == "Pods":
        return f"unable to get metric {name}: {_NO_CUSTOM_API}"
    if metric["type"] == "Object":
        about = source["describedObject"]
        where = f"{about['kind']} on {autoscaler.namespace} {about['name']}"
        return f"unable to get metric {name}: {where}/{_NO_CUSTOM_API}"
    return (
        f"unable to get external metric {autoscaler.namespace}/{name}/nil: unable to fetch metrics from "
        f"external metrics API: {_NO_API} (get {name}.external.metrics.k8s.io)"
    )
