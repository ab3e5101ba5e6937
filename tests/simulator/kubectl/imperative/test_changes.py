import pytest


@pytest.fixture(autouse=True)
def deployment(run):
    run("kubectl create deployment web --image=nginx:1.27 --replicas=0")


@pytest.mark.parametrize(
    "change",
    [
        "label deployment web tier=front",
        "annotate deployment web note=hello",
        "set image deployment/web nginx=nginx:1.28",
        "set env deployment/web MODE=dev",
        "set resources deployment/web --limits=cpu=1",
        "set serviceaccount deployment/web robot",
        "taint nodes worker-1 gpu:NoSchedule",
        "cordon worker-1",
    ],
)
def test_only_a_real_run_changes_anything(cluster, change):
    def writes(flag):
        result = cluster.run(f"kubectl {change} {flag}")
        assert result.exit_code == 0
        return sum(entry.component == "kubectl" for entry in result.trace)

    assert [writes(f"--dry-run={strategy}") for strategy in ("client", "server", "none")] == [0, 0, 1]


def test_a_label_keeps_its_value_without_overwrite(cluster, run):
    refused = cluster.run("kubectl label deployment web app=other tier=front")

    assert refused.stderr == "error: 'app' already has a value (web), and --overwrite is false\n"
    assert run("kubectl label deployment web --list") == "app=web\n"


def test_a_variable_that_gets_a_new_value_keeps_its_place(run):
    run("kubectl set env deployment/web A=1 B=2 C=3")

    run("kubectl set env deployment/web D=4 A=5 B-")

    assert run("kubectl set env deployment/web --list").splitlines()[1:] == ["A=5", "C=3", "D=4"]


def test_a_local_change_prints_the_file_and_leaves_the_cluster_alone(run):
    run("kubectl get deployment web -o yaml > web.yaml")

    assert "image: httpd\n" in run("kubectl set image -f web.yaml nginx=httpd --local -o yaml")
    assert "httpd" not in run("kubectl get deployment web -o yaml")


def test_a_taint_named_without_an_effect_is_removed_with_every_effect(cluster, run):
    run("kubectl taint nodes worker-1 gpu:NoSchedule gpu:NoExecute spot:NoSchedule")

    run("kubectl taint nodes worker-1 gpu-")

    assert cluster.store.get("Node", "", "worker-1").spec["taints"] == [
        {"key": "spot", "effect": "NoSchedule"}
    ]


def test_a_recorded_command_keeps_the_unit_of_a_duration(cluster, run):
    run("kubectl scale deployment web --replicas=0 --record --timeout=90s")

    cause = cluster.store.get("Deployment", "default", "web").annotations["kubernetes.io/change-cause"]
    assert cause == "kubectl scale deployment web --replicas=0 --record=true --timeout=1m30s"
