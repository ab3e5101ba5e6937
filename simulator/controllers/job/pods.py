"""Starts and stops a Job's Pods, so that as many run as it needs and may have."""

from collections.abc import Iterator
from itertools import islice

from simulator.api.identity import LONGEST_NAME_PREFIX
from simulator.api.resource import Fields, Resource, dig
from simulator.api.workloads import with_labels, with_metadata
from simulator.controllers.job.failures import back_off, finished_at
from simulator.controllers.job.indexes import COMPLETION_INDEX, index_of
from simulator.controllers.job.tally import FAILURE_COUNT, IGNORED_FAILURE_COUNT, TRACKING, Tally
from simulator.controllers.job.verdicts import FAILURE, Verdict
from simulator.controllers.pod_control import BATCH, create_pod, delete_pod, pod_from, seniority, usefulness
from simulator.engine import Reason, reason

_INDEX_VARIABLE = {
    "name": "JOB_COMPLETION_INDEX",
    "valueFrom": {"fieldRef": {"fieldPath": f"metadata.labels['{COMPLETION_INDEX}']"}},
}


def stop_pods(tally: Tally, verdict: Verdict) -> None:
    """The Pods that a failing Job stops count as failed too."""
    if verdict.type == FAILURE:
        tally.new_failures += [pod for pod in tally.active if TRACKING in pod.finalizers]
    _delete(tally, tally.active, verdict.why)


def manage_pods(tally: Tally) -> None:
    """Upstream: manageJob."""
    wanted = _wanted(tally)
    if surplus := _surplus(tally, wanted):
        for pod in surplus:
            tally.untrack(pod)
        why = reason("job.too-many-pods", wanted=wanted, found=len(tally.active))
        _delete(tally, surplus, reason("job.suspended") if tally.is_suspended else why)
        return

    found = len(tally.active) + (len(tally.terminating) if tally.waits_for_termination else 0)
    if found >= wanted:
        return
    context, job = tally.context, tally.job
    if not tally.is_limited_per_index and (retry_at := tally.retry_at()) > context.now:
        context.recheck_at(job.key, retry_at)
        return
    why = reason(
        "job.too-few-pods", wanted=wanted, found=found, succeeded=tally.succeeded, failed=tally.failed
    )
    for body in islice(_pod_bodies(tally, wanted - found), BATCH):
        tally.active.append(create_pod(context, job, body, why))


def _wanted(tally: Tally) -> int:
    parallelism: int = tally.job.spec["parallelism"]
    if tally.is_suspended:
        return 0
    if tally.completions is None:
        return len(tally.active) if tally.succeeded else parallelism
    return max(min(tally.completions - tally.succeeded, parallelism), 0)


def _surplus(tally: Tally, wanted: int) -> list[Resource]:
    """Pods whose index is taken or out of range, and then the least useful of any that are left over."""
    if not tally.is_indexed and len(tally.active) <= wanted:
        return []
    now = tally.context.now
    kept: dict[object, Resource] = {}
    for pod in sorted(tally.active, key=lambda pod: (usefulness(pod), seniority(pod, now)), reverse=True):
        if len(kept) < wanted and tally.has_valid_index(pod):
            kept.setdefault(index_of(pod) if tally.is_indexed else pod.key, pod)
    keys = {pod.key for pod in kept.values()}
    return [pod for pod in tally.active if pod.key not in keys]


def _delete(tally: Tally, pods: list[Resource], why: Reason) -> None:
    for pod in pods:
        delete_pod(tally.context, tally.job, pod, why)
    keys = {pod.key for pod in pods}
    tally.active = [pod for pod in tally.active if pod.key not in keys]
    tally.terminating += pods


def _pod_bodies(tally: Tally, count: int) -> Iterator[Fields]:
    job, template = tally.job, tally.job.spec["template"]
    finalizers = list(dict.fromkeys([*dig(template, "metadata", "finalizers", default=()), TRACKING]))
    if not tally.is_indexed:
        yield from (pod_from(job, template, finalizers=finalizers) for _ in range(count))
        return

    running = tally.active + (tally.terminating if tally.waits_for_termination else [])
    taken = tally.completed_indexes | tally.failed_indexes | set(map(index_of, running))
    for index in islice((index for index in range(tally.completions or 0) if index not in taken), count):
        if _may_start(tally, index):
            suffix = f"-{index}-"
            prefix = job.name[: LONGEST_NAME_PREFIX - len(suffix)] + suffix
            yield pod_from(job, _indexed_template(tally, index), finalizers=finalizers, generateName=prefix)


def _may_start(tally: Tally, index: int) -> bool:
    """With a limit per index, each index backs off by itself."""
    if failed := tally.awaiting_retry.get(index):
        retry_at = finished_at(failed) + back_off(sum(tally.failures_at_index(failed)))
        if retry_at > tally.context.now:
            tally.context.recheck_at(tally.job.key, retry_at)
            return False
    return True


def _indexed_template(tally: Tally, index: int) -> Fields:
    template = tally.job.spec["template"]
    annotations = {COMPLETION_INDEX: str(index)}
    if tally.is_limited_per_index:
        failed = tally.awaiting_retry.get(index)
        counted, ignored = tally.failures_at_index(failed) if failed else (0, 0)
        annotations[FAILURE_COUNT] = str(counted)
        if ignored:
            annotations[IGNORED_FAILURE_COUNT] = str(ignored)

    spec = {**template["spec"], "hostname": f"{tally.job.name}-{index}"}
    for field in ("initContainers", "containers"):
        if field in spec:
            spec[field] = list(map(_with_index_variable, spec[field]))
    labelled = with_labels({**template, "spec": spec}, {COMPLETION_INDEX: str(index)})
    return with_metadata(labelled, "annotations", annotations)


def _with_index_variable(container: Fields) -> Fields:
    variables = container.get("env", [])
    if any(variable["name"] == _INDEX_VARIABLE["name"] for variable in variables):
        return container
    return {**container, "env": [*variables, _INDEX_VARIABLE]}
