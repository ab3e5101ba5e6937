"""Drills on one Pod: its status, its probes, its environment and its end."""

from random import Random

from lessons.examples.experiment import Experiment
from lessons.examples.manifests import BUSYBOX, container, dump, manifest, pod, shell
from quizzes.drills.situation import Situation, near, others
from simulator.objects import Fields, dig, parse_time, pod_status

_STATUSES = ("Running", "Completed", "Error", "CrashLoopBackOff", "Pending", "ImagePullBackOff")
# A failing container shows each of these in turn, so the one is never offered against the other.
_PASSING_STATES = {"CrashLoopBackOff": ("Error", "Completed")}
_ENDLESS = "while true; do sleep 60; done"


def pod_status_shown(random: Random) -> Situation:
    script = random.choice(["echo done", "exit 1", _ENDLESS, "echo up; sleep 5; exit 2", "sleep 5"])
    twist, app = random.choice(
        [
            *[("plain", shell(script))] * 4,
            ("bad-tag", shell(script) | {"image": "busybox:no-such-tag"}),
            ("too-big", shell(script, resources={"requests": {"cpu": random.choice([3, 4, 8])}})),
            ("no-config", shell(script, envFrom=[{"configMapRef": {"name": "settings"}}])),
        ]
    )
    policy = random.choice(["Always", "OnFailure", "Never"])
    body = pod("app", app, restartPolicy=policy)
    run = Experiment(body)
    run.apply(wait=120)
    status = pod_status(run.all("Pod")[0])
    if dig(run.all("Pod")[0].status.get("containerStatuses", [{}])[0], "restartCount"):
        status = "CrashLoopBackOff"
    status = status.replace("ErrImagePull", "ImagePullBackOff")
    pool = {*_STATUSES, "CreateContainerConfigError"} - set(_PASSING_STATES.get(status, ()))
    wrong = others(random, status, pool)
    return Situation(status, wrong, dump(body), run, {"twist": twist})


def pull_policy(random: Random) -> Situation:
    """Of four images, one gets a default that differs from the rest."""
    images = ["nginx", "nginx:latest", "busybox", "redis:latest", "httpd", "nginx:1.27", "busybox:1.36"]
    images += ["nginx:stable", "redis:7", "nginx:alpine"]
    random.shuffle(images)
    run = Experiment(pod("app", *(container(f"c{index}", image) for index, image in enumerate(images))))
    policies = run.run("kubectl apply -f app.yaml --dry-run=server -o jsonpath='{..imagePullPolicy}'").split()
    wanted = random.choice(["Always", "IfNotPresent"])
    having = [f"`{image}`" for image, policy in zip(images, policies, strict=True) if policy == wanted]
    lacking = [f"`{image}`" for image, policy in zip(images, policies, strict=True) if policy != wanted]
    return Situation(having[0], lacking[:3], "", run, {"policy": wanted})


def liveness_timing(random: Random) -> Situation:
    period = random.choice([10, 15, 20])
    threshold = random.choice([2, 3, 4, 6])
    delay = random.choice([20, 60])
    timing = {"initialDelaySeconds": delay, "periodSeconds": period, "failureThreshold": threshold}
    # The probe passes once, by removing the file, and the container logs when that was.
    script = "touch /tmp/ok; while [ -f /tmp/ok ]; do sleep 1; done; date +%s; sleep 3600"
    app = shell(script, livenessProbe={"exec": {"command": ["rm", "/tmp/ok"]}, **timing})
    run = Experiment(pod("app", app, restartPolicy="Never", terminationGracePeriodSeconds=1))
    run.apply(wait=240)
    killed_at = parse_time(run.field("pod app", "..terminated.finishedAt"))
    periods = round((killed_at - int(run.run("kubectl logs app"))) / period)
    wrong = [
        f"{int(count) * period} s" for count in near(random, periods, 1, periods + delay // period, floor=1)
    ]
    values = {"period": period, "threshold": threshold}
    return Situation(f"{periods * period} s", wrong, dump({"livenessProbe": timing}), run, values)


def termination_time(random: Random) -> Situation:
    grace, hook = random.choice([20, 30, 45, 60]), random.choice([5, 10, 15])
    cleanup = random.choice([None, 5, 10, 20, 60])
    trap = "trap '' TERM" if cleanup is None else f"trap 'sleep {cleanup}; exit 0' TERM"
    app = shell(f"{trap}; sleep 3600 & wait", lifecycle={"preStop": {"sleep": {"seconds": hook}}})
    body = pod("app", app, terminationGracePeriodSeconds=grace)
    run = Experiment(body)
    run.apply(wait=10)
    start = run.cluster.now
    run.run("kubectl delete pod app")
    fives = round((run.cluster.now - start) / 5)
    wrong = [
        f"{int(count) * 5} s"
        for count in near(random, fives, hook // 5, grace // 5, (grace + hook) // 5, floor=1)
    ]
    return Situation(f"{fives * 5} s", wrong, dump(body["spec"]), run, {"grace": grace, "hook": hook})


def variable_value(random: Random) -> Situation:
    first, second, direct, unused = random.sample(["red", "green", "blue", "amber"], 4)
    maps = [
        manifest("ConfigMap", name, data={random.choice(["COLOUR", "COLOUR", "SHADE"]): value})
        for name, value in (("base", first), ("site", second))
    ]
    sources = random.sample([{"configMapRef": {"name": name}} for name in ("base", "site")], 2)
    own = [{"name": random.choice(["COLOUR", "TINT", "TINT"]), "value": direct}]
    app = shell("echo ${COLOUR:-" + unused + "}", env=own, envFrom=sources)
    run = Experiment(*maps, pod("app", app, restartPolicy="Never"))
    run.apply(wait=10)
    printed = run.run("kubectl logs app")
    return Situation(
        printed, others(random, printed, [first, second, direct, unused]), run.files["app.yaml"], run
    )


def init_progress(random: Random) -> Situation:
    count = 3
    blocker = random.randrange(count + 1)
    inits: list[Fields] = [
        container(
            f"step-{index + 1}",
            BUSYBOX,
            command=["sleep", "3600" if index == blocker else str(random.choice([2, 5, 10]))],
        )
        for index in range(count)
    ]
    body = pod("app", initContainers=inits)
    run = Experiment(body)
    run.apply(wait=60)
    status = pod_status(run.all("Pod")[0])
    wrong = others(random, status, ["Running", *(f"Init:{done}/{count}" for done in range(count))])
    return Situation(status, wrong, dump(body["spec"]), run)


BUILDERS = [pod_status_shown, pull_policy, liveness_timing, termination_time, variable_value, init_progress]
