import pytest

from tests.simulator.controllers.workloads import Harness, workload

KINDS = ["Deployment", "DaemonSet", "StatefulSet"]


@pytest.mark.parametrize("kind", KINDS)
def test_status_waits_for_the_rollout_and_undo_brings_the_old_template_back(kind):
    harness = Harness(workload(kind))
    harness.set_image(kind, "nginx:1.28")

    *waiting, done = harness.run(f"kubectl rollout status {kind}/web").splitlines()
    assert {line.split()[0] for line in waiting} == {"Waiting"}
    assert done.endswith(("successfully rolled out", "new pods have been updated..."))
    assert set(harness.images()) == {"nginx:1.28"}

    harness.run(f"kubectl rollout undo {kind}/web", wait=30)
    assert set(harness.images()) == {"nginx:1.27"}
    assert harness.run(f"kubectl rollout history {kind}/web").split()[3:] == ["2", "<none>", "3", "<none>"]


@pytest.mark.parametrize("kind", KINDS)
def test_restart_replaces_every_pod(kind):
    harness = Harness(workload(kind))
    before = {pod.uid for pod in harness.all("Pod")}

    harness.run(f"kubectl rollout restart {kind}/web", wait=30)

    after = {pod.uid for pod in harness.all("Pod")}
    assert len(after - before) == len(before) == len(after)


def test_a_watch_of_a_rollout_that_can_never_finish_is_ended():
    harness = Harness(workload("StatefulSet"))
    harness.set_image("sts", "nginx:nope")

    result = harness.cluster.run("kubectl rollout status sts/web")

    assert [note.code for note in result.notes] == ["limit.never-ends"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("status", "required resource not specified"),
        ("status deploy/web --timeout=5s", "timed out waiting for the condition"),
        ("status deploy/web", 'deployment "web" exceeded its progress deadline'),
        ("status deploy/web --revision=1", "desired revision (1) is different from the running revision (2)"),
        ("status rs", "no status viewer has been implemented for ReplicaSet.apps"),
        ("history deploy/web --revision=7", "unable to find the specified revision"),
        ("undo deploy/web --to-revision=7", "unable to find specified revision 7 in history"),
        ("resume deploy/web", 'deployments.apps "web" is not paused'),
        ("pause deploy/web && kubectl rollout pause deploy/web", 'deployments.apps "web" is already paused'),
    ],
)
def test_refusals(line, message):
    harness = Harness(workload("Deployment"))
    harness.set_image("deploy", "nginx:nope")

    result = harness.cluster.run(f"kubectl rollout {line}")

    assert result.exit_code == 1
    assert result.stderr.splitlines()[0].removeprefix("error: ") == message
