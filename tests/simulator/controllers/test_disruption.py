import pytest

from tests.simulator.controllers.workloads import Harness, manifest, template, workload


def budget(**spec):
    return manifest("policy/v1", "PodDisruptionBudget", selector={"matchLabels": {"app": "web"}}, **spec)


@pytest.mark.parametrize(
    ("spec", "needed", "allowed"),
    [
        ({"minAvailable": 4}, 4, 1),
        ({"minAvailable": 9}, 9, 0),
        ({"minAvailable": "50%"}, 3, 2),
        ({"maxUnavailable": 1}, 4, 1),
        ({"maxUnavailable": "30%"}, 3, 2),
    ],
)
def test_a_budget_allows_what_is_healthy_beyond_its_need_and_percentages_round_up(spec, needed, allowed):
    status = Harness(workload("Deployment", replicas=5), budget(**spec)).get("PodDisruptionBudget").status

    assert (status["expectedPods"], status["desiredHealthy"], status["disruptionsAllowed"]) == (
        5,
        needed,
        allowed,
    )


def test_a_deleted_pod_uses_up_the_budget_until_its_successor_is_ready():
    harness = Harness(workload("Deployment", replicas=2), budget(maxUnavailable=1))

    harness.run(f"kubectl delete pod {harness.names('Pod')[0]} --wait=false")
    assert harness.conditions("PodDisruptionBudget") == {"DisruptionAllowed": "InsufficientPods"}
    harness.wait(10)

    assert harness.conditions("PodDisruptionBudget") == {"DisruptionAllowed": "SufficientPods"}


def test_max_unavailable_cannot_be_worked_out_for_a_daemon_set():
    harness = Harness(workload("DaemonSet"), budget(maxUnavailable=1))

    assert harness.conditions("PodDisruptionBudget") == {"DisruptionAllowed": "SyncFailed"}


def test_a_custom_owner_is_as_large_as_the_field_that_its_definition_names():
    version = {
        "name": "v1",
        "served": True,
        "storage": True,
        "subresources": {"scale": {"specReplicasPath": ".spec.size", "statusReplicasPath": ".status.size"}},
        "schema": {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}},
    }
    definition = manifest(
        "apiextensions.k8s.io/v1",
        "CustomResourceDefinition",
        "herds.example.com",
        group="example.com",
        scope="Namespaced",
        names={"kind": "Herd", "plural": "herds"},
        versions=[version],
    )
    harness = Harness(definition)
    harness.apply(manifest("example.com/v1", "Herd", size=4, replicas=9))
    uid = harness.run("kubectl get herd web -o jsonpath={.metadata.uid}")
    owner = {"apiVersion": "example.com/v1", "kind": "Herd", "name": "web", "uid": uid, "controller": True}
    member = manifest("v1", "Pod", **template()["spec"])
    member["metadata"] |= {"labels": {"app": "web"}, "ownerReferences": [owner]}

    harness.apply(member, budget(maxUnavailable=1), wait=10)

    assert harness.get("PodDisruptionBudget").status["expectedPods"] == 4
