"""The commands that only checks have."""

import pytest

from sandbox.creating import prepare_cluster
from simulator import Cluster
from simulator.inspection import install_commands

WEB = """
kubectl create deployment web --image=docker.io/library/nginx:1.27.3
kubectl set resources deployment web --limits=cpu=0.5,memory=1Mi
kubectl set resources deployment web --limits=memory=64Mi
kubectl expose deployment web --port=80
sleep 60
kubectl run stray --image=nginx:1.27-alpine --labels=app=web
"""


def checking(script):
    cluster = prepare_cluster({}, script)
    install_commands(cluster)
    return cluster


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("pods-of deployment/web owner ready restarts=nginx", "deployment/web True 0\n"),
        ("pods-of deploy/web cpu memory memory-limit", "500 67108864 67108864\n"),
        ("pods-of deployment/web runs=nginx:1.27 runs=nginx:1.2 claim=/data", "True False None\n"),
        ("pods-of pod/stray name ready runs=nginx:1.27", "stray False False\n"),
        ("pods-of service/web owner", "deployment/web\n"),
        ("sleep 10; pods-of service/web owner", "pod/stray\ndeployment/web\n"),
        ("pods-of deployment/web -n kube-system || echo none", "none\n"),
        ("visitor -n kube-public -l a=b sh -c 'nc -z web.default 80 && echo open'", "open\n"),
    ],
)
def test_pods_are_found_by_what_they_belong_to(command, expected):
    assert checking(WEB).run(command).stdout == expected


@pytest.mark.parametrize(
    ("rule", "binding", "expected"),
    [
        ("--verb=create --resource=pods/eviction", "rolebinding", ["default create pods/eviction team"]),
        ("--verb=get --resource=secrets --resource-name=a", "clusterrolebinding", ["* get secrets team"]),
        ("--verb=get --resource=nodes", "clusterrolebinding", ["- get nodes team"]),
        ("--verb=get --resource=nodes", "rolebinding", []),
    ],
)
def test_rights_lists_only_what_was_added(rule, binding, expected):
    cluster = checking(
        f"kubectl create clusterrole r {rule}\nkubectl create {binding} r --clusterrole=r --group=team"
    )

    assert cluster.run("rights --as=mika --as-group=team").stdout.splitlines() == expected
    assert cluster.run("rights --as=mika").stdout == ""


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("inside deployment/web nginx printenv WHO", "server\n"),
        ("inside -n default deployment/web httpd printenv WHO", "helper\n"),
        ("pods-of deployment/web restarts=nginx restarts=busybox", "0 1\n"),
        ("inside deployment/web nginx; echo $?", "2\n"),
    ],
)
def test_a_container_is_found_by_its_image(command, expected):
    cluster = checking("""
kubectl create deployment web --image=busybox:1.36 --image=nginx:1.27
kubectl patch deployment web -p '
  spec: {template: {spec: {containers: [{name: busybox, args: [sleep, "60"]}]}}}'
kubectl set env deployment/web -c busybox WHO=helper
kubectl set env deployment/web -c nginx WHO=server
sleep 100
""")

    assert cluster.run(command).stdout == expected


def test_rights_spells_out_wildcards():
    cluster = checking("kubectl create rolebinding all --clusterrole=cluster-admin --user=mika")

    lines = cluster.run("rights").stdout.splitlines()

    assert {"default get pods/exec mika", "default delete deployments.apps mika"} <= set(lines)
    assert {line.split()[0] for line in lines} == {"default"}


def test_a_learner_does_not_have_them():
    assert Cluster.load(checking("").dump()).run("rights").exit_code == 127
