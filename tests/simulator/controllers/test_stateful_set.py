import pytest

from tests.simulator.controllers.workloads import BROKEN, Harness, template, workload

CLAIM = {
    "metadata": {"name": "data"},
    "spec": {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}},
}


def stateful_set(**spec):
    return workload("StatefulSet", **{"serviceName": "web", "replicas": 3, **spec})


@pytest.mark.parametrize(
    ("policy", "expected"), [("OrderedReady", ["web-0"]), ("Parallel", ["web-0", "web-1", "web-2"])]
)
def test_only_ordered_ready_waits_for_each_pod(policy, expected):
    harness = Harness(stateful_set(podManagementPolicy=policy, template=template(BROKEN)))

    assert harness.names("Pod") == expected


def test_pods_start_from_the_first_ordinal_and_stop_from_the_last():
    harness = Harness(stateful_set(ordinals={"start": 9}), wait=20)

    harness.patch("sts/web", replicas=0, wait=20)

    assert [change.resource.name for change in harness.created("Pod")] == ["web-9", "web-10", "web-11"]
    assert [message.split()[2] for message in harness.events("SuccessfulDelete")] == [
        "web-11",
        "web-10",
        "web-9",
    ]


def test_pods_below_the_partition_keep_the_old_template_even_when_deleted():
    harness = Harness(stateful_set(updateStrategy={"rollingUpdate": {"partition": 1}}), wait=20)
    harness.set_image("sts", "nginx:1.28", wait=20)

    harness.run("kubectl delete pod web-0", wait=10)

    assert harness.images() == ["nginx:1.27", "nginx:1.28", "nginx:1.28"]


def test_a_broken_pod_blocks_the_rollback_until_it_is_deleted():
    harness = Harness(stateful_set(), wait=20)
    harness.set_image("sts", "nginx:nope", wait=20)
    harness.set_image("sts", "nginx:1.27", wait=60)
    assert harness.images() == ["nginx:1.27", "nginx:1.27", "nginx:nope"]

    harness.run("kubectl delete pod web-2", wait=10)

    assert harness.images() == ["nginx:1.27"] * 3


@pytest.mark.parametrize(
    ("when_scaled", "when_deleted", "after_scaling", "after_deletion"),
    [
        ("Retain", "Retain", ["data-web-0", "data-web-1"], ["data-web-0", "data-web-1"]),
        ("Delete", "Retain", ["data-web-0"], ["data-web-0"]),
        ("Retain", "Delete", ["data-web-0", "data-web-1"], []),
        ("Delete", "Delete", ["data-web-0"], []),
    ],
)
def test_claims_follow_the_retention_policy(when_scaled, when_deleted, after_scaling, after_deletion):
    policy = {"whenScaled": when_scaled, "whenDeleted": when_deleted}
    harness = Harness(
        stateful_set(replicas=2, volumeClaimTemplates=[CLAIM], persistentVolumeClaimRetentionPolicy=policy),
        wait=30,
    )

    harness.patch("sts/web", replicas=1, wait=10)
    assert harness.names("PersistentVolumeClaim") == after_scaling
    harness.run("kubectl delete sts web", wait=10)

    assert harness.names("PersistentVolumeClaim") == after_deletion


@pytest.mark.parametrize(("limit", "kept"), [(0, 1), (1, 2), pytest.param(-1, 3, id="negative keeps all")])
def test_the_history_limit_counts_revisions_that_are_not_in_use(limit, kept):
    harness = Harness(stateful_set(replicas=1, revisionHistoryLimit=limit))

    harness.set_image("sts", "nginx:1.28", wait=10)
    harness.set_image("sts", "nginx:1.26", wait=10)

    assert len(harness.all("ControllerRevision")) == kept
