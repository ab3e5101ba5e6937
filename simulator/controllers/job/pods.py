"""Starts and stops a Job's Pods, so that as many run as it needs and may have."""

from collections.abc import Iterator
from itertools import islice

from simulator.api.identity import LONGEST_NAME_PREFIX
from simulator.api.resource import Fields, Resource, dig
from simulator.api.workloads import with_labels, with_metadata
from simulator.controllers.job.failures import back_off, finished_at
from simulator.controllers.job.indexes import COMPLETION_INDEX, index_of
from simulator.controllers.job.progress import FAILURE_COUNT, IGNORED_FAILURE_COUNT, TRACKING, Progress
from simulator.controllers.job.verdicts import FAILURE, Verdict
from simulator.controllers.pod_control import BATCH, create_pod, delete_pod, pod_from, seniority, usefulness
from simulator.engine import Reason, reason

_INDEX_VARIABLE = {
    "name": "JOB_COMPLETION_INDEX",
    "valueFrom": {"fieldRef": {"fieldPath": f"metadata.labels['{COMPLETION_INDEX}']"}},
}


def stop_pods(progress: Progress, verdict: Verdict) -> None:
    """The Pods that a failing Job stops count as failed too."""
    if verdict.type == FAILURE:
        progress.new_failures += [pod for pod in progress.active if TRACKING in pod.finalizers]
    _delete(progress, progress.active, verdict.why)


def manage_pods(progress: Progress) -> None:
    """Upstream: manageJob."""
    wanted = _wanted(progress)
    if surplus := _surplus(progress, wanted):
        for pod in surplus:
            progress.untrack(pod)
        why = reason("job.too-many-pods", wanted=wanted, found=len(progress.active))
        _delete(progress, surplus, reason("job.suspended") if progress.is_suspended else why)
        return

    found = len(progress.active) + (len(progress.terminating) if progress.waits_for_termination else 0)
    if found >= wanted:
        return
    context, job = progress.context, progress.job
    if not progress.is_limited_per_index and (retry_at := progress.retry_at()) > context.now:
        context.recheck_at(job.key, retry_at)
        return
    why = reason(
        "job.too-few-pods", wanted=wanted, found=found, succeeded=progress.succeeded, failed=progress.failed
    )
    for body in islice(_pod_bodies(progress, wanted - found), BATCH):
        progress.active.append(create_pod(context, job, body, why))


def _wanted(progress: Progress) -> int:
    parallelism: int = progress.job.spec["parallelism"]
    if progress.is_suspended:
        return 0
    if progress.completions is None:
        return len(progress.active) if progress.succeeded else parallelism
    return max(min(progress.completions - progress.succeeded, parallelism), 0)


def _surplus(progress: Progress, wanted: int) -> list[Resource]:
    """Pods whose index is taken or out of range, and then the least useful of any that are left over."""
    if not progress.is_indexed and len(progress.active) <= wanted:
        return []
    now = progress.context.now
    kept: dict[object, Resource] = {}
    for pod in sorted(progress.active, key=lambda pod: (usefulness(pod), seniority(pod, now)), reverse=True):
        if len(kept) < wanted and progress.has_valid_index(pod):
            kept.setdefault(index_of(pod) if progress.is_indexed else pod.key, pod)
    keys = {pod.key for pod in kept.values()}
    return [pod for pod in progress.active if pod.key not in keys]


def _delete(progress: Progress, pods: list[Resource], why: Reason) -> None:
    for pod in pods:
        delete_pod(progress.context, progress.job, pod, why)
    keys = {pod.key for pod in pods}
    progress.active = [pod for pod in progress.active if pod.key not in keys]
    progress.terminating += pods


def _pod_bodies(progress: Progress, count: int) -> Iterator[Fields]:
    job, template = progress.job, progress.job.spec["template"]
    finalizers = list(dict.fromkeys([*dig(template, "metadata", "finalizers", default=()), TRACKING]))
    if not progress.is_indexed:
        yield from (pod_from(job, template, finalizers=finalizers) for _ in range(count))
        return

    running = progress.active + (progress.terminating if progress.waits_for_termination else [])
    taken = progress.completed_indexes | progress.failed_indexes | set(map(index_of, running))
    for index in islice((index for index in range(progress.completions or 0) if index not in taken), count):
        if _may_start(progress, index):
            suffix = f"-{index}-"
            prefix = job.name[: LONGEST_NAME_PREFIX - len(suffix)] + suffix
            yield pod_from(
                job, _indexed_template(progress, index), finalizers=finalizers, generateName=prefix
            )


def _may_start(progress: Progress, index: int) -> bool:
    """With a limit per index, each index backs off by itself."""
    if failed := progress.awaiting_retry.get(index):
        retry_at = finished_at(failed) + back_off(sum(progress.failures_at_index(failed)))
        if retry_at > progress.context.now:
            progress.context.recheck_at(progress.job.key, retry_at)
            return False
    return True


def _indexed_template(progress: Progress, index: int) -> Fields:
    template = progress.job.spec["template"]
    annotations = {COMPLETION_INDEX: str(index)}
    if progress.is_limited_per_index:
        failed = progress.awaiting_retry.get(index)
        counted, ignored = progress.failures_at_index(failed) if failed else (0, 0)
        annotations[FAILURE_COUNT] = str(counted)
        if ignored:
            annotations[IGNORED_FAILURE_COUNT] = str(ignored)

    spec = {**template["spec"], "hostname": f"{progress.job.name}-{index}"}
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
