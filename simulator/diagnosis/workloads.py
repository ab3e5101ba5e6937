"""Why a workload lacks Pods, or cannot finish its rollout, its job or its scaling."""

from collections.abc import Iterator

from simulator.api.resource import Resource
from simulator.diagnosis.finding import Finding, finding, kubectl_command, last_event, template_finding
from simulator.diagnosis.pods import examine_pod
from simulator.engine import reason
from simulator.world import World


def examine_creator(world: World, creator: Resource) -> Iterator[Finding]:
    """A Pod that the API server refuses never exists, so only its creator's events tell."""
    store = world.server.store
    status = creator.status
    if creator.kind == "Job":
        lacks_pods = not status.get("active") and not status.get("conditions")
    else:
        wanted = status.get("desiredNumberScheduled") or creator.spec.get("replicas", 0)
        lacks_pods = len(store.owned_by(creator.uid, "Pod")) < wanted
    if not lacks_pods or not (message := last_event(store, creator, "FailedCreate")):
        return
    path: tuple[str | int, ...] = ("spec", "containers", 0, "resources")
    if "exceeded quota" in message:
        cause = reason("why.quota-exceeded")
    elif "failed quota" in message:
        cause = reason("why.quota-needs-resources")
    elif "violates PodSecurity" in message:
        cause, path = reason("why.pod-security"), ("spec", "containers", 0, "securityContext")
    elif "error looking up service account" in message:
        cause, path = reason("why.no-service-account"), ("spec", "serviceAccountName")
    elif " per Container " in message or " per Pod " in message:
        cause = reason("why.limit-range")
    else:
        cause, path = reason("why.pods-refused"), ("spec",)
    yield template_finding(store, creator, cause, *path, evidence=message)


def examine_daemon_set(world: World, daemon_set: Resource) -> Iterator[Finding]:
    yield from examine_creator(world, daemon_set)
    if daemon_set.status.get("observedGeneration") and not daemon_set.status.get("desiredNumberScheduled"):
        field = "nodeSelector" if "nodeSelector" in daemon_set.spec["template"]["spec"] else "tolerations"
        path, command = ("spec", "template", "spec", field), "kubectl get nodes --show-labels"
        yield finding(daemon_set, reason("why.no-suitable-node"), *path, command=command)


def examine_deployment(world: World, deployment: Resource) -> Iterator[Finding]:
    store, status = world.server.store, deployment.status
    replica_sets = [it for it in store.owned_by(deployment.uid, "ReplicaSet") if it.spec["replicas"]]
    command = kubectl_command(deployment, f"rollout status deployment {deployment.name}")
    if deployment.spec.get("paused"):
        if status.get("updatedReplicas", 0) < deployment.spec["replicas"]:
            yield finding(deployment, reason("why.rollout-paused"), "spec", "paused", command=command)
    elif len(replica_sets) > 1:
        progress = deployment.condition("Progressing") or {}
        is_overdue = progress.get("reason") == "ProgressDeadlineExceeded"
        pods = (
            pod for it in replica_sets for pod in store.owned_by(it.uid, "Pod") if not pod.is_true("Ready")
        )
        if is_overdue or any(any(examine_pod(world, pod)) for pod in pods):
            counts = {
                "updated": status.get("updatedReplicas", 0),
                "available": status.get("availableReplicas", 0),
            }
            cause, evidence = reason("why.rollout-stuck", **counts), progress.get("message", "")
            yield finding(deployment, cause, "spec", "template", evidence=evidence, command=command)


def examine_job(world: World, job: Resource) -> Iterator[Finding]:
    yield from examine_creator(world, job)
    if not job.is_true("Failed") or not (failure := job.condition("Failed")):
        return
    evidence = failure.get("message", "")
    if failure.get("reason") == "DeadlineExceeded":
        cause = reason("why.job-deadline", seconds=job.spec.get("activeDeadlineSeconds"))
        yield finding(job, cause, "spec", "activeDeadlineSeconds", evidence=evidence)
    else:
        yield finding(job, reason("why.job-failed"), "spec", "template", evidence=evidence)


def examine_autoscaler(world: World, autoscaler: Resource) -> Iterator[Finding]:
    able, active = (autoscaler.condition(name) or {} for name in ("AbleToScale", "ScalingActive"))
    if able.get("reason") == "FailedGetScale":
        yield finding(
            autoscaler, reason("why.no-scale-target"), "spec", "scaleTargetRef", evidence=able["message"]
        )
    elif active.get("status") == "False" and "missing request" in active.get("message", ""):
        yield finding(
            autoscaler, reason("why.autoscaler-needs-requests"), "spec", "metrics", evidence=active["message"]
        )
    elif active.get("status") == "False" and active.get("reason", "").startswith("FailedGet"):
        yield finding(autoscaler, reason("why.no-metrics"), "spec", "metrics", evidence=active["message"])
