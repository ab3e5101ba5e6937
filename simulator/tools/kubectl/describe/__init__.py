"""The text of `kubectl describe`, kind by kind (upstream: kubectl/pkg/describe)."""

from simulator.tools.kubectl.describe import (
    access,
    configuration,
    namespaces,
    networking,
    nodes,
    scaling,
    services,
    storage,
    workloads,
)
from simulator.tools.kubectl.describe.describer import describe
from simulator.tools.kubectl.describe.pods import describe_pod_template

__all__ = [
    "access", "configuration", "describe", "describe_pod_template", "namespaces", "networking", "nodes",
    "scaling", "services", "storage", "workloads",
]  # fmt: skip
