import json

import pytest

WEB = {"matchLabels": {"app": "web"}}
CLIENTS = {"podSelector": {"matchLabels": {"role": "client"}}}
BLUE = {"namespaceSelector": {"matchLabels": {"team": "blue"}}}


def apply_policy(cluster, name="policy", **spec):
    policy = {
        "apiVersion": "networking.k8s.io/v1",
        "kind": "NetworkPolicy",
        "metadata": {"name": name},
        "spec": spec,
    }
    cluster.write_file("policy.json", json.dumps(policy))
    assert cluster.run("kubectl apply -f policy.json").exit_code == 0


def who_reaches_web(cluster):
    pods = {"near": "default", "stranger": "default", "far": "other"}
    return {
        name
        for name, namespace in pods.items()
        if cluster.run(f"kubectl exec {name} -n {namespace} -- wget -qO- -T 2 web.default").exit_code == 0
    }


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        pytest.param([], set(), id="no rule admits nobody"),
        pytest.param([{}], {"near", "stranger", "far"}, id="an empty rule admits everybody"),
        pytest.param([{"from": [CLIENTS]}], {"near"}, id="a Pod selector means the policy's namespace"),
        pytest.param([{"from": [BLUE]}], {"far"}, id="a namespace selector"),
        pytest.param([{"from": [CLIENTS, BLUE]}], {"near", "far"}, id="two peers are alternatives"),
        pytest.param(
            [{"from": [CLIENTS | {"namespaceSelector": {}}]}], {"near", "far"}, id="one peer needs both"
        ),
        pytest.param([{"ports": [{"port": 81}]}], set(), id="another port"),
        pytest.param([{"ports": [{"port": 80, "protocol": "UDP"}]}], set(), id="another protocol"),
        pytest.param(
            [{"ports": [{"port": 70, "endPort": 90}], "from": [BLUE]}], {"far"}, id="a range of ports"
        ),
        pytest.param(
            [{"from": [{"ipBlock": {"cidr": "10.0.0.0/8", "except": ["10.244.0.0/16"]}}]}],
            set(),
            id="an excepted block",
        ),
    ],
)
def test_a_selected_pod_takes_only_what_a_rule_allows(shop, rules, expected):
    apply_policy(shop, podSelector=WEB, ingress=rules)

    assert who_reaches_web(shop) == expected


@pytest.mark.parametrize(("name", "is_reached"), [("http", True), ("metrics", False)])
def test_a_named_port_is_the_one_that_the_target_declares(shop, name, is_reached):
    ports = "[{name: http, containerPort: 80}, {name: metrics, containerPort: 9090}]"
    patch = f"spec: {{template: {{spec: {{containers: [{{name: nginx, ports: {ports}}}]}}}}}}"
    shop.run(f"kubectl patch deployment web -p '{patch}'; sleep 20")

    apply_policy(shop, podSelector=WEB, ingress=[{"ports": [{"port": name}]}])

    assert ("near" in who_reaches_web(shop)) == is_reached


def test_policies_add_up(shop):
    apply_policy(shop, "deny", podSelector={})
    apply_policy(shop, "allow", podSelector=WEB, ingress=[{"from": [BLUE]}])

    assert who_reaches_web(shop) == {"far"}


def test_denied_traffic_is_dropped_so_the_client_waits(shop):
    apply_policy(shop, podSelector=WEB)
    before = shop.now

    result = shop.run("kubectl exec near -- wget -qO- -T 2 web")

    assert result.stderr.startswith("wget: download timed out\n")
    assert shop.now - before == 2


def test_an_egress_policy_must_allow_dns_too(shop):
    to_web = {"to": [{"podSelector": WEB}]}
    apply_policy(shop, **CLIENTS, policyTypes=["Egress"], egress=[to_web])
    assert "bad address" in shop.run("kubectl exec near -- wget -qO- web").stderr

    apply_policy(
        shop, **CLIENTS, policyTypes=["Egress"], egress=[to_web, {"ports": [{"port": 53, "protocol": "UDP"}]}]
    )
    assert "near" in who_reaches_web(shop)
