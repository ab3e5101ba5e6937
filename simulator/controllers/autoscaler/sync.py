"""One of an autoscaler's periodic looks at its target (upstream: reconcileAutoscaler)."""

from simulator.api.conditions import new_condition, with_condition
from simulator.api.errors import ApiError
from simulator.api.resource import Fields, Resource
from simulator.api.workloads import pod_selector
from simulator.controllers.autoscaler.behaviour import Record, limit, stabilise
from simulator.controllers.autoscaler.metrics import (
    MetricError,
    Reading,
    describe_metric,
    is_warming_up,
    read_metric,
)
from simulator.controllers.framework import Context
from simulator.engine import Reason, reason


class Sync:
    """After `run`, `is_settled` tells whether another would do the same until some input changes."""

    def __init__(self, context: Context, autoscaler: Resource, record: Record) -> None:
        self.is_settled = True
        self._context = context
        self._autoscaler = autoscaler
        self._record = record
        self._status: Fields = {"conditions": autoscaler.status.get("conditions", [])}
        self._why = reason("autoscaler.looked")

    def run(self) -> None:
        try:
            target = self._find_target()
        except ApiError as error:
            lead = "the HPA controller was unable to get the target's current scale: "
            self._fail("AbleToScale", "FailedGetScale", error.message, lead)
        else:
            message = "the HPA controller was able to get the target's current scale"
            self._set("AbleToScale", True, "SucceededGetScale", message)
            self._look_at(target)
        self._context.update_status(self._autoscaler, self._why, **self._status)

    def _find_target(self) -> Resource:
        reference = self._autoscaler.spec["scaleTargetRef"]
        group = reference.get("apiVersion", "").rpartition("/")[0]
        kind = next(
            (it for it in self._context.kinds if (it.group, it.name) == (group, reference["kind"])), None
        )
        if kind is None:
            raise ApiError("NotFound", f'no matches for kind "{reference["kind"]}" in group "{group}"')
        if kind.custom:
            field = "spec.scaleTargetRef"
            self._context.engine.note(reason("not-simulated.field", kind=self._autoscaler.kind, field=field))
        if kind.custom or "scale" not in kind.subresources:
            raise ApiError.no_such_path()
        return self._context.get(self._autoscaler.key._replace(kind=kind.id, name=reference["name"]), "scale")

    def _look_at(self, target: Resource) -> None:
        spec, current = self._autoscaler.spec, target.spec["replicas"]
        self._status["currentReplicas"] = current or None
        if not self._record.recommendations:
            # The size found counts as a recommendation, once: the next sync must not be taken to repeat it.
            self._record.recommend(current)
            self.is_settled = False
        if current == 0:
            message = "scaling is disabled since the replica count of the target is zero"
            self._set("ScalingActive", False, "ScalingDisabled", message)
            self._status["desiredReplicas"] = 0
        elif current > spec["maxReplicas"]:
            why = reason("autoscaler.above-maximum", current=current, desired=spec["maxReplicas"])
            self._scale(target, spec["maxReplicas"], "Current number of replicas above Spec.MaxReplicas", why)
        elif current < spec["minReplicas"]:
            why = reason("autoscaler.below-minimum", current=current, desired=spec["minReplicas"])
            self._scale(target, spec["minReplicas"], "Current number of replicas below Spec.MinReplicas", why)
        elif self._is_sole_autoscaler(target) and (reading := self._read_metrics(target)):
            self._follow(target, reading)

    def _is_sole_autoscaler(self, target: Resource) -> bool:
        autoscaler = self._autoscaler
        rivals = [
            f"{other.namespace}/{other.name}"
            for other in self._context.store.all(autoscaler.kind, autoscaler.namespace)
            if other.spec["scaleTargetRef"] == autoscaler.spec["scaleTargetRef"]
        ]
        if len(rivals) > 1:
            selector, names = pod_selector(target), " ".join(rivals)
            message = f"pods by selector {selector} are controlled by multiple HPAs: [{names}]"
            self._fail("ScalingActive", "AmbiguousSelector", message)
            self._context.record(autoscaler, "FailedComputeMetricsReplicas", message, warning=True)
        return len(rivals) == 1

    def _read_metrics(self, target: Resource) -> Reading | None:
        """The metric that asks for most. While any other is unknown, it may only scale up."""
        context, current, metrics = self._context, target.spec["replicas"], self._autoscaler.spec["metrics"]
        pods = context.store.select("Pod", target.namespace, pod_selector(target))
        context.engine.spend(len(pods) * len(metrics))
        self.is_settled &= not any(is_warming_up(pod, context.now) for pod in pods)

        readings, failures, statuses = [], [], []
        for metric in metrics:
            try:
                readings.append(read_metric(context, self._autoscaler, metric, pods, current))
                statuses.append(readings[-1].status)
            except MetricError as error:
                failures.append((metric, str(error)))
                statuses.append({"type": ""})
                context.record(self._autoscaler, f"FailedGet{metric['type']}Metric", str(error), warning=True)
        self._status["currentMetrics"] = statuses

        highest = max(readings, key=lambda reading: reading.replicas, default=None)
        if highest and (not failures or highest.replicas >= current):
            return highest
        metric, text = failures[0]
        message = f"the HPA was unable to compute the replica count: {text}"
        self._set("ScalingActive", False, f"FailedGet{metric['type']}Metric", message)
        self._why = reason("autoscaler.failed", message=text)
        summary = (
            f"invalid metrics ({len(failures)} invalid out of {len(metrics)}), "
            f"first error is: failed to get {describe_metric(metric)} metric value: {text}"
        )
        context.record(self._autoscaler, "FailedComputeMetricsReplicas", summary, warning=True)
        return None

    def _follow(self, target: Resource, reading: Reading) -> None:
        spec, current = self._autoscaler.spec, target.spec["replicas"]
        stable = stabilise(spec, self._record, current, reading.replicas)
        limited = limit(spec, self._record, current, stable.replicas)
        self._record.recommend(reading.replicas)

        message = f"the HPA was able to successfully calculate a replica count from {reading.name}"
        self._set("ScalingActive", True, "ValidMetricFound", message)
        self._set("AbleToScale", True, stable.cause, stable.message)
        self._set("ScalingLimited", limited.replicas != stable.replicas, limited.cause, limited.message)
        # Windows and the periods of policies run out by themselves.
        is_rate_limited = limited.cause in ("ScaleUpLimit", "ScaleDownLimit") and bool(self._record.changes)
        if stable.replicas != reading.replicas or is_rate_limited:
            self.is_settled = False

        why = reason(
            "autoscaler.measured",
            metric=reading.name,
            observed=reading.observed,
            target=reading.target,
            current=current,
            recommended=reading.replicas,
            desired=limited.replicas,
        )
        explanation = (
            f"{reading.name} above target" if reading.replicas > current else "All metrics below target"
        )
        self._scale(target, limited.replicas, explanation, why)

    def _scale(self, target: Resource, replicas: int, explanation: str, why: Reason) -> None:
        context, change = self._context, replicas - target.spec["replicas"]
        self._status["desiredReplicas"], self._why = replicas, why
        if change:
            context.scale(target.key, replicas, why)
            context.record(
                self._autoscaler, "SuccessfulRescale", f"New size: {replicas}; reason: {explanation}"
            )
            message = f"the HPA controller was able to update the target scale to {replicas}"
            self._set("AbleToScale", True, "SucceededRescale", message)
            self._status["lastScaleTime"] = context.timestamp
            self._record.changes.append((context.now, change))
            self.is_settled = False

    def _fail(self, condition_type: str, cause: str, message: str, lead: str = "") -> None:
        self._context.record(self._autoscaler, cause, message, warning=True)
        self._set(condition_type, False, cause, lead + message)
        self._why = reason("autoscaler.failed", message=message)

    def _set(self, condition_type: str, holds: bool, cause: str, message: str) -> None:
        condition = new_condition(condition_type, holds, cause, message)
        self._status["conditions"] = with_condition(
            self._status["conditions"], condition, self._context.timestamp
        )
