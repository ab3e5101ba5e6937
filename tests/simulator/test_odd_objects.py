"""Objects that are valid but odd neither crash a cluster nor hold it up."""

import json
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator import Cluster
from simulator.api.admission import size
from simulator.api.kinds import BUILT_IN
from simulator.api.schema.go_types import type_of
from simulator.diagnosis import diagnose
from simulator.engine.engine import STEP_LIMIT

WIDGET = {"apiVersion": "example.com/v1", "kind": "Widget", "metadata": {"name": "one"}}
ODD_SCALARS = {
    "string": ["", "x", "True", "Ready", "Failed", "main", "10.244.1.2", "0-2000000000"],
    "bool": [True, False],
    "int32": [0, -1, 2**31 - 1],
    "int64": [0, -1, 2**63 - 1],
    "quantity": ["0", "-1", "1e400"],
    "time": ["0001-01-01T00:00:00Z", "9999-12-31T23:59:59Z"],
}
WITH_STATUS = [
    "pod/solo",
    "pod/unplaced",
    "node/worker-1",
    "deployment/web",
    "statefulset/db",
    "daemonset/agent",
    "job/sum",
    "cronjob/report",
    "service/web",
    "ingress/web",
    "hpa/web",
    "pdb/web",
    "quota/room",
    "pvc/data",
    "namespace/default",
]


@cache
def _one_of_each():
    cluster = Cluster({"all.yaml": Path(__file__).with_name("one_of_each.yaml").read_text()}, addons=False)
    assert cluster.run("kubectl apply -f all.yaml && sleep 10").exit_code == 0
    return cluster.dump()


@pytest.fixture
def cluster():
    return Cluster.load(_one_of_each())


def create(cluster, body):
    cluster.write_file("new.json", json.dumps(body))
    return cluster.run("kubectl create -f new.json")


def patch(cluster, target, changes, flags=""):
    return cluster.run(f"kubectl patch {target} --type=merge {flags} -p '{json.dumps(changes)}'")


def stored(cluster, target):
    return json.loads(cluster.run(f"kubectl get {target} -o json").stdout)


def make_widgets_scalable(cluster, path):
    (version,) = stored(cluster, "crd/widgets.example.com")["spec"]["versions"]
    scale = {"specReplicasPath": path, "statusReplicasPath": ".status.replicas"}
    patch(
        cluster,
        "crd/widgets.example.com",
        {"spec": {"versions": [version | {"subresources": {"scale": scale}}]}},
    )


def odd_value(of, random):
    if of.shape == "struct":
        names = random.sample(list(of.fields), min(len(of.fields), random.randint(0, 3)))
        return {name: odd_value(of.fields[name].type, random) for name in names}
    if of.shape == "list":
        return random.choice([None, [odd_value(of.element, random)]])
    if of.shape == "map":
        return random.choice([None, {"cpu": odd_value(of.element, random)}])
    return random.choice([None, *ODD_SCALARS.get(of.shape, ())])


@settings(max_examples=50, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(WITH_STATUS), st.randoms(use_true_random=True))
def test_any_status_leaves_a_cluster_that_works(target, random):
    cluster = Cluster.load(_one_of_each())
    status = type_of(BUILT_IN[stored(cluster, target)["kind"]]).fields["status"].type

    patch(cluster, target, {"status": odd_value(status, random)}, "--subresource=status")
    result = cluster.run(
        f"kubectl describe {target}; kubectl run new --image=nginx; sleep 20; kubectl get all"
    )
    diagnose(cluster)

    assert (result.exit_code, cluster.world.engine.is_exhausted) == (0, False)


def test_a_pod_with_an_address_but_no_node_is_no_endpoint(cluster):
    patch(cluster, "pod/unplaced", {"status": {"podIP": "10.244.9.9"}}, "--subresource=status")

    assert "10.244.9.9" not in cluster.run("kubectl get endpointslices -o yaml").stdout


def test_status_counts_towards_the_size_of_a_cluster(cluster, monkeypatch):
    monkeypatch.setattr(size, "BYTE_LIMIT", cluster.store.size + 1000)

    result = patch(cluster, "pod/solo", {"status": {"message": "x" * 9000}}, "--subresource=status")

    assert [note.code for note in result.notes] == ["limit.storage"]


def test_an_object_too_large_for_the_cluster_is_not_charged_to_a_quota(cluster, monkeypatch):
    cluster.run("kubectl create quota maps --hard=configmaps=9")
    before = stored(cluster, "quota/maps")["status"]["used"]
    monkeypatch.setattr(size, "BYTE_LIMIT", cluster.store.size + 1000)

    result = cluster.run(f"kubectl create configmap large --from-literal=text={'x' * 9000}")

    assert [note.code for note in result.notes] == ["limit.storage"]
    assert stored(cluster, "quota/maps")["status"]["used"] == before


