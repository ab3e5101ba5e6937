"""A Pod's row, whose STATUS is not its phase but a summary of its containers (upstream: printPod)."""

from simulator.api.durations import age
from simulator.api.formatting import NONE
from simulator.api.pods import is_finished, is_sidecar
from simulator.api.resource import Fields, Resource, dig
from simulator.api.tables.table import Cells, TableFormat


def pod_status(pod: Resource) -> str:
    """`Running`, `Init:0/2`, `CrashLoopBackOff`, `Terminating` and so on."""
    if pod.is_terminating and pod.status.get("reason") == "NodeLost":
        return "Unknown"
    if pod.is_terminating and not is_finished(pod):
        return "Terminating"
    status = pod.status.get("reason") or pod.status.get("phase", "")
    if dig(pod.condition("PodScheduled"), "reason") == "SchedulingGated":
        status = "SchedulingGated"
    passed, blocked = _initialization(pod)
    if blocked is not None:
        status = _init_status(blocked, f"{len(passed)}/{len(pod.spec.get('initContainers', ()))}")
        if not pod.is_true("Initialized"):
            return status
    return _containers_status(pod, status)


def _initialization(pod: Resource) -> tuple[list[Fields], Fields | None]:
    """The statuses of the init containers that no longer hold the Pod up, and of the first that does."""
    statuses, sidecars = pod.status.get("initContainerStatuses", []), _sidecar_names(pod)
    for position, status in enumerate(statuses):
        has_succeeded = dig(status, "state", "terminated", "exitCode") == 0
        if not has_succeeded and not (status["name"] in sidecars and status.get("started")):
            return statuses[:position], status
    return statuses, None


def _sidecar_names(pod: Resource) -> set[str]:
    return {container["name"] for container in pod.spec.get("initContainers", ()) if is_sidecar(container)}


def _init_status(status: Fields, progress: str) -> str:
    waiting = dig(status, "state", "waiting", "reason", default="")
    return f"Init:{_ending(status) or (waiting if waiting not in ('', 'PodInitializing') else progress)}"


def _ending(status: Fields) -> str:
    if (ended := dig(status, "state", "terminated")) is None:
        return ""
    cause = f"Signal:{ended['signal']}" if ended.get("signal") else f"ExitCode:{ended.get('exitCode', 0)}"
    return str(ended.get("reason") or cause)


def _containers_status(pod: Resource, fallback: str) -> str:
    """The first container that is not running speaks for the Pod, unless it completed and another runs."""
    statuses = pod.status.get("containerStatuses", ())
    reasons = (dig(status, "state", "waiting", "reason") or _ending(status) for status in statuses)
    summary = next(filter(None, reasons), fallback)
    if summary == "Completed" and any(map(_is_serving, statuses)):
        return "Running" if pod.is_true("Ready") else "NotReady"
    return summary


def _is_serving(status: Fields) -> bool:
    return bool(status.get("ready")) and "running" in status.get("state", ())


def _restarts(statuses: list[Fields], now: float) -> str:
    count = sum(status.get("restartCount", 0) for status in statuses)
    last = max(
        (dig(status, "lastState", "terminated", "finishedAt", default="") for status in statuses), default=""
    )
    return f"{count} ({age(last, now)} ago)" if count and last else str(count)


def pod_row(pod: Resource, now: float) -> Cells:
    passed, blocked = _initialization(pod)
    sidecar_names = _sidecar_names(pod)
    sidecars = [status for status in passed if status["name"] in sidecar_names]
    if blocked is not None and not pod.is_true("Initialized"):
        running, restarted = sidecars, [*passed, blocked]
    else:
        running = restarted = [*sidecars, *pod.status.get("containerStatuses", ())]
    gates = [pod.is_true(gate["conditionType"]) for gate in pod.spec.get("readinessGates", ())]
    return [
        f"{sum(map(_is_serving, running))}/{len(pod.spec['containers']) + len(sidecar_names)}",
        pod_status(pod),
        _restarts(restarted, now),
        pod.status.get("podIP") or NONE,
        pod.spec.get("nodeName") or NONE,
        pod.status.get("nominatedNodeName") or NONE,
        f"{sum(gates)}/{len(gates)}" if gates else NONE,
    ]


TABLES = [
    TableFormat(["Pod"], "NAME,READY,STATUS,RESTARTS,AGE,+IP,+NODE,+NOMINATED NODE,+READINESS GATES", pod_row)
]
