"""Takes the tracking finalizer off Pods that no Job will count any more, so that they can be deleted."""

from collections.abc import Iterable

from simulator.api.resource import Resource
from simulator.api.store import Store
from simulator.api.trace import Change
from simulator.api.workloads import job_outcome
from simulator.controllers.framework import Context, Controller
from simulator.controllers.job.progress import TRACKING
from simulator.engine import Key, reason


def reconcile(context: Context, pod: Resource) -> None:
    """Upstream: syncOrphanPod."""
    if _is_abandoned(context.store, pod):
        context.remove_finalizer(pod, TRACKING, reason("job.pod-abandoned"))


def _is_abandoned(store: Store, pod: Resource) -> bool:
    if TRACKING not in pod.finalizers:
        return False
    owner = pod.controller
    job = store.get("Job", pod.namespace, owner["name"]) if owner else None
    return not (owner and job and job.uid == owner["uid"] and not job_outcome(job))


def _if_abandoned(store: Store, change: Change) -> Iterable[Key]:
    return (change.after.key,) if change.after and _is_abandoned(store, change.after) else ()


def _pods_left_behind(store: Store, change: Change) -> Iterable[Key]:
    if change.after:
        return ()
    return [pod.key for pod in store.owned_by(change.resource.uid, "Pod") if TRACKING in pod.finalizers]


CONTROLLER = Controller(
    "job-untracking", reconcile, {"Pod": _if_abandoned, "Job": _pods_left_behind}, component="job-controller"
)