@pytest.mark.parametrize("value", ["text", 5, [1]])
def test_a_custom_resource_may_hold_anything_as_its_spec_and_status(cluster, value):
    create(cluster, WIDGET | {"spec": value})
    patch(cluster, "widget/one", {"status": value}, "--subresource=status")
    cluster.run("kubectl label widget one size=small")

    assert stored(cluster, "widget/one").items() >= {"spec": value, "status": value}.items()


def test_no_object_outlasts_a_definition_that_is_forced_out(cluster):
    create(cluster, WIDGET | {"metadata": {"name": "one", "finalizers": ["example.com/hold"]}})
    cluster.run("kubectl delete crd widgets.example.com --wait=false")

    patch(cluster, "crd/widgets.example.com", {"metadata": {"finalizers": None}})

    assert cluster.store.count("Widget.example.com") == 0


def test_a_second_definition_of_a_kind_is_not_served_and_takes_nothing_with_it(cluster):
    create(cluster, WIDGET)
    spec = stored(cluster, "crd/widgets.example.com")["spec"] | {"names": {"kind": "Widget", "plural": "as"}}
    twin = {"apiVersion": "apiextensions.k8s.io/v1", "kind": "CustomResourceDefinition", "spec": spec}
    create(cluster, twin | {"metadata": {"name": "as.example.com"}})
    cluster = Cluster.load(cluster.dump())

    assert [it["status"] for it in stored(cluster, "crd/as.example.com")["status"]["conditions"]] == [
        "False"
    ] * 2
    assert cluster.run("kubectl delete crd as.example.com && kubectl get widgets one").exit_code == 0


def test_an_object_can_still_be_deleted_once_its_version_is_no_longer_served(cluster):
    create(cluster, WIDGET)
    (first,) = stored(cluster, "crd/widgets.example.com")["spec"]["versions"]
    versions = [first | {"served": False, "storage": False}, first | {"name": "v2"}]
    patch(cluster, "crd/widgets.example.com", {"spec": {"versions": versions}})

    assert cluster.run("kubectl delete widget one --cascade=foreground").exit_code == 0


def test_a_claim_that_a_later_limit_range_refuses_can_still_be_deleted(cluster):
    limit = {"type": "PersistentVolumeClaim", "max": {"storage": "1Mi"}}
    patch(cluster, "limitrange/bounds", {"spec": {"limits": [limit]}})

    assert cluster.run("kubectl delete pod/solo pvc/data").exit_code == 0


@pytest.mark.parametrize("time", ODD_SCALARS["time"])
def test_a_cron_job_copes_with_a_last_start_at_either_end_of_time(cluster, time):
    patch(cluster, "cronjob/report", {"status": {"lastScheduleTime": time}}, "--subresource=status")

    assert cluster.run("sleep 60; kubectl get cronjob report").exit_code == 0


@pytest.mark.parametrize("template", [{"spec": 1}, {"spec": {"containers": [None]}}, None])
def test_a_revision_with_no_usable_template_cannot_be_rolled_back_to(cluster, template):
    revision = {"apiVersion": "apps/v1", "kind": "ControllerRevision", "revision": 7}
    metadata = {"name": "odd", "labels": {"app": "db"}}
    create(cluster, revision | {"metadata": metadata, "data": {"spec": {"template": template}}})
    cluster.run("kubectl scale statefulset db --replicas=2")  # Its next pass adopts the revision.

    assert cluster.run("kubectl rollout history statefulset/db --revision=7").exit_code == 0
    assert cluster.run("kubectl rollout undo statefulset/db --to-revision=7").exit_code == 1


def test_endpoints_written_by_hand_go_with_their_service(cluster):
    cluster.run("kubectl delete service db")

    assert "NotFound" in cluster.run("kubectl get endpoints db").stderr


@pytest.mark.parametrize("digit", ["9", "0"])
def test_a_percentage_of_thousands_of_digits_still_lets_a_rollout_finish(cluster, digit):
    patch(
        cluster, "deployment/web", {"spec": {"strategy": {"rollingUpdate": {"maxSurge": f"{digit * 5000}%"}}}}
    )

    assert (
        cluster.run(
            "kubectl rollout restart deployment/web && kubectl rollout status deployment/web"
        ).exit_code
        == 0
    )


