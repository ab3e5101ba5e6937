"""The `scale` subresource: a small view of a workload, through which its replicas are read and set."""

from simulator.api.kinds import BUILT_IN, Kind
from simulator.api.resource import Resource
from simulator.api.workloads import pod_selector

SCALE = Kind("Scale", "scales", "autoscaling")
_METADATA = ("creationTimestamp", "name", "namespace", "resourceVersion", "uid")


def as_scale(workload: Resource) -> Resource:
    replicas = workload.spec.get("replicas")
    status = {"replicas": workload.status.get("replicas", 0)}
    # A custom resource's selector may be anything.
    if workload.kind in BUILT_IN:
        status["selector"] = str(pod_selector(workload))
    body = {
        "apiVersion": SCALE.api_version,
        "kind": SCALE.name,
        "metadata": {field: value for field, value in workload.metadata.items() if field in _METADATA},
        "spec": {"replicas": replicas} if replicas else {},
        "status": status,
    }
    return Resource(SCALE.id, body)
