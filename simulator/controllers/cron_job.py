"""Starts a CronJob's Jobs on schedule, and keeps only the latest finished ones."""

import math
from bisect import bisect_right
from datetime import UTC, datetime
from functools import partial
from zoneinfo import ZoneInfo

from simulator.api.cron import parse_schedule
from simulator.api.errors import ApiError
from simulator.api.resource import Resource, dig
from simulator.api.workloads import job_outcome
from simulator.controllers.framework import Context, Controller
from simulator.controllers.history import past_limit
from simulator.controllers.ownership import controlled_by
from simulator.controllers.watches import its_controller, its_spec
from simulator.engine import Reason, reason
from simulator.engine.clock import END, format_time, parse_time

SCHEDULED_AT = "batch.kubernetes.io/cronjob-scheduled-timestamp"
MANY_MISSED = 100
TOO_MANY_MISSED = (
    "too many missed start times. Set or decrease .spec.startingDeadlineSeconds or check clock skew"
)
STEPS_PER_SEARCH = 4
_HISTORY_LIMITS = {"Complete": "successfulJobsHistoryLimit", "Failed": "failedJobsHistoryLimit"}


def reconcile(context: Context, cron_job: Resource) -> None:
    """Upstream: syncCronJob."""
    jobs = controlled_by(context, cron_job, "Job")
    _prune(context, cron_job, jobs)
    cron_job = _follow_jobs(context, cron_job, jobs)
    if cron_job.is_terminating or cron_job.spec["suspend"]:
        return
    if (first_missed := _first_missed(context, cron_job)) is None:
        return

    active = cron_job.status.get("active", [])
    policy = cron_job.spec["concurrencyPolicy"]
    if active and policy == "Forbid":
        message = "Not starting job because prior execution is running and concurrency policy is Forbid"
        context.record(cron_job, "JobAlreadyActive", message)
        return
    if policy == "Replace":
        for job in jobs:
            if job.uid in [reference.get("uid") for reference in active]:
                _delete(context, cron_job, job, reason("cronjob.replaced"))
        active = []
    scheduled = _last_missed(context, cron_job, first_missed)
    job = _start(context, cron_job, scheduled)
    active = [reference for reference in active if reference.get("uid") != job.uid]
    why = reason("cronjob.started", job=job.name)
    context.update_status(
        cron_job, why, active=[*active, job.as_reference()], lastScheduleTime=format_time(scheduled)
    )


def _follow_jobs(context: Context, cron_job: Resource, jobs: list[Resource]) -> Resource:
    """Bring the list of active Jobs, and the time of the last success, up to date."""
    listed = {reference.get("uid"): reference for reference in cron_job.status.get("active", ())}
    active = []
    for job in jobs:
        reference, outcome = listed.pop(job.uid, None), job_outcome(job)
        if reference and outcome:
            context.record(
                cron_job, "SawCompletedJob", f"Saw completed job: {job.name}, condition: {outcome['type']}"
            )
        elif reference:
            active.append(reference)
        elif not outcome:
            message = f"Saw a job that the controller did not create or forgot: {job.name}"
            context.record(cron_job, "UnexpectedJob", message, warning=True)
    for reference in listed.values():
        context.record(cron_job, "MissingJob", f"Active job went missing: {reference.get('name', '')}")

    successes = [job.status.get("completionTime", "") for job in jobs]
    last_success = max([cron_job.status.get("lastSuccessfulTime", ""), *successes])
    why = reason("cronjob.counted", active=len(active))
    return context.update_status(
        cron_job, why, active=active or None, lastSuccessfulTime=last_success or None
    )


def _prune(context: Context, cron_job: Resource, jobs: list[Resource]) -> None:
    for outcome, field in _HISTORY_LIMITS.items():
        limit = cron_job.spec[field]
        finished = [job for job in jobs if job.is_true(outcome) and not job.is_terminating]
        finished.sort(key=lambda job: job.status.get("startTime", ""))
        for job in past_limit(finished, limit):
            _delete(context, cron_job, job, reason("cronjob.past-history-limit", field=field, limit=limit))


def _first_missed(context: Context, cron_job: Resource) -> float | None:
    """The earliest start that has not happened and is not past its deadline. Sets the timer for the next."""
    now, next_after = context.now, partial(_next_start, context, cron_job)
    earliest = parse_time(cron_job.status.get("lastScheduleTime") or cron_job.metadata["creationTimestamp"])
    earliest = min(max(earliest, 0), END)  # Anyone may write a status, and calendars have ends.
    if "startingDeadlineSeconds" in cron_job.spec:
        earliest = max(earliest, now - cron_job.spec["startingDeadlineSeconds"])
    first = next_after(earliest)
    if first > now:
        context.recheck_at(cron_job.key, first)
        return None
    context.recheck_at(cron_job.key, next_after(now))
    if first < now and now - first >= MANY_MISSED * (next_after(first) - first):
        context.record(cron_job, "TooManyMissedTimes", TOO_MANY_MISSED, warning=True)
    return first


def _last_missed(context: Context, cron_job: Resource, first: float) -> float:
    """However many starts were missed, only this one is made up for."""
    next_after = partial(_next_start, context, cron_job)
    moments = range(int(first), int(context.now))
    before_last = bisect_right(moments, context.now, key=next_after)
    return next_after(moments[before_last - 1]) if before_last else first


def _next_start(context: Context, cron_job: Resource, after: float) -> float:
    context.engine.spend(STEPS_PER_SEARCH)
    schedule = parse_schedule(cron_job.spec["schedule"])
    return schedule.next_after(after, cron_job.spec.get("timeZone", "")) or math.inf


def _start(context: Context, cron_job: Resource, scheduled: float) -> Resource:
    """The name holds the scheduled minute, so no start can happen twice."""
    name, template = f"{cron_job.name}-{int(scheduled) // 60}", cron_job.spec["jobTemplate"]
    existing = context.store.get("Job", cron_job.namespace, name)
    if existing and existing.controller == cron_job.as_controller():
        return existing
    zone = ZoneInfo(cron_job.spec["timeZone"]) if "timeZone" in cron_job.spec else UTC
    local_time = datetime.fromtimestamp(scheduled, zone).isoformat().replace("+00:00", "Z")
    metadata = {
        "name": name,
        "namespace": cron_job.namespace,
        "annotations": dig(template, "metadata", "annotations", default={}) | {SCHEDULED_AT: local_time},
        "ownerReferences": [cron_job.as_controller()],
    }
    if labels := dig(template, "metadata", "labels"):
        metadata["labels"] = labels
    body = {"apiVersion": "batch/v1", "kind": "Job", "metadata": metadata, "spec": template["spec"]}
    try:
        job = context.create(body, reason("cronjob.due", schedule=cron_job.spec["schedule"], time=local_time))
    except ApiError as error:
        context.record(cron_job, "FailedCreate", f"Error creating job: {error.message}", warning=True)
        raise
    context.record(cron_job, "SuccessfulCreate", f"Created job {job.name}")
    return job


def _delete(context: Context, cron_job: Resource, job: Resource, why: Reason) -> None:
    context.delete(job.key, why)
    context.record(cron_job, "SuccessfulDelete", f"Deleted job {job.name}")


CONTROLLER = Controller(
    "cronjob-controller", reconcile, {"CronJob": its_spec, "Job": its_controller("CronJob")}
)
