"""The metrics API, which takes rights of its own and none to the Pods and nodes that it measures."""

from typing import NamedTuple

from simulator.api import rbac
from simulator.api.caller import Caller
from simulator.api.errors import ApiError
from simulator.api.listing import Selection
from simulator.api.resource import Fields, Resource
from simulator.api.server import ApiServer
from simulator.api.telemetry import Usage
from simulator.engine import Key

METRICS_GROUP = "metrics.k8s.io"


class PodMetrics(NamedTuple):
    """`containers` is empty while there is no sample."""

    key: Key
    containers: dict[str, Usage]


class NodeMetrics(NamedTuple):
    name: str
    usage: Usage | None
    capacity: Fields
    allocatable: Fields


def pod_metrics(server: ApiServer, caller: Caller, key: Key, labels: str, fields: str) -> list[PodMetrics]:
    pods = _measured(server, caller, key, labels, fields)
    return [PodMetrics(pod.key, server.telemetry.pod_usage(pod) or {}) for pod in pods]


def node_metrics(server: ApiServer, caller: Caller, name: str, labels: str) -> list[NodeMetrics]:
    return [
        NodeMetrics(
            node.name,
            server.telemetry.node_usage(node),
            node.status.get("capacity", {}),
            node.status.get("allocatable", {}),
        )
        for node in _measured(server, caller, Key("Node", "", name), labels, "")
    ]


def _measured(server: ApiServer, caller: Caller, key: Key, labels: str, fields: str) -> list[Resource]:
    kind, verb = server.kinds[key.kind], "get" if key.name else "list"
    access = rbac.Access(verb, METRICS_GROUP, kind.plural, key.namespace, key.name)
    rbac.require(server.store, caller.user, access)
    if not key.name:
        return Selection(server, kind, key.namespace, labels, fields).objects()
    if found := server.store.find(key):
        return [found]
    raise ApiError.not_found(kind, key.name)
