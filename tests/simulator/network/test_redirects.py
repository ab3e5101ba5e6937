import pytest

from simulator import Cluster
from tests.simulator.node.pods import apply, container, pod

CONFIG = """
server {
  listen 80;
  location /old { return 301 /new; }
  location /strict { return 307 /new; }
  location /new { return 200 "$request_method here"; }
  location /away { return 302 http://web/; }
  location /void { return 302 http://10.96.9.9/; }
  location /loop { return 302 /loop; }
}
"""


@pytest.fixture(scope="module")
def saved_site(saved_shop):
    config = {
        "apiVersion": "v1",
        "kind": "ConfigMap",
        "metadata": {"name": "site"},
        "data": {"default.conf": CONFIG},
    }
    nginx = container(image="nginx:1.27", volumeMounts=[{"name": "site", "mountPath": "/etc/nginx/conf.d"}])
    site = pod(
        nginx, name="site", labels={"app": "site"}, volumes=[{"name": "site", "configMap": {"name": "site"}}]
    )
    cluster = apply(Cluster.load(saved_shop), config, site)
    cluster.run("kubectl expose pod site --port=80")
    return cluster.dump()


@pytest.mark.parametrize(
    ("client", "expected"),
    [
        pytest.param("site -- curl -s -w %{http_code} localhost/old", "301", id="curl stays without -L"),
        pytest.param("site -- curl -sL localhost/old", "GET here", id="curl follows with it"),
        pytest.param("site -- curl -sL -d a=1 localhost/old", "GET here", id="a 301 turns POST into GET"),
        pytest.param("site -- curl -sL -d a=1 localhost/strict", "POST here", id="a 307 does not"),
        pytest.param("site -- curl -sSL localhost/loop", "(47) Maximum (50) redirects", id="curl in a loop"),
        pytest.param(
            "site -- curl -sSL -m 2 localhost/void", "(28) Connection timed out", id="a silent host"
        ),
        pytest.param("near -- wget -qO- site/old", "GET here", id="wget always follows"),
        pytest.param("near -- wget -qO- site/away", "Welcome to nginx!", id="to another host"),
        pytest.param("near -- wget -qO- site/loop", "too many redirections", id="wget in a loop"),
    ],
)
def test_a_client_follows_a_redirect_as_the_real_one_does(saved_site, client, expected):
    result = Cluster.load(saved_site).run(f"kubectl exec {client}")

    assert expected in result.stdout + result.stderr


def test_curl_shows_the_head_of_every_response_on_the_way(saved_site):
    lines = Cluster.load(saved_site).run("kubectl exec site -- curl -sIL localhost/old").stdout.splitlines()

    assert [line.split()[1] for line in lines if line.startswith("HTTP/")] == ["301", "200"]
