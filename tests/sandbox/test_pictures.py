import pytest

from tests.sandbox.driver import DEPLOYMENT, MANIFESTS, words


@pytest.mark.parametrize("name", sorted(set(MANIFESTS) - {"broken.yaml"}))
def test_each_example_applies_and_comes_up_healthy(tab, name):
    regions = tab.apply(MANIFESTS[name])["regions"]

    assert "outcome success" in regions["outcome"]
    assert "attention" not in regions["picture"]
    assert "Nothing of yours" not in regions["picture"]


def test_system_objects_are_hidden_until_asked_for_but_the_learners_own_never_are(tab):
    tab.run("kubectl -n kube-system delete pods -l k8s-app=kube-dns")
    tab.run("kubectl -n kube-system run mine --image=nginx")

    assert "Pod mine" in tab.read("picture")
    assert "coredns" not in tab.read("picture")
    assert "Deployment coredns" in tab.read("picture", system="1")


def test_a_node_shows_what_its_pods_have_requested(tab):
    tab.apply(DEPLOYMENT)

    assert "worker-1 Ready CPU 0.25/2 Memory 0.25/4Gi web-" in tab.read("picture")


def test_a_service_tells_pods_that_get_traffic_from_those_that_do_not(tab):
    tab.apply(MANIFESTS["probes.yaml"])
    pod = tab.run("kubectl get pods -o jsonpath={.items[0].metadata.name}")
    tab.send("break", fault="fail-probes", target=f"default/{pod}/nginx")
    tab.send("skip", seconds=8)

    served, _, waiting = (
        tab.read("picture").partition("Where traffic goes")[2].partition("not ready: no traffic")
    )

    assert pod[-5:] in waiting
    assert pod[-5:] not in served
    assert "Running" in served


def test_a_hundred_pods_are_counted_by_status(tab):
    picture = tab.apply(DEPLOYMENT.replace("replicas: 3", "replicas: 100"))["regions"]["picture"]

    assert "Pending × 76" in words(picture)
    assert "Running × 24" in words(picture)


def test_only_the_latest_empty_replica_sets_are_drawn(tab):
    tab.apply(DEPLOYMENT)
    tab.run("for _ in 1 2 3 4 5; do kubectl rollout restart deploy/web; sleep 20; done")

    assert tab.read("picture").count("ReplicaSet") == 4
    assert "and 2 more" in tab.read("picture")


def test_objects_that_own_each_other_are_still_drawn(tab):
    tab.run(
        """for name in a b; do kubectl create configmap $name; done
        own() { kubectl patch cm $1 -p '{"metadata": {"ownerReferences": [{"apiVersion": "v1",
          "kind": "ConfigMap", "name": "'$2'",
          "uid": "'$(kubectl get cm $2 -o jsonpath={.metadata.uid})'"}]}}'; }
        own a b; own b a"""
    )

    picture = tab.send("look")["regions"]["picture"]
    assert "ConfigMap a ConfigMap b" in words(picture)
    assert 'class="children"' in picture
