"""Notices a silent kubelet, and keeps a Node's taints in step with its conditions."""

from simulator.api.conditions import with_condition
from simulator.api.pods import is_ready
from simulator.api.resource import Fields, Resource
from simulator.api.telemetry import HEARTBEAT_TOPIC
from simulator.controllers.framework import Context, Controller
from simulator.controllers.watches import itself
from simulator.engine import reason

# --node-monitor-grace-period
GRACE_PERIOD = 50
PREFIX = "node.kubernetes.io/"
_READINESS_TAINTS = {"False": "not-ready", "Unknown": "unreachable"}
_CONDITION_TAINTS = {
    "MemoryPressure": "memory-pressure",
    "DiskPressure": "disk-pressure",
    "PIDPressure": "pid-pressure",
    "NetworkUnavailable": "network-unavailable",
}
_MANAGED = {
    *((PREFIX + key, effect) for key in _READINESS_TAINTS.values() for effect in ("NoSchedule", "NoExecute")),
    *((PREFIX + key, "NoSchedule") for key in (*_CONDITION_TAINTS.values(), "unschedulable")),
}


def reconcile(context: Context, node: Resource) -> None:
    context.recheck_on(node.key, HEARTBEAT_TOPIC)
    if (silent_since := context.server.telemetry.silent_since(node)) is not None:
        if context.now < silent_since + GRACE_PERIOD:
            context.recheck_at(node.key, silent_since + GRACE_PERIOD)
        elif (node.condition("Ready") or {}).get("status") != "Unknown":
            node = _mark_unknown(context, node)
    _update_taints(context, node)


def _mark_unknown(context: Context, node: Resource) -> Resource:
    why = reason("node.silent", node=node.name, seconds=GRACE_PERIOD)
    conditions = node.status.get("conditions", [])
    for kind in ("Ready", "MemoryPressure", "DiskPressure", "PIDPressure"):
        if earlier := node.condition(kind):
            unknown = earlier | {
                "reason": "NodeStatusUnknown",
                "message": "Kubelet stopped posting node status.",
            }
        else:
            unknown = {
                "type": kind,
                "reason": "NodeStatusNeverUpdated",
                "message": "Kubelet never posted node status.",
                "lastHeartbeatTime": node.metadata["creationTimestamp"],
            }
        conditions = with_condition(conditions, unknown | {"status": "Unknown"}, context.timestamp)
    if node.is_true("Ready"):
        context.record(node, "NodeNotReady", f"Node {node.name} status is now: NodeNotReady")

    # Only the Ready condition changes, so kubectl goes on showing the containers as ready.
    for pod in filter(is_ready, context.store.pods_on(node.name)):
        unready = (pod.condition("Ready") or {}) | {"status": "False"}
        context.update_status(
            pod, why, conditions=with_condition(pod.status["conditions"], unready, context.timestamp)
        )
        context.record(pod, "NodeNotReady", "Node is not ready", warning=True)
    return context.update_status(node, why, conditions=conditions)


def _update_taints(context: Context, node: Resource) -> None:
    wanted = [(PREFIX + key, "NoSchedule") for kind, key in _CONDITION_TAINTS.items() if node.is_true(kind)]
    if key := _READINESS_TAINTS.get((node.condition("Ready") or {}).get("status", "")):
        wanted += [(PREFIX + key, "NoSchedule"), (PREFIX + key, "NoExecute")]
    if node.spec.get("unschedulable"):
        wanted.append((PREFIX + "unschedulable", "NoSchedule"))

    present: list[Fields] = node.spec.get("taints", [])
    kept = [it for it in present if _identity(it) in wanted or _identity(it) not in _MANAGED]
    added = [
        {"key": key, "effect": effect, "timeAdded": context.timestamp}
        for key, effect in wanted
        if (key, effect) not in map(_identity, present)
    ]
    if added or kept != present:
        why = reason("node.taints-follow-conditions", node=node.name, taints=[key for key, _ in wanted])
        context.update_spec(node, why, taints=kept + added or None)


def _identity(taint: Fields) -> tuple[str, str]:
    return taint["key"], taint["effect"]


CONTROLLER = Controller("node-controller", reconcile, {"Node": itself})
