"""Deletes the Pods on a node with a NoExecute taint, once their tolerations run out."""

import math
from collections.abc import Iterable

from simulator.api.conditions import with_disruption
from simulator.api.pods import tolerates
from simulator.api.resource import Fields, Resource
from simulator.api.store import Store
from simulator.api.trace import Change
from simulator.controllers.framework import Context, Controller
from simulator.engine import Key, reason

# A template that names the node would otherwise have its Pods made and evicted for ever within one instant.
SHORTEST_STAY = 1


def reconcile(context: Context, pod: Resource) -> None:
    """The time counts from when this Pod first met a taint, which `memory` holds."""
    taints = _evicting_taints(context.store.get("Node", "", pod.spec.get("nodeName", "")))
    tolerated, taint = min(
        ((_toleration_seconds(pod, it), it["key"]) for it in taints), default=(math.inf, "")
    )
    name = f"{pod.namespace}/{pod.name}"
    if tolerated == math.inf or pod.is_terminating:
        if context.memory.pop(name, None) and not pod.is_terminating:
            context.record(pod, "TaintManagerEviction", f"Cancelling deletion of Pod {name}")
        return
    deadline = context.memory.setdefault(name, context.now) + tolerated
    if pod.controller:
        deadline = max(deadline, pod.created_at + SHORTEST_STAY)
    if context.now < deadline:
        context.recheck_at(pod.key, deadline)
        return

    del context.memory[name]
    why = reason("taint-eviction.not-tolerated", node=pod.spec["nodeName"], taint=taint, seconds=tolerated)
    message = "Taint manager: deleting due to NoExecute taint"
    context.record(pod, "TaintManagerEviction", f"Marking for deletion Pod {name}")
    context.update_status(
        pod, why, conditions=with_disruption(pod, "DeletionByTaintManager", message, context.timestamp)
    )
    context.delete(pod.key, why)


def forget(context: Context, key: Key) -> None:
    context.memory.pop(f"{key.namespace}/{key.name}", None)


def _evicting_taints(node: Resource | None) -> list[Fields]:
    return [it for it in node.spec.get("taints", ()) if it["effect"] == "NoExecute"] if node else []


def _toleration_seconds(pod: Resource, taint: Fields) -> float:
    """The first toleration that matches decides."""
    toleration = next((it for it in pod.spec.get("tolerations", ()) if tolerates(it, taint)), None)
    return max(0, toleration.get("tolerationSeconds", math.inf)) if toleration else 0


def _pods_of_retainted_node(store: Store, change: Change) -> Iterable[Key]:
    if _evicting_taints(change.before) == _evicting_taints(change.after):
        return ()
    return [pod.key for pod in store.pods_on(change.resource.name)]


def _pod_on_tainted_node(store: Store, change: Change) -> Iterable[Key]:
    pod = change.resource
    if "nodeName" not in pod.spec or change.is_status_only:
        return ()
    return (pod.key,) if _evicting_taints(store.get("Node", "", pod.spec["nodeName"])) else ()


CONTROLLER = Controller(
    "taint-eviction-controller",
    reconcile,
    {"Node": _pods_of_retainted_node, "Pod": _pod_on_tainted_node},
    forget,
)
