"""`kubectl rollout status`."""

from collections.abc import Iterator

from simulator.api.resource import Resource, dig
from simulator.api.workloads import revision_number
from simulator.engine import Key
from simulator.shell import Wait
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.commands.rollout import USAGE, WORKLOADS, find_workloads, group_kind
from simulator.tools.kubectl.common_flags import FILES, SELECTOR
from simulator.tools.kubectl.errors import TIMED_OUT, KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.targets import follow

# A rollout that shows no change for this many seconds is taken to be stuck, and its watch to have no end.
STUCK_AFTER = 900


@command(
    "rollout status",
    "Wait until the latest rollout has finished, and show its progress.",
    usage=USAGE,
    flags=[
        Flag("watch", "Keep watching until the rollout is done.", "bool", short="w", default=True),
        Flag("timeout", "Give up after this long, such as 30s. Zero means never.", "duration"),
        Flag("revision", "Fail if a Deployment is at any other revision than this.", "int"),
        SELECTOR,
        *FILES,
    ],
    examples=["kubectl rollout status deployment/web --timeout=60s"],
    completes=WORKLOADS,
)
def status(invocation: Invocation) -> Wait | None:
    state = invocation.state
    if "pending" not in state:
        state["pending"] = [list(item.key) for item in find_workloads(invocation, say_if_none=True)]
    while state["pending"]:
        with invocation.continuing():
            if wait := _watch(invocation, Key(*state["pending"][0])):
                return wait
        state["pending"].pop(0)
        state.pop("watch", None)
    return None


def _watch(invocation: Invocation, key: Key) -> Wait | None:
    now, timeout = invocation.now, invocation.flags["timeout"]
    watch = invocation.state.setdefault("watch", {"started_at": now})
    workload = follow(invocation, key)
    if workload is None:
        raise KubectlError("object has been deleted")
    line = _progress(invocation, workload)
    if line != watch.get("line"):
        watch.update(line=line, changed_at=now)
        invocation.out(f"{line}\n")
    if not line.lower().startswith("waiting") or not invocation.flags["watch"]:
        return None

    if timeout and now >= watch["started_at"] + timeout:
        raise KubectlError(TIMED_OUT)
    until = watch["started_at"] + timeout if timeout else watch["changed_at"] + STUCK_AFTER
    return Wait(until=until, topics=(key.kind,)) if now < until else Wait(topics=(key.kind,), endless=True)


def _progress(invocation: Invocation, workload: Resource) -> str:
    """The first thing that the rollout still waits for, or else the line that says it is done."""
    if workload.kind not in WORKLOADS:
        kind = group_kind(invocation, workload)
        raise KubectlError(f"no status viewer has been implemented for {kind}")
    if workload.kind == "Deployment":
        return next(_deployment(workload, invocation.flags["revision"]))
    if workload.spec["updateStrategy"]["type"] != "RollingUpdate":
        raise KubectlError("rollout status is only available for RollingUpdate strategy type")
    return next(_daemon_set(workload) if workload.kind == "DaemonSet" else _stateful_set(workload))


def _counts(workload: Resource, *names: str) -> list[int]:
    return [workload.status.get(name, 0) for name in names]


def _is_unobserved(workload: Resource) -> bool:
    return workload.generation > int(workload.status.get("observedGeneration", 0))


def _deployment(deployment: Resource, revision: int) -> Iterator[str]:
    if 0 < revision != (running := revision_number(deployment)):
        raise KubectlError(
            f"desired revision ({revision}) is different from the running revision ({running})"
        )
    if _is_unobserved(deployment):
        yield "Waiting for deployment spec update to be observed..."
    subject, wanted = f'deployment "{deployment.name}"', deployment.spec["replicas"]
    if (deployment.condition("Progressing") or {}).get("reason") == "ProgressDeadlineExceeded":
        raise KubectlError(f"{subject} exceeded its progress deadline")
    total, updated, available = _counts(deployment, "replicas", "updatedReplicas", "availableReplicas")
    waiting = f"Waiting for {subject} rollout to finish"
    if updated < wanted:
        yield f"{waiting}: {updated} out of {wanted} new replicas have been updated..."
    if total > updated:
        yield f"{waiting}: {total - updated} old replicas are pending termination..."
    if available < updated:
        yield f"{waiting}: {available} of {updated} updated replicas are available..."
    yield f"{subject} successfully rolled out"


def _daemon_set(daemon_set: Resource) -> Iterator[str]:
    if _is_unobserved(daemon_set):
        yield "Waiting for daemon set spec update to be observed..."
    subject = f'daemon set "{daemon_set.name}"'
    wanted, updated, available = _counts(
        daemon_set, "desiredNumberScheduled", "updatedNumberScheduled", "numberAvailable"
    )
    waiting = f"Waiting for {subject} rollout to finish"
    if updated < wanted:
        yield f"{waiting}: {updated} out of {wanted} new pods have been updated..."
    if available < wanted:
        yield f"{waiting}: {available} of {wanted} updated pods are available..."
    yield f"{subject} successfully rolled out"


def _stateful_set(stateful_set: Resource) -> Iterator[str]:
    if _is_unobserved(stateful_set):
        yield "Waiting for statefulset spec update to be observed..."
    wanted, revision = stateful_set.spec["replicas"], stateful_set.status.get("updateRevision")
    ready, updated, current = _counts(stateful_set, "readyReplicas", "updatedReplicas", "currentReplicas")
    if ready < wanted:
        yield f"Waiting for {wanted - ready} pods to be ready..."
    if (partition := dig(stateful_set.spec, "updateStrategy", "rollingUpdate", "partition")) is not None:
        if updated < wanted - partition:
            waiting = "Waiting for partitioned roll out to finish"
            yield f"{waiting}: {updated} out of {wanted - partition} new pods have been updated..."
        yield f"partitioned roll out complete: {updated} new pods have been updated..."
    if revision != stateful_set.status.get("currentRevision"):
        yield f"waiting for statefulset rolling update to complete {updated} pods at revision {revision}..."
    yield f"statefulset rolling update complete {current} pods at revision {revision}..."
