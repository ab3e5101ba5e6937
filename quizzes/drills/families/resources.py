"""Drills on requests and limits, and on what hands them out or bounds them."""

from random import Random

from lessons.examples.experiment import Experiment
from lessons.examples.manifests import container, dump, manifest, pod, shell, workload
from quizzes.drills.situation import Situation, near, others
from simulator.objects import Fields, pod_requests


def qos_class(random: Random) -> Situation:
    cpu, memory = random.choice([200, 400, 500]), random.choice([128, 256, 512])
    full, half = {"cpu": f"{cpu}m", "memory": f"{memory}Mi"}, {"cpu": f"{cpu // 2}m", "memory": f"{memory}Mi"}
    whole: list[Fields] = [{"limits": full}, {"requests": full, "limits": full}]
    partial: list[Fields] = [
        {"requests": full},
        {"requests": half, "limits": full},
        {"limits": {"cpu": f"{cpu}m"}},
        {},
    ]
    other: list[Fields] = [{}, {"requests": {"ephemeral-storage": "1Gi"}}]
    reversed_: list[Fields] = [{"requests": full, "limits": half}]
    shapes = [
        random.choice(group)
        for group in random.choice([(whole, whole), (whole, partial), (other, other), (whole, reversed_)])
    ]
    random.shuffle(shapes)
    containers = [container("web", resources=shapes[0]), shell("sleep 3600", "helper", resources=shapes[1])]
    run = Experiment(pod("app", *containers))
    verdict = (
        run.field("pod app", ".status.qosClass") if run.attempt("kubectl apply -f app.yaml") else "rejected"
    )
    shown = {"containers": [{"name": it["name"], "resources": it["resources"]} for it in containers]}
    wrong = others(random, verdict, ["Guaranteed", "Burstable", "BestEffort", "rejected"])
    return Situation(verdict, wrong, dump(shown), run)


def effective_request(random: Random) -> Situation:
    web, helper, setup = random.randint(1, 4), random.randint(1, 3), random.randint(2, 8)
    is_sidecar = random.random() < 0.35

    def asking(name: str, hundreds: int) -> Fields:
        return {"name": name, "resources": {"requests": {"cpu": f"{hundreds}00m"}}}

    spec = {
        "initContainers": [asking("setup", setup) | ({"restartPolicy": "Always"} if is_sidecar else {})],
        "containers": [asking("web", web), asking("helper", helper)],
    }
    inits, containers = ([shell("sleep 3600") | it for it in spec[field]] for field in spec)
    run = Experiment(pod("app", *containers, initContainers=inits))
    run.apply()
    hundreds = pod_requests(run.all("Pod")[0])["cpu"] // 100
    wrong = [f"{int(it) * 100}m" for it in near(random, hundreds, web + helper, setup, web + helper + setup)]
    values = {
        "sum": f"{web + helper}00m",
        "setup": f"{setup}00m",
        "role": "sidecar" if is_sidecar else "one-off",
    }
    return Situation(f"{hundreds}00m", wrong, dump(spec), run, values)


def limit_range_default(random: Random) -> Situation:
    default_request = random.choice([100, 150])
    default_limit = random.choice([400, 500])
    own = random.choice([200, 300, 700])
    item = {
        "type": "Container",
        "defaultRequest": {"cpu": f"{default_request}m"},
        "default": {"cpu": f"{default_limit}m"},
    }
    resources = random.choice(
        [{}, {"limits": {"cpu": f"{own}m"}}, {"requests": {"cpu": f"{own}m"}}, {"requests": {"cpu": "800m"}}]
    )
    run = Experiment(
        manifest("LimitRange", "defaults", spec={"limits": [item]}),
        pod("app", container(resources=resources)),
    )
    side = random.choice(["requests", "limits"])
    is_admitted = run.attempt("kubectl apply -f app.yaml")
    verdict = run.field("pod app", f".spec.containers[0].resources.{side}.cpu") if is_admitted else "rejected"
    wrong = others(random, verdict, [f"{default_request}m", f"{default_limit}m", f"{own}m", "rejected"])
    return Situation(verdict, wrong, run.files["app.yaml"], run, {"side": side})


def quota_room(random: Random) -> Situation:
    cpu = random.choice([200, 250, 300, 400])
    memory = random.choice([128, 256, 512])
    replicas = random.randint(6, 9)
    pods, cores, gibibytes = random.randint(4, 8), random.choice([1, 2]), random.choice([1, 2])
    hard = {"pods": pods, "requests.cpu": cores, "requests.memory": f"{gibibytes}Gi"}
    requests = {"cpu": f"{cpu}m", "memory": f"{memory}Mi"}
    deployment = workload(
        "Deployment", "web", {"containers": [container(resources={"requests": requests})]}, replicas=replicas
    )
    run = Experiment(manifest("ResourceQuota", "team", spec={"hard": hard}), deployment)
    run.apply(wait=10)
    count, by_cpu, by_memory = len(run.all("Pod")), cores * 1000 // cpu, gibibytes * 1024 // memory
    values = {"replicas": replicas, **requests, "pods": pods, "by_cpu": by_cpu, "by_memory": by_memory}
    return Situation(
        str(count),
        near(random, count, replicas, pods, by_cpu, by_memory, 0),
        dump({"hard": hard}),
        run,
        values,
    )


def autoscaler_replicas(random: Random) -> Situation:
    current, target, most = random.randint(2, 5), random.choice([100, 200, 300]), random.choice([6, 8, 10])
    # Ratios that are clear of the tolerance's edge, and of the limit on the speed of scaling.
    observed = round(target * random.choice([1.05, 1.3, 1.45, 1.7, 1.9]))
    resources = {"requests": {"cpu": "50m"}, "limits": {"cpu": f"{observed}m"}}
    busy = container("app", "polinux/stress", command=["stress", "--cpu", "1"], resources=resources)
    run = Experiment(workload("Deployment", "web", {"containers": [busy]}, replicas=current))
    run.apply(wait=60)
    run.run(f"kubectl autoscale deployment web --min=1 --max={most} --cpu={target}m")
    # The new Pods are as busy as the old, so any later evaluation would ask for more again.
    run.run("kubectl wait hpa/web --for=condition=ScalingActive")
    wanted = int(run.field("deployment web", ".spec.replicas"))
    exact = round(current * observed / target, 2)
    values = {"current": current, "target": target, "observed": observed, "most": most, "exact": exact}
    return Situation(str(wanted), near(random, wanted, current, most, int(exact)), "", run, values)


BUILDERS = [qos_class, effective_request, limit_range_default, quota_room, autoscaler_replicas]
