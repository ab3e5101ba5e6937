import math

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from simulator import Cluster
from simulator.api.pods import is_active, is_ready
from simulator.api.workloads import revision_number
from simulator.controllers.deployment.bounds import rollout_bounds
from tests.simulator.controllers.workloads import Harness, workload

limits = st.integers(0, 4) | st.sampled_from(["0%", "10%", "25%", "50%", "100%"])
images = st.sampled_from(["nginx:1.26", "nginx:1.27", "nginx:1.28", "nginx:nope"])


def rolling(surge, unavailable):
    return {"type": "RollingUpdate", "rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}}


def resolve(limit, replicas, rounding):
    return limit if isinstance(limit, int) else rounding(int(limit[:-1]) * replicas / 100)


def sizes(harness):
    return [item.spec["replicas"] for item in sorted(harness.all("ReplicaSet"), key=revision_number)]


@pytest.mark.parametrize(
    ("replicas", "surge", "unavailable", "expected"),
    [
        pytest.param(10, "25%", "25%", (13, 8), id="surge rounds up and unavailability down"),
        pytest.param(3, 0, "10%", (3, 2), id="one Pod may go when both come to zero"),
        pytest.param(2, 1, 5, (3, 0), id="no more can be unavailable than are wanted"),
    ],
)
def test_rollout_bounds(replicas, surge, unavailable, expected):
    assert rollout_bounds({"replicas": replicas, "strategy": rolling(surge, unavailable)}) == expected


@settings(max_examples=30, derandomize=True, deadline=None)
@given(
    replicas=st.integers(1, 7),
    surge=limits,
    unavailable=limits,
    min_ready=st.sampled_from([0, 3]),
    changes=st.lists(st.tuples(images, st.integers(0, 5)), min_size=1, max_size=3),
)
def test_a_rolling_update_stays_within_its_limits_at_every_step(
    replicas, surge, unavailable, min_ready, changes
):
    assume(surge not in (0, "0%") or unavailable not in (0, "0%"))
    extra, missing = resolve(surge, replicas, math.ceil), resolve(unavailable, replicas, math.floor)
    harness = Harness(
        workload(
            "Deployment", replicas=replicas, minReadySeconds=min_ready, strategy=rolling(surge, unavailable)
        )
    )
    start = len(list(harness.pod_history()))

    for image, pause in changes:
        harness.set_image("deploy", image, wait=pause)
    harness.set_image("deploy", "nginx:1.25", wait=120)

    for pods in list(harness.pod_history())[start:]:
        active = list(filter(is_active, pods))
        assert len(active) <= replicas + extra
        assert sum(map(is_ready, active)) >= replicas - (missing if extra else max(missing, 1))
    assert harness.images() == ["nginx:1.25"] * replicas


@settings(max_examples=6, derandomize=True, deadline=None)
@given(moment=st.integers(0, 8))
def test_saving_and_loading_in_mid_rollout_changes_nothing(moment):
    harness = Harness(workload("Deployment", replicas=4))
    harness.set_image("deploy", "nginx:1.28", wait=moment)
    copy = Cluster.load(harness.cluster.dump())

    line = "sleep 60; kubectl get deploy,rs,pods,events -o json"

    assert copy.run(line).stdout == harness.run(line)


def test_recreate_never_runs_two_templates_at_once():
    harness = Harness(workload("Deployment", replicas=3, strategy={"type": "Recreate"}))

    harness.set_image("deploy", "nginx:1.28", wait=20)

    for pods in harness.pod_history():
        running = [pod for pod in pods if pod.status["phase"] in ("Pending", "Running")]
        assert len({pod.labels["pod-template-hash"] for pod in running}) <= 1
    assert harness.images() == ["nginx:1.28"] * 3


def test_scaling_a_stuck_rollout_is_shared_in_proportion():
    harness = Harness(workload("Deployment", replicas=10, strategy=rolling(3, 2)))
    harness.set_image("deploy", "nginx:nope", wait=10)
    assert sizes(harness) == [8, 5]

    harness.patch("deploy/web", replicas=15)

    assert sizes(harness) == [11, 7]


def test_a_rollout_that_makes_no_progress_times_out_but_not_while_paused():
    harness = Harness(workload("Deployment", replicas=1, progressDeadlineSeconds=60))
    harness.set_image("deploy", "nginx:nope", wait=30)
    harness.patch("deploy/web", paused=True, wait=100)
    assert harness.conditions("Deployment")["Progressing"] == "DeploymentPaused"

    harness.patch("deploy/web", paused=False, wait=59)
    assert harness.conditions("Deployment")["Progressing"] == "DeploymentResumed"
    harness.wait(3)

    assert harness.conditions("Deployment") == {
        "Available": "MinimumReplicasAvailable",
        "Progressing": "ProgressDeadlineExceeded",
    }


def test_a_paused_deployment_scales_but_does_not_roll():
    harness = Harness(workload("Deployment", replicas=1))
    harness.patch("deploy/web", paused=True)
    harness.set_image("deploy", "nginx:1.28")

    harness.patch("deploy/web", replicas=2, wait=5)

    assert harness.images() == ["nginx:1.27"] * 2


def test_a_template_that_comes_back_reuses_its_replica_set_and_history_is_limited():
    harness = Harness(workload("Deployment", replicas=1, revisionHistoryLimit=1))
    (first,) = harness.names("ReplicaSet")
    harness.set_image("deploy", "nginx:1.28", wait=10)
    harness.set_image("deploy", "nginx:1.27", wait=10)
    assert (
        revision_number(harness.get("ReplicaSet", first)) == revision_number(harness.get("Deployment")) == 3
    )

    harness.set_image("deploy", "nginx:1.26", wait=10)

    assert sorted(map(revision_number, harness.all("ReplicaSet"))) == [3, 4]
