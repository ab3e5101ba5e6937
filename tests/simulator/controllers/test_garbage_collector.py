import json

from tests.simulator.controllers.workloads import Harness, manifest, script, template, workload


def config_map(name, *owners):
    references = [owner.as_controller() | {"controller": False} for owner in owners]
    return {
        "apiVersion": "v1",
        "kind": "ConfigMap",
        "metadata": {"name": name, "ownerReferences": references},
    }


def removals(harness):
    return [change.resource.kind for change in harness.trace if change.verb == "remove"]


def test_background_deletion_removes_the_owner_first():
    harness = Harness(workload("Deployment", replicas=1))

    harness.run("kubectl delete deploy web", wait=5)

    assert removals(harness) == ["Deployment", "ReplicaSet", "Pod"]


def test_foreground_deletion_removes_the_owner_last():
    harness = Harness(workload("Deployment", replicas=1, template=template(script("sleep 600"))))

    harness.run("kubectl delete deploy web --cascade=foreground")

    assert removals(harness) == ["Pod", "ReplicaSet", "Deployment"]


def test_orphan_deletion_leaves_dependents_without_an_owner():
    harness = Harness(workload("ReplicaSet", replicas=2))

    harness.run("kubectl delete rs web --cascade=orphan", wait=5)

    assert [pod.owners for pod in harness.active_pods()] == [[], []]


def test_an_object_lives_as_long_as_any_of_its_owners():
    harness = Harness(config_map("one"), config_map("two"))
    harness.apply(config_map("shared", harness.get("ConfigMap", "one"), harness.get("ConfigMap", "two")))

    harness.run("kubectl delete configmap one")
    assert [owner["name"] for owner in harness.get("ConfigMap", "shared").owners] == ["two"]
    harness.run("kubectl delete configmap two")

    assert harness.get("ConfigMap", "shared") is None


def test_a_namesake_of_the_owner_does_not_keep_an_object_alive():
    harness = Harness(config_map("owner"))
    dependent = config_map("dependent", harness.get("ConfigMap", "owner"))
    harness.run("kubectl delete configmap owner")

    harness.apply(config_map("owner"), dependent)

    assert harness.get("ConfigMap", "dependent") is None


def test_objects_that_own_each_other_can_be_deleted_in_the_foreground():
    harness = Harness(config_map("one"))
    harness.apply(config_map("two", harness.get("ConfigMap", "one")))
    harness.run(
        f"kubectl patch configmap one -p '{json.dumps(config_map('one', harness.get('ConfigMap', 'two')))}'"
    )

    harness.run("kubectl delete configmap one --cascade=foreground --wait=false")

    assert removals(harness) == ["ConfigMap", "ConfigMap"]


def test_deleting_a_definition_collects_what_its_objects_owned():
    version = {
        "name": "v1",
        "served": True,
        "storage": True,
        "schema": {"openAPIV3Schema": {"type": "object"}},
    }
    definition = manifest(
        "apiextensions.k8s.io/v1",
        "CustomResourceDefinition",
        "widgets.example.com",
        group="example.com",
        scope="Namespaced",
        names={"kind": "Widget", "plural": "widgets"},
        versions=[version],
    )
    harness = Harness(definition)
    harness.apply({"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "web"}})
    harness.apply(config_map("dependent", harness.get("Widget.example.com")))

    harness.run("kubectl delete crd widgets.example.com")

    assert harness.get("ConfigMap", "dependent") is None
