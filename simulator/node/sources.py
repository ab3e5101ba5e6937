"""The values that variables and files are made from: ConfigMaps, Secrets and the downward API."""

import base64
import math
import re

from simulator.api.go import quote
from simulator.api.pods import all_containers
from simulator.api.quantity import milli
from simulator.api.resource import Fields, dig
from simulator.engine import Key, reason
from simulator.node.retries import Obstacle
from simulator.node.runtime import PodWorker, object_topic

_SUBSCRIPT = re.compile(r"metadata\.(labels|annotations)\['(.*)'\]")


def read_data(
    worker: PodWorker, kind: str, name: str, *, optional: bool, binary: bool = False
) -> dict[str, str] | None:
    """The data of a ConfigMap or Secret, or None if an optional one is missing. A change wakes the worker."""
    key = Key(kind, worker.pod.namespace, name)
    worker.listen(object_topic(key))
    source = worker.runtime.store.find(key)
    if source is None:
        if optional:
            return None
        raise Obstacle(
            f"{kind.lower()} {quote(name)} not found", reason("kubelet.missing-object", kind=kind, name=name)
        )
    data = source.body.get("data") or {}
    if kind == "Secret":
        return _decoded(data)
    return data | _decoded(source.body.get("binaryData") or {}) if binary else data


def _decoded(data: dict[str, str]) -> dict[str, str]:
    return {key: base64.b64decode(value or "").decode(errors="replace") for key, value in data.items()}


def field_value(worker: PodWorker, path: str) -> str:
    pod = worker.pod
    if subscript := _SUBSCRIPT.fullmatch(path):
        return str(pod.metadata.get(subscript[1], {}).get(subscript[2], ""))
    if path in ("metadata.labels", "metadata.annotations"):
        entries = pod.labels if path == "metadata.labels" else pod.annotations
        return "\n".join(f"{key}={quote(value)}" for key, value in sorted(entries.items()))
    if path.startswith("status."):
        return worker.node_address if path.startswith("status.host") else worker.state.address
    return str(dig(pod.body, *path.split("."), default=""))


def resource_value(worker: PodWorker, reference: Fields, own_name: str = "") -> str:
    """Rounded up to a whole number of divisors. A limit that is not set is all that the node has."""
    name = reference.get("containerName") or own_name
    container = next((it for it in all_containers(worker.pod.spec) if it["name"] == name), None)
    if container is None:
        message = f"container {name} not found"
        raise Obstacle(message, reason("kubelet.missing-object", kind="container", name=name))
    side, _, resource = reference["resource"].partition(".")
    quantity = dig(container, "resources", side, resource, default=0)
    if side == "limits" and not milli(quantity):
        quantity = dig(worker.node.status, "allocatable", resource, default=0)
    return str(math.ceil(milli(quantity) / (milli(reference.get("divisor", 0)) or 1000)))
