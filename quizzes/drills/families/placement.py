"""Drills on where the scheduler can put a Pod."""

from random import Random

from lessons.examples.experiment import Experiment
from lessons.examples.manifests import WORKERS, container, dump, pairs, pod, workload
from quizzes.drills.situation import Situation, listing, near, other_listings
from simulator.diagnosis import explain_placement
from simulator.objects import Fields, is_active


def _feasible(random: Random, run: Experiment, code: str, **values: object) -> Situation:
    """The question for the Pod named `app`."""
    run.apply()
    app = next(it for it in run.all("Pod") if it.name == "app")
    nodes = [
        it.name for it in explain_placement(run.cluster, app) if it.name in WORKERS and not it.objections
    ]
    return Situation(listing(nodes), other_listings(random, nodes, WORKERS), code, run, values)


def _comments(lines: dict[str, str]) -> str:
    return "".join(f"# {node}: {line}\n" for node, line in lines.items())


def nodes_that_fit(random: Random) -> Situation:
    taken = {node: (random.choice([400, 900, 1300, 1700]), random.choice([1, 2, 3])) for node in WORKERS}
    tenants = [
        pod(
            f"on-{node}",
            container(resources={"requests": {"cpu": f"{cpu}m", "memory": f"{memory}Gi"}}),
            nodeName=node,
        )
        for node, (cpu, memory) in taken.items()
    ]
    requests = {"cpu": f"{random.choice([300, 500, 800])}m", "memory": f"{random.choice([1, 2])}Gi"}
    resources = {"requests": requests, "limits": {"cpu": 2, "memory": "4Gi"}}
    table = _comments({node: f"cpu {cpu}m, memory {memory}Gi" for node, (cpu, memory) in taken.items()})
    free = "; ".join(f"{node} {2000 - cpu}m, {4 - memory}Gi" for node, (cpu, memory) in taken.items())
    run = Experiment(*tenants, pod("app", container(resources=resources)))
    return _feasible(random, run, table + dump({"resources": resources}), free=free, **requests)


def tolerated_nodes(random: Random) -> Situation:
    choices = ["gpu=yes:NoSchedule", "team=data:NoSchedule", "team=web:NoSchedule", "team=data:NoExecute"]
    taints = dict(zip(WORKERS, random.sample([*choices, "spot=yes:PreferNoSchedule", ""], 3), strict=True))
    toleration = random.choice(
        [
            {"key": "team", "value": "data", "effect": "NoSchedule"},
            {"key": "team", "operator": "Exists"},
            {"key": "team", "value": "data"},
            {"key": "gpu", "operator": "Exists", "effect": "NoSchedule"},
            {"operator": "Exists", "effect": "NoSchedule"},
        ]
    )
    run = Experiment(pod("app", tolerations=[toleration]))
    run.run(*(f"kubectl taint node {node} {taint}" for node, taint in taints.items() if taint))
    table = _comments({node: taint or "<none>" for node, taint in taints.items()})
    return _feasible(random, run, table + dump({"tolerations": [toleration]}))


def affinity_nodes(random: Random) -> Situation:
    sets = [
        {"disk": "ssd"},
        {"disk": "hdd"},
        {"disk": "ssd", "gpu": "a100"},
        {"gpu": "t4"},
        {"disk": "hdd", "gpu": "t4"},
    ]
    labels = dict(zip(WORKERS, random.sample(sets, 3), strict=True))
    disk = {
        "key": "disk",
        "operator": random.choice(["In", "NotIn"]),
        "values": [random.choice(["ssd", "hdd"])],
    }
    gpu = {"key": "gpu", "operator": random.choice(["Exists", "DoesNotExist"])}
    shape = random.choice(["one-term", "two-terms"])
    groups: list[list[Fields]] = [[disk, gpu]] if shape == "one-term" else [[disk], [gpu]]
    required = {"nodeSelectorTerms": [{"matchExpressions": group} for group in groups]}
    affinity = {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": required}}
    run = Experiment(pod("app", affinity=affinity))
    run.run(*(f"kubectl label node {node} {pairs(own).replace(',', ' ')}" for node, own in labels.items()))
    table = _comments({node: pairs(own) for node, own in labels.items()})
    return _feasible(random, run, table + dump(affinity), shape=shape)


def anti_affinity_running(random: Random) -> Situation:
    replicas = random.randint(2, 6)
    key = random.choice(["kubernetes.io/hostname", "topology.kubernetes.io/zone"])
    term = {"labelSelector": {"matchLabels": {"app": "web"}}, "topologyKey": key}
    strength = random.choice(["required", "required", "preferred"])
    terms = [term] if strength == "required" else [{"weight": 100, "podAffinityTerm": term}]
    affinity = {"podAntiAffinity": {f"{strength}DuringSchedulingIgnoredDuringExecution": terms}}
    run = Experiment(workload("Deployment", "web", {"affinity": affinity}, replicas=replicas))
    run.apply(wait=10)
    count = sum("nodeName" in it.spec for it in run.all("Pod"))
    values = {"replicas": replicas, "strength": strength, "key": key}
    return Situation(str(count), near(random, count, replicas, 1, 2, 3), dump(affinity), run, values)


def daemon_set_pods(random: Random) -> Situation:
    cordoned, tainted = random.sample(WORKERS, 2)
    tolerations = random.sample(
        [
            {"key": key, "operator": "Exists"}
            for key in ("gpu", "node-role.kubernetes.io/control-plane", "spot")
        ],
        random.randint(1, 2),
    )
    zone = random.choice([None, None, "zone-a", "zone-b"])
    spec: Fields = {"tolerations": tolerations} | (
        {"nodeSelector": {"topology.kubernetes.io/zone": zone}} if zone else {}
    )
    run = Experiment(workload("DaemonSet", "agent", spec))
    run.run(f"kubectl cordon {cordoned}", f"kubectl taint node {tainted} gpu=yes:NoSchedule")
    run.apply(wait=10)
    count = sum(map(is_active, run.all("Pod")))
    wrong = random.sample([str(other) for other in range(5) if other != count], 3)
    return Situation(str(count), wrong, dump(spec), run, {"cordoned": cordoned, "tainted": tainted})


BUILDERS = [nodes_that_fit, tolerated_nodes, affinity_nodes, anti_affinity_running, daemon_set_pods]
