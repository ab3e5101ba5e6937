"""The manifests in deploy/ run in our own simulator."""

import yaml

from kcna.catalogues import PROJECT_ROOT
from kcna.uploads import MAX_STAFF_BYTES
from simulator import Cluster
from simulator.diagnosis import diagnose


def test_the_kubernetes_manifests_run_under_restricted_pod_security():
    cluster = Cluster(
        {path.name: path.read_text() for path in (PROJECT_ROOT / "deploy/kubernetes").iterdir()}
    )

    result = cluster.run("""
        kubectl apply -k .
        kubectl create secret generic kcna -n kcna --from-literal=secret-key=a \
            --from-literal=database-password=b
        kubectl wait pods --all -n kcna --for=condition=Ready --timeout=5m
        curl -sSf -H 'Host: kcna.example.org' 203.0.113.1/healthz
    """)

    assert (result.exit_code, result.stderr) == (0, "")
    assert diagnose(cluster) == []


def test_the_ingress_names_its_class_and_lets_the_largest_upload_through():
    *_others, ingress = yaml.safe_load_all((PROJECT_ROOT / "deploy/kubernetes/app.yaml").read_text())

    limit = ingress["metadata"]["annotations"]["nginx.ingress.kubernetes.io/proxy-body-size"]
    assert ingress["spec"]["ingressClassName"] == "nginx"
    assert int(limit.removesuffix("m")) * 2**20 > MAX_STAFF_BYTES
