"""What kubectl reads on its own account, while it waits or completes a word, takes its user's rights too."""

import pytest

from simulator import Cluster
from simulator.tools.kubectl import complete


@pytest.fixture
def cluster():
    cluster = Cluster(addons=False)
    cluster.run("kubectl run web --image=busybox:1.36 -- sleep 9999; sleep 10")
    return cluster


def grant(cluster, verbs, resources):
    name = f"{verbs}-{resources}".replace(",", "-").replace("/", "-")
    result = cluster.run(
        f"kubectl create clusterrole {name} --verb={verbs} --resource={resources} &&"
        f"kubectl create clusterrolebinding {name} --clusterrole={name} --user=jane"
    )
    assert result.exit_code == 0, result.stderr


@pytest.mark.parametrize(
    ("verbs", "is_left"),
    [
        pytest.param("delete", True, id="it cannot see the Pod go"),
        pytest.param("delete,get", False, id="by getting it"),
        pytest.param("delete,list", False, id="by listing it"),
    ],
)
def test_delete_waits_only_for_an_object_that_its_user_may_read(cluster, verbs, is_left):
    grant(cluster, verbs, "pods")

    assert cluster.run("kubectl delete pod web --as=jane").exit_code == 0
    assert ("Terminating" in cluster.run("kubectl get pods").stdout) == is_left


def test_drain_stops_at_a_pod_whose_daemon_set_its_user_may_not_get():
    cluster = Cluster()
    grant(cluster, "get,list,patch", "nodes,pods")

    result = cluster.run("kubectl drain worker-1 --ignore-daemonsets --as=jane")

    assert result.exit_code == 1
    assert 'cannot delete daemonsets.apps "kube-proxy" is forbidden' in result.stderr


def test_tab_offers_only_the_names_that_the_user_may_list(cluster):
    def offered():
        return complete(cluster.world.tools, cluster.world.terminal.files, "kubectl --as=jane get pods w")

    assert offered() == []
    grant(cluster, "list", "pods")
    assert offered() == ["web"]
