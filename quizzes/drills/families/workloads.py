"""Drills on what the workload controllers do."""

from random import Random

from lessons.examples.experiment import Experiment
from lessons.examples.manifests import dump, manifest, pairs, pod, shell, workload
from quizzes.drills.situation import Situation, near, others
from simulator.objects import Fields, is_active, is_ready


def _stuck_rollout(random: Random) -> tuple[Experiment, str, Fields]:
    """A rollout to an image that never starts goes straight to both of its bounds, and stays there."""
    replicas = random.choice([4, 5, 6, 7, 9, 10])
    surge = random.choice([1, 2, "25%", "30%", "50%"])
    unavailable = random.choice([0, 1, 2, "25%", "30%", "40%"])
    strategy = {"rollingUpdate": {"maxSurge": surge, "maxUnavailable": unavailable}}
    run = Experiment(workload("Deployment", "web", replicas=replicas, strategy=strategy))
    run.apply(wait=10)
    run.run("kubectl set image deployment/web app=nginx:no-such-tag", "sleep 40")
    values = {"replicas": replicas, "surge": surge, "unavailable": unavailable}
    return run, dump({"replicas": replicas, "strategy": strategy}), values


def rollout_most_pods(random: Random) -> Situation:
    run, code, values = _stuck_rollout(random)
    count = sum(map(is_active, run.all("Pod")))
    values["extra"] = count - values["replicas"]
    return Situation(
        str(count), near(random, count, values["replicas"], 2 * values["replicas"]), code, run, values
    )


def rollout_still_serving(random: Random) -> Situation:
    run, code, values = _stuck_rollout(random)
    count = sum(is_active(it) and is_ready(it) for it in run.all("Pod"))
    values["lost"] = values["replicas"] - count
    return Situation(str(count), near(random, count, values["replicas"], 0), code, run, values)


def image_after_undo(random: Random) -> Situation:
    first, *later = tags = random.sample(["1.25", "1.26", "1.27", "1.28"], 4)
    undo = "kubectl rollout undo deployment/web"
    steps = [f"kubectl set image deployment/web nginx=nginx:{tag}" for tag in later]
    steps.insert(random.randint(2, 3), random.choice(["kubectl scale deployment/web --replicas=2", undo]))
    lines = [f"kubectl create deployment web --image=nginx:{first}", *steps]
    lines.append(random.choice([undo, undo, f"{undo} --to-revision=2"]))
    run = Experiment()
    if not all(run.attempt(line) for line in lines):
        return image_after_undo(random)
    image = run.field("deployment web", ".spec.template.spec.containers[0].image")
    wrong = others(random, f"`{image}`", [f"`nginx:{tag}`" for tag in tags])
    return Situation(f"`{image}`", wrong, "".join(f"$ {line}\n" for line in lines), run, syntax="console")


def replica_set_creates(random: Random) -> Situation:
    replicas = random.randint(3, 6)
    options = [{"app": "web"}, {"app": "web", "tier": "front"}, {"app": "api"}, {"tier": "front"}]
    labels = [random.choice(options) for _ in range(3)]
    pods = [pod(f"p{index + 1}", metadata={"labels": own}) for index, own in enumerate(labels)]
    run = Experiment(*pods, workload("ReplicaSet", "web", replicas=replicas))
    run.apply(wait=10)
    count = sum(it.name.startswith("web-") for it in run.all("Pod"))
    table = "".join(f"# p{index + 1}: {pairs(own)}\n" for index, own in enumerate(labels))
    code = table + dump({"replicas": replicas, "selector": {"matchLabels": {"app": "web"}}})
    values = {"replicas": replicas, "adopted": replicas - count}
    return Situation(str(count), near(random, count, replicas, replicas - 3), code, run, values)


def job_pods(random: Random) -> Situation:
    completions, limit, fails = random.randint(2, 5), random.randint(1, 4), random.random() < 0.6
    template = {"spec": {"restartPolicy": "Never", "containers": [shell(f"exit {int(fails)}")]}}
    spec = {"completions": completions, "backoffLimit": limit, "template": template}
    run = Experiment(manifest("Job", "work", spec=spec))
    run.apply(wait=600)
    count = len(run.all("Pod"))
    values = {"outcome": "fails" if fails else "succeeds"}
    return Situation(str(count), near(random, count, completions, limit, limit + 1), dump(spec), run, values)


def cron_runs(random: Random) -> Situation:
    minutes = random.choice(["*/20", "*/30", "15", "0,45", "10-12"])
    hours = random.choice(["*", "*/2", "10", "10-11"])
    job = {"spec": {"template": {"spec": {"restartPolicy": "Never", "containers": [shell("date")]}}}}
    spec = {"schedule": f"{minutes} {hours} * * *", "successfulJobsHistoryLimit": 20, "jobTemplate": job}
    run = Experiment(manifest("CronJob", "tick", spec=spec))
    # From just before 10:00 to just before 13:00, whatever time the cluster starts at.
    run.run(f"sleep {int((10 * 3600 - 30 - run.cluster.now) % 86400)}")
    run.apply(wait=3 * 3600)
    count = len(run.all("Job"))
    values = {"minutes": minutes, "hours": hours}
    return Situation(
        str(count), near(random, count, 1, 3, 9), dump({"schedule": spec["schedule"]}), run, values
    )


def disruptions_allowed(random: Random) -> Situation:
    replicas = random.choice([4, 5, 6, 7, 9])
    rule = {random.choice(["minAvailable", "maxUnavailable"]): random.choice([1, 2, 3, "30%", "50%"])}
    budget = manifest(
        "PodDisruptionBudget", "web", spec={**rule, "selector": {"matchLabels": {"app": "web"}}}
    )
    run = Experiment(workload("Deployment", "web", replicas=replicas), budget)
    run.apply(wait=10)
    allowed = int(run.field("pdb web", ".status.disruptionsAllowed"))
    values = {"replicas": replicas, "needed": replicas - allowed}
    return Situation(
        str(allowed), near(random, allowed, replicas - allowed), dump(budget["spec"]), run, values
    )


def claims_after_scaling(random: Random) -> Situation:
    start, end, names = random.randint(3, 5), random.randint(1, 2), ["data", "logs"][: random.randint(1, 2)]
    claim = {"accessModes": ["ReadWriteOnce"], "resources": {"requests": {"storage": "1Gi"}}}
    templates = [{"metadata": {"name": name}, "spec": claim} for name in names]
    is_deleting = random.random() < 0.35
    policy: Fields = {"persistentVolumeClaimRetentionPolicy": {"whenScaled": "Delete"}} if is_deleting else {}
    run = Experiment(workload("StatefulSet", "db", replicas=start, volumeClaimTemplates=templates, **policy))
    run.apply(wait=60)
    run.run(f"kubectl scale statefulset db --replicas={end}", "sleep 60")
    count = len(run.all("PersistentVolumeClaim"))
    shown = {
        "replicas": start,
        **policy,
        "volumeClaimTemplates": [{"metadata": {"name": name}} for name in names],
    }
    values = {
        "start": start,
        "end": end,
        "each": len(names),
        "policy": "deleting" if is_deleting else "retaining",
    }
    wrong = near(random, count, start, end, start * len(names), end * len(names))
    return Situation(str(count), wrong, dump(shown), run, values)


BUILDERS = [
    rollout_most_pods,
    rollout_still_serving,
    image_after_undo,
    replica_set_creates,
    job_pods,
    cron_runs,
    disruptions_allowed,
    claims_after_scaling,
]
