"""Drills on manifests, labels and volumes."""

from random import Random

from lessons.examples.experiment import Experiment
from lessons.examples.manifests import container, dump, manifest, pairs, pod, workload
from quizzes.drills.situation import Situation, listing, other_listings, others
from simulator.manifests import dump_yaml

# Each turns one valid line into an invalid one, and names the explanation of its fault.
_MISTAKES = [
    ("apiVersion: apps/v1", "apiVersion: v1", "group"),
    ("  name: web", "  name: Web_App", "name"),
    ("replicas: 3", 'replicas: "3"', "quoted-number"),
    ("containerPort: 80", "containerPort: 80000", "port"),
    ("imagePullPolicy: Always", "imagePullPolicy: always", "letter-case"),
    ('value: "8080"', "value: 8080", "bare-number"),
    ("restartPolicy: Always", "restartPolicy: OnFailure", "restart-policy"),
    ("protocol: TCP", "protocol: HTTP", "protocol"),
]
_KINDS = [
    *("Role", "RoleBinding", "ServiceAccount", "ResourceQuota", "NetworkPolicy", "LimitRange", "Ingress"),
    *("PersistentVolumeClaim", "PodDisruptionBudget"),
    *("Node", "PersistentVolume", "StorageClass", "ClusterRole"),
    *("PriorityClass", "IngressClass", "CustomResourceDefinition", "RuntimeClass"),
]


def invalid_line(random: Random) -> Situation:
    ports, env = [{"containerPort": 80, "protocol": "TCP"}], [{"name": "PORT", "value": "8080"}]
    spec = {
        "containers": [container(imagePullPolicy="Always", ports=ports, env=env)],
        "restartPolicy": "Always",
    }
    valid, invalid, fault = random.choice(_MISTAKES)
    text = dump_yaml(workload("Deployment", "web", spec, replicas=3)).replace(valid, invalid, 1)
    run = Experiment(text=text)
    problem = run.execute("kubectl apply -f app.yaml").problems[0]
    line = text.splitlines()[problem.line - 1]
    suspects = [f"`{good.strip()}`" for good, _, _ in _MISTAKES if good != valid]
    right = f"`{line.strip(' -')}`"
    return Situation(right, others(random, right, suspects), text, run, {"fault": fault})


def selected_pods(random: Random) -> Situation:
    tiers, environments = ["web", "api", "db"], ["prod", "test"]
    names = ["a", "b", "c", "d"]
    options = [
        {"tier": tier} | ({"env": env} if env else {}) for tier in tiers for env in [*environments, ""]
    ]
    labels = dict(zip(names, random.sample(options, 4), strict=True))
    on_tier = random.choice(["tier={}", "tier!={}", "tier in ({},{})", "tier notin ({})"]).format(
        *random.sample(tiers, 2)
    )
    on_env = random.choice(["env={}", "env!={}", "env", "!env", "env notin ({})"]).format(
        random.choice(environments)
    )
    selector = random.choice([on_env, f"{on_tier},{on_env}", f"{on_tier},{on_env}"])
    run = Experiment(*(pod(name, metadata={"labels": own}) for name, own in labels.items()))
    run.apply()
    selected = run.field(f"pods -l '{selector}'", ".items[*].metadata.name").split()
    table = "NAME   LABELS\n" + "".join(f"{name}      {pairs(own)}\n" for name, own in labels.items())
    wrong = other_listings(random, selected, names)
    return Situation(listing(selected), wrong, table, run, {"selector": selector}, syntax="text")


def bound_volume(random: Random) -> Situation:
    names, sizes = ["pv-a", "pv-b", "pv-c"], random.sample([2, 5, 10, 20], 3)
    volumes = {
        name: (
            size,
            random.choice(["ReadWriteOnce"] * 3 + ["ReadOnlyMany"]),
            random.choice(["fast"] * 3 + ["slow"]),
        )
        for name, size in zip(names, sizes, strict=True)
    }
    bodies = [
        manifest(
            "PersistentVolume",
            name,
            spec={
                "capacity": {"storage": f"{size}Gi"},
                "accessModes": [mode],
                "storageClassName": storage_class,
                "hostPath": {"path": f"/tmp/{name}"},
            },
        )
        for name, (size, mode, storage_class) in volumes.items()
    ]
    size = f"{random.choice([1, 3, 4, 8])}Gi"
    spec = {
        "storageClassName": "fast",
        "accessModes": ["ReadWriteOnce"],
        "resources": {"requests": {"storage": size}},
    }
    run = Experiment(*bodies, manifest("PersistentVolumeClaim", "data", spec=spec))
    run.apply(wait=5)
    right = listing(run.field("pvc data", ".spec.volumeName").split())
    table = "".join(
        f"# {name}: {size}Gi, {mode}, {storage_class}\n"
        for name, (size, mode, storage_class) in volumes.items()
    )
    return Situation(
        right, others(random, right, ["none", *(f"`{name}`" for name in names)]), table + dump(spec), run
    )


def namespaced_kind(random: Random) -> Situation:
    scope = random.choice(["true", "false"])
    run = Experiment()
    listed = {
        line.split()[-1] for line in run.run(f"kubectl api-resources --namespaced={scope}").splitlines()
    }
    right = random.choice([kind for kind in _KINDS if kind in listed])
    wrong = others(random, right, [kind for kind in _KINDS if kind not in listed])
    return Situation(right, wrong, "", run, {"scope": f"namespaced-{scope}"})


BUILDERS = [invalid_line, selected_pods, bound_volume, namespaced_kind]
