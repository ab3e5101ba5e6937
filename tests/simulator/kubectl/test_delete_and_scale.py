import pytest

from simulator import Cluster
from simulator.engine import reason
from tests.simulator.kubectl.shop import apply, shop

STUBBORN = """
apiVersion: v1
kind: Pod
metadata: {name: p}
spec: {containers: [{name: a, image: busybox, command: [sleep, "9999"]}]}"""
POOL = """
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: pools.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {kind: Pool, plural: pools}
  versions:
  - name: v1
    served: true
    storage: true
    schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
    subresources: {scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.size}}"""
DEPLOYMENT = """
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: a, image: nginx}]}"""


def running(manifest):
    cluster = Cluster(addons=False)
    apply(cluster, manifest)
    cluster.run("sleep 10")
    return cluster


@pytest.mark.parametrize(
    ("flags", "least", "most"),
    [
        ("", 30, 33),
        ("--grace-period=5", 5, 8),
        ("--now", 1, 4),
        ("--grace-period=0", 1, 4),
        ("--force", 0, 0),
    ],
)
def test_delete_waits_for_the_grace_period(flags, least, most):
    cluster = running(STUBBORN)
    before = cluster.now

    assert cluster.run(f"kubectl delete pod p {flags}").stdout.endswith("deleted from default namespace\n")
    assert least <= cluster.now - before <= most
    assert cluster.store.get("Pod", "default", "p") is None


@pytest.mark.parametrize("flags", ["--dry-run=client", "--dry-run=server", "-i </dev/null"])
def test_a_delete_that_is_not_meant_removes_nothing(flags):
    cluster = shop()

    assert cluster.run(f"kubectl delete secret login {flags}").exit_code == 0
    assert cluster.store.get("Secret", "default", "login")


def test_a_finalizer_holds_delete_until_its_timeout_or_ctrl_c():
    cluster = running("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: c, finalizers: [example.com/hold]}")

    timed = cluster.run("kubectl delete cm c --timeout=5s")
    assert timed.stderr == "error: timed out waiting for the condition on configmaps/c\n"
    assert cluster.run("kubectl delete cm c").notes == [reason("limit.never-ends")]


def test_delete_needs_a_name_a_selector_or_all():
    cluster = shop()

    assert (
        cluster.run("kubectl delete pods").stderr
        == "error: resource(s) were provided, but no name was specified\n"
    )
    assert cluster.run("kubectl delete pods -l app=web -o name").stdout == "pod/web-10\npod/web-2\n"
    assert cluster.run("kubectl delete pods -l app=web").stdout == "No resources found\n"


def test_an_orphaning_delete_leaves_the_dependents():
    cluster = running(DEPLOYMENT)
    cluster.run("kubectl delete deployment web --cascade=orphan")

    assert [replica_set.owners for replica_set in cluster.store.all("ReplicaSet")] == [[]]


@pytest.mark.parametrize(
    ("flags", "replicas", "error"),
    [
        ("--replicas=3", 3, ""),
        ("--replicas=3 --current-replicas=1 --timeout=1m", 3, ""),
        ("--replicas=3 --dry-run=server", 1, ""),
        ("--replicas=3 --current-replicas=2", 1, "error: Expected replicas to be 2, was 1\n"),
        ("", 1, 'error: required flag(s) "replicas" not set\n'),
    ],
)
def test_scale_sets_the_replicas_if_its_conditions_hold(flags, replicas, error):
    cluster = running(DEPLOYMENT)

    assert cluster.run(f"kubectl scale deployment web {flags}").stderr == error
    assert cluster.store.count("Pod") == replicas


def test_scale_reads_a_custom_resource_where_its_definition_says():
    cluster = running(POOL)
    pool = "{apiVersion: example.com/v1, kind: Pool, metadata: {name: a}, spec: {size: 2}, status: {size: 3}}"
    apply(cluster, f"---\n{pool}")

    scaled = cluster.run("kubectl scale pool a --current-replicas=2 --replicas=3 --timeout=5s")
    unanswered = cluster.run("kubectl scale pool a --replicas=4 --timeout=5s")

    assert (scaled.stdout, scaled.stderr) == ("pool.example.com/a scaled\n", "")
    assert unanswered.stderr == 'error: timed out waiting for "a" to be synced\n'


def test_a_patch_of_the_scale_subresource_prints_what_get_then_does():
    cluster, scale = running(DEPLOYMENT), "deployment web --subresource=scale"
    fields = "-o jsonpath='{.metadata.uid} {.spec.replicas} {.status.selector}'"

    patched = cluster.run(f"kubectl patch {scale} --type=merge -p 'spec: {{replicas: 2}}' {fields}").stdout

    assert patched.endswith(" 2 app=web")
    assert patched == cluster.run(f"kubectl get {scale} {fields}").stdout
