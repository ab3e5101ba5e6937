from itertools import pairwise

import pytest

from simulator.api.pods import is_active
from tests.simulator.controllers.workloads import Harness, job

INDEXED = {"completionMode": "Indexed", "completions": 5, "parallelism": 5}
ONLY_1_FAILS = "test $JOB_COMPLETION_INDEX != 1"


def on_exit(action, code):
    return {"rules": [{"action": action, "onExitCodes": {"operator": "In", "values": [code]}}]}


@pytest.mark.parametrize(
    ("manifest", "outcome", "cause", "counts"),
    [
        pytest.param(
            job("true", completions=3), "Complete", "CompletionsReached", {"succeeded": 3}, id="completions"
        ),
        pytest.param(
            job("true", parallelism=2), "Complete", "CompletionsReached", {"succeeded": 2}, id="work queue"
        ),
        pytest.param(
            job("false", backoffLimit=2), "Failed", "BackoffLimitExceeded", {"failed": 3}, id="a Pod a try"
        ),
        pytest.param(
            job("false", "OnFailure", backoffLimit=2),
            "Failed",
            "BackoffLimitExceeded",
            {"failed": 1},
            id="restarts in one Pod",
        ),
        pytest.param(
            job("sleep 600", activeDeadlineSeconds=20),
            "Failed",
            "DeadlineExceeded",
            {"failed": 1},
            id="deadline",
        ),
        pytest.param(
            job("exit 42", podFailurePolicy=on_exit("FailJob", 42)),
            "Failed",
            "PodFailurePolicy",
            {"failed": 1},
            id="fatal exit code",
        ),
        pytest.param(
            job(ONLY_1_FAILS, backoffLimitPerIndex=1, **INDEXED),
            "Failed",
            "FailedIndexes",
            {"succeeded": 4, "failed": 2, "completedIndexes": "0,2-4", "failedIndexes": "1"},
            id="one index fails",
        ),
        pytest.param(
            job(ONLY_1_FAILS, backoffLimitPerIndex=9, podFailurePolicy=on_exit("FailIndex", 1), **INDEXED),
            "Failed",
            "FailedIndexes",
            {"succeeded": 4, "failed": 1, "completedIndexes": "0,2-4", "failedIndexes": "1"},
            id="an index is given up at once",
        ),
        pytest.param(
            job(
                f"{ONLY_1_FAILS} && sleep 600; true",
                successPolicy={"rules": [{"succeededIndexes": "1"}]},
                **INDEXED,
            ),
            "Complete",
            "SuccessPolicy",
            {"succeeded": 1, "completedIndexes": "1"},
            id="the leader succeeds",
        ),
    ],
)
def test_how_a_job_ends(manifest, outcome, cause, counts):
    harness = Harness(manifest, wait=120)

    status = harness.get("Job").status
    assert harness.conditions("Job")[outcome] == cause
    assert {
        name: status[name]
        for name in ("active", "succeeded", "failed", "completedIndexes", "failedIndexes")
        if name in status
    } == counts
    assert not any(pod.finalizers or is_active(pod) for pod in harness.all("Pod"))


def test_no_more_pods_run_than_parallelism_allows_or_completions_need():
    harness = Harness(job("sleep 5", completions=5, parallelism=2), wait=60)

    assert max(sum(map(is_active, pods)) for pods in harness.pod_history()) == 2
    assert len(harness.created("Pod")) == 5


def test_the_delay_between_tries_doubles():
    harness = Harness(job("false", backoffLimit=4), wait=300)

    gaps = [later.time - earlier.time for earlier, later in pairwise(harness.created("Pod"))]

    assert gaps == pytest.approx([10, 20, 40, 80], abs=3)


def test_an_ignored_failure_does_not_count_against_the_limit():
    harness = Harness(job("exit 7", backoffLimit=0, podFailurePolicy=on_exit("Ignore", 7)), wait=60)

    assert len(harness.created("Pod")) == 3
    assert "failed" not in harness.get("Job").status


@pytest.mark.parametrize(("policy", "pods"), [("TerminatingOrFailed", 2), ("Failed", 1)])
def test_the_replacement_policy_says_whether_to_wait_for_a_terminating_pod(policy, pods):
    harness = Harness(job("sleep 600", podReplacementPolicy=policy))

    harness.run("kubectl delete pods --all --grace-period=60 --wait=false", wait=30)

    assert len(harness.all("Pod")) == pods


def test_suspension_stops_pods_without_failing_them_and_restarts_the_deadline():
    harness = Harness(job("sleep 20", activeDeadlineSeconds=30))
    harness.patch("job/web", suspend=True, wait=100)
    assert harness.all("Pod") == []

    harness.patch("job/web", suspend=False, wait=25)

    assert harness.get("Job").is_true("Complete")
    assert "failed" not in harness.get("Job").status


@pytest.mark.parametrize(("cascade", "left"), [("background", []), ("foreground", []), ("orphan", [[]])])
def test_deleting_a_job_takes_its_finalizer_off_its_pods(cascade, left):
    harness = Harness(job("sleep 600"))

    harness.run(f"kubectl delete job web --cascade={cascade}", wait=10)

    assert [pod.finalizers for pod in harness.all("Pod")] == left


def test_a_finished_job_is_deleted_with_its_pods_after_its_time_to_live():
    harness = Harness(job("true", ttlSecondsAfterFinished=60), wait=55)
    assert harness.names("Job") == ["web"]

    harness.wait(15)

    assert harness.all("Job") == harness.all("Pod") == []
