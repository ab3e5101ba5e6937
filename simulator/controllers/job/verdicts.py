"""Whether a Job has succeeded or failed, and for which reason."""

from typing import NamedTuple

from simulator.api.resource import Fields, dig
from simulator.controllers.job.failures import match_failure_policy, restarts
from simulator.controllers.job.indexes import parse_intervals
from simulator.controllers.job.progress import Progress
from simulator.engine import Reason, reason
from simulator.engine.clock import parse_time

SUCCESS = "SuccessCriteriaMet"
FAILURE = "FailureTarget"


class Verdict(NamedTuple):
    """`type` is the condition that announces the end, while Pods may still be stopping."""

    type: str
    cause: str
    message: str
    why: Reason


def judge(progress: Progress) -> Verdict | None:
    """The first rule that applies wins, so a failure outranks a success of the same moment."""
    rules = (
        _earlier,
        _fatal_pod,
        _too_many_failures,
        _deadline,
        _failed_indexes,
        _success_policy,
        _completions,
    )
    return next(filter(None, (rule(progress) for rule in rules)), None)


def _earlier(progress: Progress) -> Verdict | None:
    for name in (SUCCESS, FAILURE):
        if progress.job.is_true(name) and (condition := progress.job.condition(name)):
            cause = condition.get("reason", "")
            return Verdict(name, cause, condition.get("message", ""), reason("job.ending", cause=cause))
    return None


def _fatal_pod(progress: Progress) -> Verdict | None:
    for pod in progress.new_failures:
        if (matched := match_failure_policy(progress.job, pod)).action == "FailJob":
            return Verdict(
                FAILURE, "PodFailurePolicy", matched.message, reason("job.fatal-pod", pod=pod.name)
            )
    return None


def _too_many_failures(progress: Progress) -> Verdict | None:
    """With `restartPolicy: OnFailure` a Pod never fails, so its containers' restarts count instead."""
    limit, restarted = progress.job.spec["backoffLimit"], 0
    if progress.job.spec["template"]["spec"]["restartPolicy"] == "OnFailure":
        restarted = sum(map(restarts, progress.active + progress.terminating))
    if progress.failed <= limit and restarted < max(limit, 1):
        return None
    why = reason("job.too-many-failures", failed=progress.failed, restarts=restarted, limit=limit)
    return Verdict(FAILURE, "BackoffLimitExceeded", "Job has reached the specified backoff limit", why)


def _deadline(progress: Progress) -> Verdict | None:
    """Resuming a suspended Job starts its clock again."""
    context, job = progress.context, progress.job
    seconds = job.spec.get("activeDeadlineSeconds")
    if seconds is None or progress.is_suspended:
        return None
    started = None if job.is_true("Suspended") else job.status.get("startTime")
    deadline = parse_time(started or context.timestamp) + seconds
    if context.now < deadline:
        context.recheck_at(job.key, deadline)
        return None
    why = reason("job.past-deadline", seconds=seconds)
    return Verdict(FAILURE, "DeadlineExceeded", "Job was active longer than specified deadline", why)


def _failed_indexes(progress: Progress) -> Verdict | None:
    failed = len(progress.failed_indexes)
    if failed > (limit := progress.job.spec.get("maxFailedIndexes", failed)):
        message = "Job has exceeded the specified maximal number of failed indexes"
        why = reason("job.too-many-failed-indexes", failed=failed, limit=limit)
        return Verdict(FAILURE, "MaxFailedIndexesExceeded", message, why)
    if failed and failed + progress.succeeded >= (progress.completions or 0):
        why = reason("job.failed-indexes", failed=failed, succeeded=progress.succeeded)
        return Verdict(FAILURE, "FailedIndexes", "Job has failed indexes", why)
    return None


def _success_policy(progress: Progress) -> Verdict | None:
    for position, rule in enumerate(dig(progress.job.spec, "successPolicy", "rules", default=())):
        if progress.completed_indexes and _is_met(rule, progress):
            why = reason("job.success-policy-met", rule=position, succeeded=progress.succeeded)
            return Verdict(SUCCESS, "SuccessPolicy", f"Matched rules at index {position}", why)
    return None


def _is_met(rule: Fields, progress: Progress) -> bool:
    if "succeededIndexes" not in rule:
        return progress.succeeded >= int(rule["succeededCount"])
    intervals = parse_intervals(rule["succeededIndexes"], progress.completions or 0)
    progress.context.engine.spend(len(intervals) * progress.succeeded // 100)
    found = sum(index in interval for interval in intervals for index in progress.completed_indexes)
    return found >= (rule.get("succeededCount") or sum(map(len, intervals)))


def _completions(progress: Progress) -> Verdict | None:
    """Without `completions` the Pods share a work queue, and one success means that it is empty."""
    wanted = 1 if progress.completions is None else progress.completions
    if progress.active or progress.succeeded < wanted:
        return None
    why = reason("job.completed", succeeded=progress.succeeded)
    return Verdict(SUCCESS, "CompletionsReached", "Reached expected number of succeeded pods", why)
