"""Removes the Pods that no kubelet ever will: those of a node that is gone or declared out of service."""

from collections.abc import Iterable

from simulator.api.conditions import with_disruption
from simulator.api.pods import is_finished
from simulator.api.resource import Resource
from simulator.api.store import Store
from simulator.api.trace import Change
from simulator.controllers.framework import Context, Controller, forget, memory_slot
from simulator.engine import Key, reason

# A missing node is given 40 seconds to appear, from the next of the checks made every 20.
QUARANTINE = 50
OUT_OF_SERVICE = "node.kubernetes.io/out-of-service"


def reconcile(context: Context, pod: Resource) -> None:
    node_name = pod.spec.get("nodeName", "")
    node = context.store.get("Node", "", node_name)
    if node or not node_name:
        forget(context, pod.key)
        if node and pod.is_terminating and _is_out_of_service(node):
            why = reason("pod-gc.node-out-of-service", node=node_name)
            context.update_status(pod, why, phase=_final_phase(pod))
            context.delete(pod.key, why, grace_period=0)
        return
    if context.now < (deadline := context.memory.setdefault(memory_slot(pod.key), context.now) + QUARANTINE):
        context.recheck_at(pod.key, deadline)
        return

    why = reason("pod-gc.node-is-gone", node=node_name)
    message = "PodGC: node no longer exists"
    conditions = with_disruption(pod, "DeletionByPodGC", message, context.timestamp)
    context.update_status(pod, why, phase=_final_phase(pod), conditions=conditions)
    context.delete(pod.key, why, grace_period=0)


def _final_phase(pod: Resource) -> str:
    return str(pod.status["phase"]) if is_finished(pod) else "Failed"


def _is_out_of_service(node: Resource) -> bool:
    is_declared = any(taint["key"] == OUT_OF_SERVICE for taint in node.spec.get("taints", ()))
    return is_declared and not node.is_true("Ready")


def _pods_of_lost_node(store: Store, change: Change) -> Iterable[Key]:
    if change.verb == "update" and not _is_out_of_service(change.resource):
        return ()
    return [pod.key for pod in store.pods_on(change.resource.name)]


def _pod_on_lost_node(store: Store, change: Change) -> Iterable[Key]:
    pod = change.resource
    if "nodeName" not in pod.spec or (change.after and change.is_status_only):
        return ()
    node = store.get("Node", "", pod.spec["nodeName"])
    return (pod.key,) if node is None or _is_out_of_service(node) else ()


CONTROLLER = Controller(
    "pod-garbage-collector", reconcile, {"Node": _pods_of_lost_node, "Pod": _pod_on_lost_node}, forget
)
