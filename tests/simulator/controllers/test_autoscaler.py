import pytest

from simulator.controllers.autoscaler.arithmetic import Sample, cautious_replicas, desired_replicas
from tests.simulator.controllers.workloads import NGINX, Harness, manifest, script, template, workload

KIND = "HorizontalPodAutoscaler"
REQUEST = {"resources": {"requests": {"cpu": "100m"}}}
BUSY = script("while true; do :; done") | REQUEST
IDLE = NGINX | REQUEST


def autoscaled(container, replicas, wait, **spec):
    target = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "web"}
    autoscaler = manifest("autoscaling/v2", KIND, scaleTargetRef=target, **{"maxReplicas": 10, **spec})
    return Harness(
        workload("Deployment", replicas=replicas, template=template(container)),
        autoscaler,
        wait=wait,
        addons=True,
    )


def new_sizes(harness):
    return [int(message.split()[2].rstrip(";")) for message in harness.events("SuccessfulRescale")]


@pytest.mark.parametrize(
    ("current", "observed", "target", "expected"),
    [
        pytest.param(4, 90, 60, 6, id="in proportion"),
        pytest.param(3, 70, 50, 5, id="rounded up"),
        pytest.param(4, 20, 60, 2, id="downwards"),
        pytest.param(4, 65, 60, 4, id="within the tolerance"),
    ],
)
def test_desired_replicas(current, observed, target, expected):
    assert desired_replicas(current, observed, target) == expected


@pytest.mark.parametrize(
    ("used", "unready", "missing", "expected"),
    [
        pytest.param(90, 2, 0, 4, id="starting Pods will take the load"),
        pytest.param(200, 2, 0, 8, id="even they will not be enough"),
        pytest.param(10, 0, 2, 4, id="unmeasured Pods may be busy"),
        pytest.param(10, 2, 0, 1, id="unready Pods do not hold back a scale-down"),
    ],
)
def test_pods_that_cannot_be_measured_speak_against_a_change(used, unready, missing, expected):
    ready = [Sample(used, 100)] * 2

    assert (
        cautious_replicas(4, 50, ready, [Sample(0, 100)] * unready, [Sample(100, 100)] * missing) == expected
    )


def test_load_at_most_doubles_the_replicas_at_each_step_up_to_the_maximum():
    harness = autoscaled(BUSY, replicas=1, wait=180)

    assert new_sizes(harness) == [4, 8, 10]
    assert harness.conditions(KIND)["ScalingLimited"] == "TooManyReplicas"


def test_scaling_down_waits_five_minutes():
    harness = autoscaled(IDLE, replicas=3, wait=290)
    assert harness.conditions(KIND)["AbleToScale"] == "ScaleDownStabilized"

    harness.wait(45)

    assert new_sizes(harness) == [1]


def test_a_policy_limits_the_rate_of_change():
    rules = {"stabilizationWindowSeconds": 0, "policies": [{"type": "Pods", "value": 1, "periodSeconds": 60}]}

    harness = autoscaled(IDLE, replicas=5, wait=110, behavior={"scaleDown": rules})

    assert new_sizes(harness) == [4, 3]


def test_utilisation_needs_a_request():
    harness = autoscaled(NGINX, replicas=1, wait=60)

    assert harness.conditions(KIND)["ScalingActive"] == "FailedGetResourceMetric"
    assert (
        "missing request for cpu in container main" in harness.get(KIND).condition("ScalingActive")["message"]
    )


def test_an_autoscaler_sleeps_until_its_inputs_change():
    harness = autoscaled(IDLE, replicas=1, wait=600)
    harness.wait(10**6)
    assert harness.cluster.world.engine.steps < 100

    harness.cluster.world.nodes.faults.set_load(harness.active_pods()[0], "main", cpu=200)
    harness.wait(30)

    assert new_sizes(harness) == [3]