def test_a_budget_counts_no_replicas_for_a_custom_owner_whose_number_is_text(cluster):
    make_widgets_scalable(cluster, ".spec.replicas")
    create(cluster, WIDGET | {"spec": {"replicas": "two"}})
    owner = cluster.store.get("Widget.example.com", "default", "one").as_controller()
    patch(cluster, "pod/solo", {"metadata": {"ownerReferences": [owner], "labels": {"made-by": "widget"}}})

    cluster.run("kubectl create pdb widgets --selector=made-by=widget --max-unavailable=1")

    assert stored(cluster, "pdb/widgets")["status"]["expectedPods"] == 0


def test_a_custom_resource_is_scaled_where_its_definition_keeps_the_number(cluster):
    make_widgets_scalable(cluster, ".spec.pool.size")
    create(cluster, WIDGET | {"spec": {"pool": {"size": 1, "zone": "a"}}})

    cluster.run("kubectl scale widget one --replicas=3")

    assert stored(cluster, "widget/one")["spec"] == {"pool": {"size": 3, "zone": "a"}}


def test_a_token_secret_can_be_replaced_by_a_plain_one():
    cluster = Cluster(addons=False)
    secret = {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "key"}}
    metadata = {"name": "key", "annotations": {"kubernetes.io/service-account.name": "default"}}
    create(cluster, secret | {"type": "kubernetes.io/service-account-token", "metadata": metadata})
    token = cluster.run("kubectl get secret key -o jsonpath={.data.token} | base64 -d").stdout
    cluster.run(f"kubectl config set-credentials app --token={token}")
    assert "system:serviceaccount:default:default" in cluster.run("kubectl auth whoami --user=app").stdout
    cluster.write_file("plain.json", json.dumps(secret))

    cluster.run("kubectl replace --force -f plain.json")

    assert "data" not in stored(cluster, "secret/key")


def test_an_ingress_shows_the_host_name_of_a_load_balancer_that_has_no_address():
    cluster = Cluster()
    cluster.run("kubectl create ingress web --rule=/=web:80")
    balancer = {"ingress": [{"hostname": "lb.example.com"}]}

    flags = "-n kube-system --subresource=status"
    patch(cluster, "service/ingress-nginx-controller", {"status": {"loadBalancer": balancer}}, flags)

    assert stored(cluster, "ingress/web")["status"]["loadBalancer"] == balancer


def test_time_passes_while_a_controller_replaces_pods_that_a_taint_evicts(cluster):
    cluster.run("kubectl taint node worker-3 full=yes:NoExecute")
    patch(cluster, "deployment/web", {"spec": {"template": {"spec": {"nodeName": "worker-3"}}}})
    start = cluster.now

    cluster.run("sleep 10")

    assert cluster.now == start + 10


def test_preempting_among_replicas_with_affinity_takes_few_steps():
    cluster = Cluster(addons=False)
    cluster.run("kubectl create priorityclass high --value=9; kubectl create deployment web --image=nginx")
    term = {"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "web"}}}
    rules = {"preferredDuringSchedulingIgnoredDuringExecution": [{"weight": 1, "podAffinityTerm": term}]}
    template = {"spec": {"affinity": {"podAntiAffinity": rules}}}
    patch(cluster, "deployment/web", {"spec": {"template": template}})
    cluster.run("kubectl set resources deployment web --requests=cpu=100m; sleep 20")
    cluster.run("kubectl scale deployment web --replicas=60")
    container = {"name": "main", "image": "nginx", "resources": {"requests": {"cpu": "1"}}}
    spec = {"priorityClassName": "high", "containers": [container]}

    create(cluster, {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "urgent"}, "spec": spec})

    assert cluster.world.engine.steps < STEP_LIMIT / 20
    assert cluster.run("kubectl wait pod/urgent --for=condition=Ready --timeout=60s").exit_code == 0


@pytest.mark.parametrize(
    "line",
    [
        pytest.param("kubectl get configmap held -o yaml | kubectl replace --force -f -", id="a finalizer"),
        pytest.param("until kubectl get pod absent; do sleep 30; done", id="polling"),
    ],
)
def test_a_wait_with_no_end_hands_the_terminal_back_within_the_hour(line):
    cluster = Cluster(addons=False)
    cluster.run("kubectl run crash --image=busybox")
    metadata = {"name": "held", "finalizers": ["example.com/hold"]}
    create(cluster, {"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata})
    start = cluster.now

    cluster.enter(line)

    assert cluster.now - start < 3600
    assert cluster.interrupt().exit_code == 130


def test_long_waits_with_an_end_are_sat_out_one_after_another():
    assert Cluster().run("sleep 7200; sleep 1; sleep 7200; echo done").stdout == "done\n"
