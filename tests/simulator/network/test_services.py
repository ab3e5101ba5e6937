import pytest

WELCOME = "Welcome to nginx!"


def field(cluster, target, path):
    return cluster.run(f"kubectl get {target} -o jsonpath='{{{path}}}'").stdout


def test_a_cluster_ip_is_out_of_reach_from_outside(shop):
    assert shop.run(f"curl -s -m 2 {field(shop, 'service/web', '.spec.clusterIP')}").exit_code == 28


def test_a_node_port_answers_on_every_node(shop):
    shop.run("kubectl create service nodeport web-2 --tcp=80 --node-port=30080")
    shop.run("kubectl set selector svc web-2 app=web")

    for node in ("control-plane", "worker-1", "worker-2", "worker-3"):
        assert WELCOME in shop.run(f"curl -s {node}:30080").stdout


def test_a_local_traffic_policy_answers_only_where_a_pod_runs(shop):
    shop.run("kubectl expose deployment web --name=local --port=80 --type=NodePort")
    shop.run("""kubectl patch service local -p '{"spec": {"externalTrafficPolicy": "Local"}}'""")
    port = field(shop, "service/local", ".spec.ports[0].nodePort")

    answering = [
        node
        for node in ("worker-1", "worker-2", "worker-3")
        if not shop.run(f"curl -m 1 {node}:{port}").exit_code
    ]

    assert answering == [field(shop, "pods -l app=web", ".items[0].spec.nodeName")]


def test_a_load_balancer_gets_an_address_that_answers(shop):
    shop.run("kubectl expose deployment web --name=public --port=8080 --target-port=80 --type=LoadBalancer")

    assert field(shop, "service/public", ".status.loadBalancer.ingress[0].ip") == "203.0.113.2"
    assert WELCOME in shop.run("curl -s 203.0.113.2:8080").stdout


@pytest.mark.parametrize(("affinity", "pods_reached"), [("None", 3), ("ClientIP", 1)])
def test_session_affinity_keeps_a_client_on_one_pod(shop, affinity, pods_reached):
    image = "registry.k8s.io/e2e-test-images/agnhost:2.53"
    shop.run(f"kubectl create deployment names --replicas=3 --image={image} -- /agnhost serve-hostname")
    shop.run(f"kubectl expose deployment names --port=9376 --session-affinity={affinity}; sleep 20")

    answers = shop.run("for i in $(seq 20); do kubectl exec near -- wget -qO- names:9376; echo; done").stdout

    assert len(set(answers.split())) == pods_reached


def test_names_stop_resolving_without_coredns(shop):
    shop.run("kubectl scale deployment coredns -n kube-system --replicas=0; sleep 40")

    assert "no servers could be reached" in shop.run("kubectl exec near -- nslookup web").stdout
