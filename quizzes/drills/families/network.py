"""Drills on who can reach what."""

from random import Random

from lessons.examples.experiment import Experiment
from lessons.examples.manifests import container, dump, manifest, pod, shell
from quizzes.drills.situation import Situation, listing, other_listings, others
from simulator.objects import Fields

_ECHO = "hashicorp/http-echo:1.0"


def _service(name: str, port: Fields, namespace: str = "default") -> Fields:
    return manifest("Service", name, namespace=namespace, spec={"selector": {"app": name}, "ports": [port]})


def _client(name: str, namespace: str = "default", **labels: str) -> Fields:
    return pod(name, shell("sleep 3600"), metadata={"namespace": namespace, "labels": labels})


def _fetches(run: Experiment, client: str, namespace: str, url: str) -> bool:
    return run.attempt(f"kubectl exec {client} -n {namespace} -- wget -qO- -T 2 {url}")


def policy_reach(random: Random) -> Situation:
    role, team = random.choice(["api", "batch"]), random.choice(["shop", "ops"])
    by_pod = {"podSelector": {"matchLabels": {"role": role}}}
    by_namespace = {"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": team}}}
    shape, peers = random.choice(
        [
            ("pod-only", [by_pod]),
            ("namespace-only", [by_namespace]),
            ("either", [by_namespace, by_pod]),
            ("both", [by_namespace | by_pod]),
        ]
    )
    spec = {"podSelector": {"matchLabels": {"app": "db"}}, "ingress": [{"from": peers}]}
    clients = [(namespace, own) for namespace in ("shop", "ops") for own in ("api", "batch")]
    run = Experiment(
        *(manifest("Namespace", namespace) for namespace in ("shop", "ops")),
        pod("db", metadata={"namespace": "shop", "labels": {"app": "db"}}),
        _service("db", {"port": 80}, "shop"),
        *(_client(own, namespace, role=own) for namespace, own in clients),
        manifest("NetworkPolicy", "db", namespace="shop", spec=spec),
    )
    run.apply(wait=10)
    reaching = [
        f"{namespace}/{own}" for namespace, own in clients if _fetches(run, own, namespace, "db.shop")
    ]
    wrong = other_listings(random, reaching, [f"{namespace}/{own}" for namespace, own in clients])
    return Situation(listing(reaching), wrong, dump(spec), run, {"shape": shape})


def service_address(random: Random) -> Situation:
    name, namespace = random.choice(["api", "cart", "search"]), random.choice(["shop", "prod", "team-a"])
    port, target = random.sample([80, 3000, 8080, 9090], 2)
    app = container("app", _ECHO, args=[f"-listen=:{target}", "-text=ok"])
    service = _service(name, {"port": port, "targetPort": target}, namespace)
    home = random.choice(["default", "default", namespace])
    server = pod(name, app, metadata={"namespace": namespace, "labels": {"app": name}})
    run = Experiment(manifest("Namespace", namespace), server, service, _client("client", home))
    run.apply(wait=10)
    hosts = [name, f"{name}.{namespace}", f"{namespace}.{name}", f"{name}.{namespace}.svc.cluster.local"]
    hosts += [
        f"{name}.default.svc.cluster.local",
        f"{name}.svc.{namespace}.cluster.local",
        f"{namespace}.{name}.svc",
    ]
    urls = random.sample(
        [f"{host}:{number}" for host in hosts for number in (port, port, target)], 3 * len(hosts)
    )
    works = {url: _fetches(run, "client", home, url) for url in dict.fromkeys(urls)}
    right = next(f"`{url}`" for url, worked in works.items() if worked)
    wrong = [f"`{url}`" for url, worked in works.items() if not worked][:3]
    return Situation(right, wrong, dump(service), run, {"home": home, "port": port, "target": target})


def ingress_backend(random: Random) -> Situation:
    prefix = random.choice(["/api", "/shop", "/docs"])
    names = random.sample(["red", "green", "blue"], 3)
    rules = [(prefix, "Prefix"), (f"{prefix}/v2", "Prefix"), (f"{prefix}/status", "Exact")]
    paths = [
        {"path": path, "pathType": kind, "backend": {"service": {"name": name, "port": {"number": 80}}}}
        for (path, kind), name in zip(rules, names, strict=True)
    ]
    random.shuffle(paths)
    spec = {"rules": [{"host": "example.test", "http": {"paths": paths}}]}
    servers = [
        pod(name, container("app", _ECHO, args=[f"-text={name}"]), metadata={"labels": {"app": name}})
        for name in names
    ]
    services = [_service(name, {"port": 80, "targetPort": 5678}) for name in names]
    run = Experiment(*servers, *services, manifest("Ingress", "site", spec=spec))
    run.apply(wait=10)
    path = prefix + random.choice(
        ["/v2/users", "/v2", "/v22", "/status", "/status", "/status/all", "s", "-old/v2"]
    )
    answer = run.run(f"curl -s -H 'Host: example.test' {run.field('ingress site', '.status..ip')}{path}")
    right = listing([answer] if answer in names else [])
    return Situation(
        right,
        others(random, right, ["none", *(f"`{name}`" for name in names)]),
        dump(spec),
        run,
        {"path": path},
    )


BUILDERS = [policy_reach, service_address, ingress_backend]
