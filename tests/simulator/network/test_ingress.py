import pytest


def status(cluster, host, path="/"):
    return cluster.run(f"curl -s -o /dev/null -w '%{{http_code}}' -H 'Host: {host}' 203.0.113.1{path}").stdout


@pytest.mark.parametrize(
    ("rule", "host", "expected"),
    [
        pytest.param("shop.test/*=web:80", "shop.test", "200", id="the host and path match"),
        pytest.param("shop.test/*=web:80", "other.test", "404", id="another host"),
        pytest.param("*.shop.test/*=web:80", "a.shop.test", "200", id="a wildcard covers one label"),
        pytest.param("*.shop.test/*=web:80", "a.b.shop.test", "404", id="but not two"),
        pytest.param("/*=web:80", "any.test", "200", id="no host means every host"),
        pytest.param("shop.test/*=wbe:80", "shop.test", "503", id="no such Service"),
        pytest.param("shop.test/*=web:81", "shop.test", "503", id="no such port"),
    ],
)
def test_a_request_goes_by_its_host(shop, rule, host, expected):
    shop.run(f"kubectl create ingress shop --rule='{rule}'")

    assert status(shop, host) == expected


@pytest.mark.parametrize(("path", "expected"), [("/app", "200"), ("/app/cart", "200"), ("/apple", "404")])
def test_a_prefix_is_matched_by_whole_segments(shop, path, expected):
    rewrite = "nginx.ingress.kubernetes.io/rewrite-target=/"
    shop.run(f"kubectl create ingress shop --rule='shop.test/app*=web:80' --annotation={rewrite}")

    assert status(shop, "shop.test", path) == expected


@pytest.mark.parametrize(("target", "asked"), [("/", "/?q=1"), ("/?a=b", "/?a=b&q=1"), ("/?", "/")])
def test_a_rewrite_keeps_the_query_unless_it_ends_in_a_question_mark(shop, target, asked):
    rewrite = f"nginx.ingress.kubernetes.io/rewrite-target={target}"
    shop.run(f"kubectl create ingress shop --rule='shop.test/app*=web:80' --annotation='{rewrite}'")

    status(shop, "shop.test", "/app?q=1")

    assert f'"GET {asked} HTTP' in shop.run("kubectl logs -l app=web").stdout


def test_a_backend_that_refuses_is_a_bad_gateway(shop):
    shop.run("kubectl expose deployment web --name=wrong --port=80 --target-port=8080")
    shop.run("kubectl create ingress shop --rule='shop.test/*=wrong:80'")

    assert status(shop, "shop.test") == "502"


@pytest.mark.parametrize(("ingress_class", "address"), [("nginx", "203.0.113.1"), ("traefik", "")])
def test_only_an_ingress_with_a_controller_gets_an_address(shop, ingress_class, address):
    shop.run(f"kubectl create ingress shop --class={ingress_class} --rule='shop.test/*=web:80'")

    assert shop.run("kubectl get ingress shop -o jsonpath='{.status..ip}'").stdout == address


def test_a_backend_that_leads_back_to_the_controller_is_a_bad_gateway(shop):
    subsets = "[{addresses: [{ip: 203.0.113.1}], ports: [{port: 80}]}]"
    shop.write_file(
        "loop.yaml",
        "---\n{apiVersion: v1, kind: Service, metadata: {name: loop}, spec: {ports: [{port: 80}]}}\n---\n"
        f"{{apiVersion: v1, kind: Endpoints, metadata: {{name: loop}}, subsets: {subsets}}}",
    )
    shop.run("kubectl apply -f loop.yaml; kubectl create ingress shop --rule='/*=loop:80'")

    assert status(shop, "shop.test") == "502"
