import pytest

from simulator import Cluster
from tests.simulator.node.pods import container, first_container, output, pod, running, summary

CLIENT = container("client", "curlimages/curl", command=["sleep", "999"])


def fetch(cluster, url, options=""):
    return output(cluster, f"kubectl exec web -c client -- curl -s {options} localhost{url}")


@pytest.mark.parametrize(
    ("image", "status"),
    [
        ("nginx:1.14.2", "Running"),
        ("nginx:1.161", "ImagePullBackOff"),
        ("ngnix", "ImagePullBackOff"),
        ("busyboxx", "ImagePullBackOff"),
        ("redis:7-alpine", "Running"),
        ("registry.k8s.io/pause:3.10", "Running"),
        ("ubuntu:24.04", "CrashLoopBackOff"),
        ("mysql:8.4", "CrashLoopBackOff"),
        ("postgres:17", "CrashLoopBackOff"),
        ("rabbitmq:4", "Running"),
    ],
)
def test_an_image_run_bare_does_what_the_real_one_does(image, status):
    cluster = Cluster()

    output(cluster, f"kubectl run web --image={image}; sleep 70")

    assert summary(cluster).split()[1] == status


def test_an_unknown_image_is_assumed_to_work_and_says_so():
    result = Cluster().run("kubectl run web --image=ghcr.io/acme/shop:2; sleep 5")

    assert [str(note) for note in result.notes] == ["assumed.image image=ghcr.io/acme/shop:2"]


@pytest.mark.parametrize(
    ("server", "url", "expected"),
    [
        (container(image="httpd:2.4"), "", "It works!"),
        (container(image="hashicorp/http-echo", args=["-text=blue", "-listen=:81"]), ":81", "blue\n"),
        (container(image="gcr.io/google-samples/hello-app:2.0"), ":8080", "Version: 2.0.0\nHostname: web"),
        (
            container(image="registry.k8s.io/e2e-test-images/agnhost:2.53", args=["netexec"]),
            ":8080/echo?msg=hi",
            "hi",
        ),
        (
            container(image="python:3.13-slim", command=["python", "-m", "http.server", "90"]),
            ":90/etc/",
            "hostname",
        ),
        (container(command=["sh", "-c", "echo mine > /tmp/index.html; httpd -h /tmp; sleep 99"]), "", "mine"),
        (container(command=["sh", "-c", r"printf 'HTTP/1.1 200 OK\n\nraw' | nc -lk -p 80"]), "", "raw"),
    ],
)
def test_servers_answer_on_their_ports(server, url, expected):
    assert expected in fetch(running(pod(server, CLIENT)), url)


def nginx_with(config):
    settings = {
        "apiVersion": "v1",
        "kind": "ConfigMap",
        "metadata": {"name": "site"},
        "data": {"site.conf": config},
    }
    server = container(image="nginx:1.27", volumeMounts=[{"name": "site", "mountPath": "/etc/nginx/conf.d"}])
    return running(settings, pod(server, CLIENT, volumes=[{"name": "site", "configMap": {"name": "site"}}]))


def test_nginx_follows_a_mounted_configuration():
    cluster = nginx_with(
        'server { listen 8080; root /etc; location = /who { return 200 "I am $hostname\\n"; } }'
    )

    assert fetch(cluster, ":8080/who") == "I am web\n"
    assert fetch(cluster, ":8080/hostname") == "web\n"
    assert "404 Not Found" in fetch(cluster, ":8080/absent")
    assert '"GET /who HTTP/1.1" 200' in output(cluster, "kubectl logs web -c app")


@pytest.mark.parametrize(
    ("config", "complaint"),
    [
        ("server { listen 80 }", 'unexpected "}"'),
        ("server { listen 80;", "unexpected end of file"),
        ("events {}", '"events" directive is not allowed here'),
        ("server { listen eighty; }", "invalid port"),
        ("include conf.d/*.conf;", "too large"),
    ],
)
def test_nginx_refuses_a_broken_configuration(config, complaint):
    assert complaint in output(nginx_with(config), "kubectl logs web -c app")


def test_nginx_goes_on_serving_after_a_reload_that_fails():
    cluster = running(pod(container(image="nginx"), CLIENT))
    break_it = "sed -i s/80/eighty/ /etc/nginx/conf.d/default.conf; nginx -s reload"

    output(cluster, f"kubectl exec web -c app -- sh -c '{break_it}'")

    assert "invalid port" in output(cluster, "kubectl logs web -c app")
    assert "Welcome to nginx!" in fetch(cluster, "")


def test_two_containers_of_a_pod_cannot_share_a_port():
    cluster = running(pod(container("a", "nginx"), container("b", "nginx")), seconds=20)

    assert "Address already in use" in output(cluster, "kubectl logs web -c b")


@pytest.mark.parametrize("context", [{"runAsUser": 1000}, {"readOnlyRootFilesystem": True}])
def test_the_official_nginx_needs_to_write_as_root(context):
    cluster = running(pod(container(image="nginx", securityContext=context)))

    assert first_container(cluster)["lastState"]["terminated"]["exitCode"] == 1


def test_perl_computes_pi():
    app = container(image="perl:5.34.0", command=["perl", "-Mbignum=bpi", "-wle", "print bpi(12)"])

    assert output(running(pod(app, restartPolicy="Never")), "kubectl logs web") == "3.14159265359\n"
