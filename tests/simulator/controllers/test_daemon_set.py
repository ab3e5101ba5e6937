import pytest

from simulator.api.pods import is_active, is_ready
from simulator.api.workloads import revision_number
from tests.simulator.controllers.workloads import Harness, template, workload

WORKERS = ["worker-1", "worker-2", "worker-3"]


def nodes(harness):
    return sorted(pod.spec["nodeName"] for pod in harness.active_pods())


@pytest.mark.parametrize(
    ("spec", "expected"),
    [
        pytest.param({}, WORKERS, id="not on the tainted control plane"),
        pytest.param(
            {"tolerations": [{"operator": "Exists"}]}, ["control-plane", *WORKERS], id="tolerating all"
        ),
        pytest.param(
            {"nodeSelector": {"topology.kubernetes.io/zone": "zone-b"}}, ["worker-3"], id="selecting"
        ),
    ],
)
def test_one_pod_runs_on_each_node_that_suits(spec, expected):
    assert nodes(Harness(workload("DaemonSet", template=template(**spec)))) == expected


def test_a_no_schedule_taint_lets_the_pod_stay_and_a_no_execute_taint_does_not():
    harness = Harness(workload("DaemonSet"))

    harness.run(
        "kubectl taint node worker-1 a=b:NoSchedule && kubectl taint node worker-2 a=b:NoExecute", wait=5
    )

    assert nodes(harness) == ["worker-1", "worker-3"]
    status = harness.get("DaemonSet").status
    assert (status["desiredNumberScheduled"], status["numberMisscheduled"]) == (1, 1)


@pytest.mark.parametrize(("surge", "unavailable"), [(0, 1), (0, 2), (1, 0), (2, 0)])
def test_a_rolling_update_uses_its_limits_and_stays_within_them(surge, unavailable):
    strategy = {"rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}}
    harness = Harness(workload("DaemonSet", updateStrategy=strategy))
    start = len(list(harness.pod_history()))

    harness.set_image("ds", "nginx:1.28", wait=30)

    steps = [list(filter(is_active, pods)) for pods in harness.pod_history()][start:]
    assert max(map(len, steps)) == 3 + surge
    assert min(sum(map(is_ready, pods)) for pods in steps) == 3 - unavailable
    assert harness.images() == ["nginx:1.28"] * 3


def test_on_delete_keeps_the_revisions_that_pods_still_use():
    harness = Harness(workload("DaemonSet", updateStrategy={"type": "OnDelete"}, revisionHistoryLimit=0))

    harness.set_image("ds", "nginx:1.26")
    harness.set_image("ds", "nginx:1.28", wait=10)

    assert harness.images() == ["nginx:1.27"] * 3
    assert sorted(map(revision_number, harness.all("ControllerRevision"))) == [1, 3]


def test_a_pod_that_the_kubelet_rejects_is_retried_ever_more_slowly():
    greedy = {"image": "nginx:1.27", "resources": {"requests": {"cpu": "9"}}}

    harness = Harness(workload("DaemonSet", template=template(greedy, nodeName="worker-1")), wait=100)

    assert 5 <= len(harness.created("Pod")) <= 9
