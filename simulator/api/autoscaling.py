"""A HorizontalPodAutoscaler's metrics, as `get` and `describe` show them."""

from typing import NamedTuple

from simulator.api.resource import Fields, Resource, dig

UNKNOWN = "<unknown>"


class Metric(NamedTuple):
    """`measure` is the field that holds the target: `averageUtilization`, `averageValue` or `value`."""

    type: str
    source: Fields
    measure: str
    reading: Fields

    @property
    def target(self) -> str:
        return self._format(dig(self.source, "target", self.measure), "<auto>")

    @property
    def current(self) -> str:
        return self._format(self.reading.get(self.measure), UNKNOWN)

    def _format(self, value: object, missing: str) -> str:
        if value is None:
            return missing
        return f"{value}%" if self.measure == "averageUtilization" else str(value)


def metrics_of(autoscaler: Resource) -> list[Metric]:
    readings = iter(autoscaler.status.get("currentMetrics") or ())
    metrics = []
    for spec in autoscaler.spec.get("metrics", ()):
        field = spec["type"][:1].lower() + spec["type"][1:]
        source = spec.get(field, {})
        usual = "averageUtilization" if spec["type"].endswith("Resource") else "value"
        measure = "averageValue" if "averageValue" in source.get("target", ()) else usual
        metrics.append(
            Metric(spec["type"], source, measure, dig(next(readings, None), field, "current", default={}))
        )
    return metrics
