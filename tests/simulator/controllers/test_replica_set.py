import pytest

from tests.simulator.controllers.workloads import Harness, manifest, template, workload

BARE_POD = {
    "apiVersion": "v1",
    "kind": "Pod",
    **template(),
    "metadata": {"name": "bare", "labels": {"app": "web"}},
}


@pytest.mark.parametrize(
    "owner",
    [
        pytest.param(workload("ReplicaSet", replicas=2), id="ReplicaSet"),
        pytest.param(
            manifest("v1", "ReplicationController", replicas=2, template=template()),
            id="ReplicationController",
        ),
    ],
)
def test_a_deleted_pod_is_replaced(owner):
    harness = Harness(owner)
    victim, survivor = harness.names("Pod")

    harness.run(f"kubectl delete pod {victim}", wait=5)

    assert victim not in harness.names("Pod")
    assert survivor in harness.names("Pod")
    assert harness.get(owner["kind"]).status == {
        "replicas": 2,
        "fullyLabeledReplicas": 2,
        "readyReplicas": 2,
        "availableReplicas": 2,
        "observedGeneration": 1,
    }


def test_a_matching_pod_is_adopted_and_a_relabelled_one_released():
    harness = Harness(BARE_POD, workload("ReplicaSet", replicas=1))
    assert [(pod.name, pod.controller["name"]) for pod in harness.all("Pod")] == [("bare", "web")]

    harness.run("kubectl label pod bare app=other --overwrite")

    assert harness.get("Pod", "bare").owners == []
    assert len(harness.active_pods()) == 2


def test_scaling_down_takes_unready_pods_then_cheap_ones_then_young_ones():
    harness = Harness(workload("ReplicaSet", replicas=2), wait=600)
    cheap, old = harness.names("Pod")
    harness.run(f"kubectl annotate pod {cheap} controller.kubernetes.io/pod-deletion-cost=-5")
    harness.patch("rs/web", replicas=3, wait=10)
    (young,) = set(harness.names("Pod")) - {cheap, old}
    harness.patch("rs/web", replicas=4)
    (unready,) = set(harness.names("Pod")) - {cheap, old, young}

    harness.patch("rs/web", replicas=0)

    assert harness.events("SuccessfulDelete") == [
        f"Deleted pod: {name}" for name in (unready, cheap, young, old)
    ]


def test_ready_pods_are_available_only_after_min_ready_seconds():
    harness = Harness(workload("ReplicaSet", replicas=1, minReadySeconds=30), wait=20)
    assert "availableReplicas" not in harness.get("ReplicaSet").status

    harness.wait(20)

    assert harness.get("ReplicaSet").status["availableReplicas"] == 1


def test_a_refused_pod_is_reported_and_retried():
    harness = Harness(manifest("v1", "ResourceQuota", hard={"pods": "1"}))
    harness.apply(workload("ReplicaSet", replicas=3), wait=5)
    assert harness.conditions("ReplicaSet") == {"ReplicaFailure": "FailedCreate"}

    harness.run("kubectl delete quota web", wait=1000)

    assert harness.conditions("ReplicaSet") == {}
    assert len(harness.active_pods()) == 3


def test_an_absurd_number_of_replicas_leaves_a_cluster_that_works():
    harness = Harness(workload("ReplicaSet", replicas=0))
    cluster = harness.cluster

    cluster.run("kubectl scale rs web --replicas=100000")

    assert cluster.store.count("Pod") <= 1000
    assert cluster.run("kubectl get rs -o name").stdout == "replicaset.apps/web\n"
