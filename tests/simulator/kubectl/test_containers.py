import pytest

from tests.simulator.node.pods import container, output, pod, running, script

COUNTER = pod(container(**script("for i in 1 2 3; do echo $i; sleep 10; done")), restartPolicy="Never")


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("", "1\n2\n"),
        ("--since=8s", "2\n"),
        ("--tail=0", ""),
        ("--limit-bytes=1", "1"),
        ("-f", "1\n2\n3\n"),
        ("-f --limit-bytes=5", "1\n2\n3"),
    ],
)
def test_logs_prints_the_lines_asked_for(flags, expected):
    assert output(running(COUNTER, seconds=15), f"kubectl logs web {flags}") == expected


@pytest.mark.parametrize(
    ("time", "exit_code", "expected"),
    [
        ("2026-01-05T09:00:00Z", 0, "1\n"),
        ("2099-01-01T00:00:00+09:00", 0, ""),
        ("2026-01-05T09:00:00", 1, ""),
    ],
)
def test_the_time_that_logs_start_from_needs_a_zone(time, exit_code, expected):
    result = running(COUNTER).run(f"kubectl logs web --since-time={time}")

    assert (result.exit_code, result.stdout) == (exit_code, expected)


@pytest.mark.parametrize(
    ("command", "subresource"), [("logs web", "pods/log"), ("exec web -- ls", "pods/exec")]
)
def test_reading_a_pod_is_no_right_to_look_inside(command, subresource):
    cluster = running(pod())
    output(cluster, "kubectl create role reader --verb=get --resource=pods")
    output(cluster, "kubectl create rolebinding reader --role=reader --user=ada")

    assert f'resource "{subresource}"' in cluster.run(f"kubectl --as=ada {command}").stderr


def test_an_interactive_shell_runs_in_the_container():
    cluster = running(pod())

    cluster.enter("kubectl exec -it web -- sh")

    assert cluster.enter("hostname").stdout == "web\n"
    assert cluster.enter("exit 4").exit_code == 4


def test_debug_brings_tools_to_a_pod_without_a_shell():
    cluster = running(pod(container(image="hashicorp/http-echo", args=["-text=hi"])))
    assert "not found in $PATH" in cluster.run("kubectl exec web -- sh").stderr

    cluster.enter("kubectl debug web -it --image=busybox --profile=general")

    assert cluster.enter("wget -qO- localhost:5678").stdout == "hi\n"


def test_cp_copies_a_directory_in_and_out():
    cluster = running(pod())
    cluster.write_file("site/css/main.css", "body {}")

    output(cluster, "kubectl cp site web:/tmp && kubectl cp web:/tmp/site back")

    assert output(cluster, "cat back/css/main.css") == "body {}"


def test_logs_need_the_kubelet():
    cluster = running(pod(nodeName="worker-1"))

    result = cluster.run("ssh worker-1 systemctl stop kubelet; kubectl logs web")

    assert result.stderr.endswith("dial tcp 172.18.0.3:10250: connect: connection refused\n")


def test_port_forward_reaches_a_services_target_port_until_the_pod_goes():
    cluster = running(pod(container(image="hashicorp/http-echo", args=["-text=hi"]), labels={"app": "web"}))
    output(cluster, "kubectl expose pod web --port=80 --target-port=5678")

    assert "127.0.0.1:8080 -> 5678" in output(cluster, "kubectl port-forward svc/web 8080:80 & sleep 1")
    assert output(cluster, "curl -s localhost:8080") == "hi\n"
    assert "lost connection to pod" in cluster.run("kubectl delete pod web; sleep 1").stderr
    assert cluster.run("curl -s localhost:8080").exit_code == 7


def test_cp_says_which_links_it_leaves_out():
    cluster = running(COUNTER, seconds=5)
    cluster.run("kubectl exec web -- ln -s x /tmp/a")

    assert output(cluster, "kubectl cp web:tmp out").startswith('warning: skipping symlink: "out/a" -> "x"')
