import pytest

from simulator.engine.clock import format_time
from tests.simulator.controllers.workloads import Harness, job, manifest


def cron_job(text="true", schedule="* * * * *", **spec):
    return manifest(
        "batch/v1",
        "CronJob",
        schedule=schedule,
        jobTemplate={"spec": job(text, backoffLimit=0)["spec"]},
        **spec,
    )


def scheduled_times(harness):
    return [
        change.resource.annotations["batch.kubernetes.io/cronjob-scheduled-timestamp"]
        for change in harness.created("Job")
    ]


@pytest.mark.parametrize(
    ("policy", "started", "running"), [("Allow", 3, 3), ("Forbid", 1, 1), ("Replace", 3, 1)]
)
def test_the_concurrency_policy_decides_what_happens_beside_a_running_job(policy, started, running):
    harness = Harness(cron_job("sleep 3600", concurrencyPolicy=policy), wait=180)

    assert len(harness.created("Job")) == started
    assert len(harness.all("Job")) == len(harness.get("CronJob").status["active"]) == running


@pytest.mark.parametrize(("text", "kept"), [("true", 3), ("false", 1)])
def test_only_the_latest_finished_jobs_are_kept(text, kept):
    harness = Harness(cron_job(text), wait=330)

    assert harness.names("Job") == [change.resource.name for change in harness.created("Job")][-kept:]


def test_the_schedule_is_read_in_the_time_zone():
    harness = Harness(cron_job(schedule="30 3 * * *", timeZone="Asia/Tokyo"), wait=86400)

    assert [time[10:] for time in scheduled_times(harness)] == ["T03:30:00+09:00"]
    assert [format_time(change.time)[10:] for change in harness.created("Job")] == ["T18:30:00Z"]


@pytest.mark.parametrize(("deadline", "made_up"), [({}, 1), ({"startingDeadlineSeconds": 60}, 0)])
def test_resuming_makes_up_for_the_last_missed_start_unless_it_is_too_late(deadline, made_up):
    harness = Harness(cron_job(schedule="0 * * * *", suspend=True, **deadline), wait=400 * 86400 + 1800)

    harness.patch("cronjob/web", suspend=False)

    assert scheduled_times(harness) == [format_time(harness.cluster.now // 3600 * 3600)] * made_up


def test_a_day_that_never_comes_starts_nothing():
    assert Harness(cron_job(schedule="0 0 30 2 *"), wait=10**9).all("Job") == []
