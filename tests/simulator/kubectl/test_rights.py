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


@pytest.mark.parametrize(
    "change",
    [
        "kubectl --user=kubernetes-admin delete serviceaccount robot",
        "kubectl config set-context --current --namespace=kube-system",
        "rm ~/.kube/config",
    ],
)
def test_a_watch_keeps_the_user_and_namespace_with_which_it_was_opened(cluster, change):
    cluster.run(
        "kubectl create serviceaccount robot;"
        "kubectl create rolebinding robot --clusterrole=view --serviceaccount=default:robot;"
        "kubectl config set-credentials robot --token=$(kubectl create token robot);"
        "kubectl config set-context --current --user=robot"
    )
    cluster.enter("kubectl get configmaps --watch-only -o name > seen.txt 2>&1")
    assert cluster.run_beside(change).exit_code == 0
    cluster = Cluster.load(cluster.dump())

    cluster.run_beside("kubectl --user=kubernetes-admin -n default create configmap late")

    assert cluster.run("cat seen.txt").stdout == "configmap/late\n"


def test_input_does_not_reach_a_container_to_which_its_user_may_not_attach(cluster):
    grant(cluster, "create,get", "pods")
    grant(cluster, "get", "pods/log")

    result = cluster.run(
        "echo typed | kubectl run reader -i --restart=Never --image=busybox:1.36 --as=jane"
        " -- sh -c 'timeout 5 cat; echo done'"
    )

    assert result.stdout == "done\n"
    assert "falling back to streaming logs" in result.stderr
