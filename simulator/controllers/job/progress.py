"""How a Job stands during one pass: what its status has counted, and the Pods that ended since."""

from itertools import chain, islice

from simulator.api.pods import is_active, is_finished, is_ready
from simulator.api.resource import Resource
from simulator.api.workloads import annotated_number
from simulator.controllers.framework import Context, memory_slot
from simulator.controllers.job.failures import back_off, finished_at, match_failure_policy
from simulator.controllers.job.indexes import index_of, parse_intervals
from simulator.controllers.ownership import OBJECTS_PER_STEP, claim
from simulator.engine import reason

# A Pod keeps this finalizer until its Job has counted it, so each counts once even if it is deleted.
TRACKING = "batch.kubernetes.io/job-tracking"
FAILURE_COUNT = "batch.kubernetes.io/job-index-failure-count"
IGNORED_FAILURE_COUNT = "batch.kubernetes.io/job-index-ignored-failure-count"
# Far more than a practice cluster can run. Only a status written by hand could list so many.
MOST_INDEXES = 100_000


class Progress:
    def __init__(self, context: Context, job: Resource) -> None:
        self.context = context
        self.job = job
        self.completions: int | None = job.spec.get("completions")
        self.is_suspended: bool = job.spec["suspend"]
        self.is_indexed: bool = job.spec["completionMode"] == "Indexed"
        self.is_limited_per_index = "backoffLimitPerIndex" in job.spec
        self.waits_for_termination: bool = job.spec["podReplacementPolicy"] == "Failed"

        pods = claim(context, job, "Pod")
        context.engine.spend(len(pods) // OBJECTS_PER_STEP)
        self.active = list(filter(is_active, pods))
        self.terminating = [pod for pod in pods if pod.is_terminating and not is_finished(pod)]
        self.tracked = [pod for pod in pods if TRACKING in pod.finalizers]
        countable = list(filter(self.has_valid_index, self.tracked))
        self.new_successes = [pod for pod in countable if pod.status.get("phase") == "Succeeded"]
        self.new_failures = list(filter(self._has_failed, countable))
        self.counted_failures: int = job.status.get("failed", 0)

        self.completed_indexes = self._indexes("completedIndexes")
        self.failed_indexes = self._indexes("failedIndexes")
        self.succeeded: int = job.status.get("succeeded", 0) + len(self.new_successes)
        if self.is_indexed:
            self.completed_indexes.update(map(index_of, self.new_successes))
            self.succeeded = len(self.completed_indexes)
        # With a limit per index, a failed Pod stays uncounted until its successor takes over its count.
        self.awaiting_retry: dict[int, Resource] = {}
        if self.is_limited_per_index:
            self._sort_out_failed_indexes()

    @property
    def ready(self) -> int:
        return sum(map(is_ready, self.active))

    @property
    def failed(self) -> int:
        return self.counted_failures + sum(not self.is_ignored(pod) for pod in self.new_failures)

    def has_valid_index(self, pod: Resource) -> bool:
        return not self.is_indexed or 0 <= index_of(pod) < (self.completions or 0)

    def is_ignored(self, pod: Resource) -> bool:
        return match_failure_policy(self.job, pod).action == "Ignore"

    def failures_at_index(self, pod: Resource) -> tuple[int, int]:
        """Counted and ignored ones, up to and including this Pod."""
        counted = annotated_number(pod, FAILURE_COUNT) or 0
        ignored = annotated_number(pod, IGNORED_FAILURE_COUNT) or 0
        return (counted, ignored + 1) if self.is_ignored(pod) else (counted + 1, ignored)

    def retry_at(self) -> float:
        """The delay grows with each failure since the last success."""
        _, failures, last_failure = self._streak()
        return last_failure + back_off(failures)

    def untrack(self, pod: Resource) -> None:
        """For a Pod that the Job itself stops, which is no failure."""
        self.context.remove_finalizer(pod, TRACKING, reason("job.pod-not-counted"))

    def count_finished(self, *, is_over: bool) -> None:
        """Add the Pods that ended to the counts and let them go, as also all others once the Job is over."""
        self.context.memory[memory_slot(self.job.key)] = list(self._streak())
        failures = {pod.key for pod in self.new_failures}
        held = set() if is_over else {pod.key for pod in self.awaiting_retry.values()}
        for pod in self.tracked:
            if pod.key not in held and (is_over or is_finished(pod) or self._has_failed(pod)):
                self.counted_failures += pod.key in failures and not self.is_ignored(pod)
                self.context.remove_finalizer(pod, TRACKING, reason("job.pod-counted"))

    def _has_failed(self, pod: Resource) -> bool:
        phase = pod.status.get("phase")
        return phase == "Failed" or (
            pod.is_terminating and phase != "Succeeded" and not self.waits_for_termination
        )

    def _indexes(self, field: str) -> set[int]:
        intervals = parse_intervals(self.job.status.get(field, ""), self.completions or 0)
        indexes = set(islice(chain.from_iterable(intervals), MOST_INDEXES))
        self.context.engine.spend(len(indexes) // 10)
        return indexes

    def _sort_out_failed_indexes(self) -> None:
        running = set(map(index_of, self.active))
        for pod in sorted(self.new_failures, key=lambda pod: sum(self.failures_at_index(pod))):
            index, (failures, _) = index_of(pod), self.failures_at_index(pod)
            if index in self.completed_indexes:
                continue
            if (
                failures > self.job.spec["backoffLimitPerIndex"]
                or match_failure_policy(self.job, pod).action == "FailIndex"
            ):
                self.failed_indexes.add(index)
                self.awaiting_retry.pop(index, None)
            elif index not in running and index not in self.failed_indexes:
                self.awaiting_retry[index] = pod

    def _streak(self) -> tuple[str, int, float]:
        """The Job's uid, its failures since the last success, and the time of the latest."""
        uid, failures, last_failure = self.context.memory.get(memory_slot(self.job.key), ("", 0, 0.0))
        ends = [finished_at(pod) for pod in self.new_failures]
        if self.new_successes:
            last_success = max(map(finished_at, self.new_successes))
            ends = [end for end in ends if end > last_success]
        if self.new_successes or uid != self.job.uid:
            failures, last_failure = 0, 0.0
        return self.job.uid, failures + len(ends), max([last_failure, *ends])
