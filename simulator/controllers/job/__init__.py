"""Runs a Job's Pods until enough of them have succeeded, or too many have failed."""

from simulator.api.conditions import new_condition, with_condition
from simulator.api.resource import Fields, Resource
from simulator.api.trace import Change
from simulator.api.workloads import job_outcome
from simulator.controllers.framework import Context, Controller, forget
from simulator.controllers.job.failures import restarts
from simulator.controllers.job.indexes import format_indexes
from simulator.controllers.job.pods import manage_pods, stop_pods
from simulator.controllers.job.progress import Progress
from simulator.controllers.job.verdicts import SUCCESS, Verdict, judge
from simulator.controllers.watches import changes_pod_counts, its_claimants, its_spec
from simulator.engine import reason

BUILT_IN_MANAGER = "kubernetes.io/job-controller"


def reconcile(context: Context, job: Resource) -> None:
    """Upstream: syncJob."""
    if job.spec.get("managedBy", BUILT_IN_MANAGER) != BUILT_IN_MANAGER:
        context.engine.note(reason("not-simulated.field", kind="Job", field="spec.managedBy"))
        return
    if job_outcome(job):
        forget(context, job.key)
        return

    progress = Progress(context, job)
    verdict = judge(progress)
    try:
        if verdict:
            stop_pods(progress, verdict)
        elif not job.is_terminating:
            manage_pods(progress)
    finally:
        progress.count_finished(is_over=bool(verdict) or job.is_terminating)
        _report(progress, verdict)


def _report(progress: Progress, verdict: Verdict | None) -> None:
    context, job = progress.context, progress.job
    conditions, started = job.status.get("conditions", []), job.status.get("startTime")
    completed = None
    why = reason(
        "job.counted",
        active=len(progress.active),
        succeeded=progress.succeeded,
        failed=progress.counted_failures,
    )
    if verdict:
        why = verdict.why
        announcement = new_condition(verdict.type, True, verdict.cause, verdict.message)
        conditions = _with(context, conditions, announcement)
        # The final condition waits until no Pod of the Job is running any more.
        if not progress.terminating:
            final = "Complete" if verdict.type == SUCCESS else "Failed"
            conditions = _with(context, conditions, announcement | {"type": final})
            if verdict.type == SUCCESS:
                completed = context.timestamp
                context.record(job, "Completed", "Job completed")
            else:
                context.record(job, verdict.cause, verdict.message, warning=True)
    elif progress.is_suspended and not job.is_true("Suspended"):
        why = reason("job.suspended")
        suspended = new_condition("Suspended", True, "JobSuspended", "Job suspended")
        conditions = _with(context, conditions, suspended)
        context.record(job, "Suspended", "Job suspended")
    elif job.is_true("Suspended") and not progress.is_suspended:
        why, started = reason("job.resumed"), None
        resumed = new_condition("Suspended", False, "JobResumed", "Job resumed")
        conditions = _with(context, conditions, resumed)
        context.record(job, "Resumed", "Job resumed")

    context.update_status(
        job,
        why,
        conditions=conditions or None,
        startTime=started or (None if progress.is_suspended else context.timestamp),
        completionTime=completed,
        active=len(progress.active) or None,
        ready=progress.ready,
        terminating=len(progress.terminating),
        succeeded=progress.succeeded or None,
        failed=progress.counted_failures or None,
        completedIndexes=format_indexes(progress.completed_indexes) or None,
        failedIndexes=format_indexes(progress.failed_indexes) if progress.is_limited_per_index else None,
        uncountedTerminatedPods={},
    )


def _with(context: Context, conditions: list[Fields], condition: Fields) -> list[Fields]:
    if any(condition.items() <= existing.items() for existing in conditions):
        return conditions
    return with_condition(conditions, {**condition, "lastProbeTime": context.timestamp}, context.timestamp)


def _changes_tally(change: Change) -> bool:
    return changes_pod_counts(change) or len(set(map(restarts, change.versions))) > 1


CONTROLLER = Controller(
    "job-controller", reconcile, {"Job": its_spec, "Pod": its_claimants("Job", _changes_tally)}, forget
)
