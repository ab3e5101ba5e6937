"""kubectl create deployment, job and cronjob."""

import re

from simulator.api.resource import Fields, Resource, changed
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.generating import generator
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.targets import fetch, find_targets


@generator(
    "deployment",
    "Create a Deployment.",
    kind="Deployment",
    failure="failed to create deployment: ",
    usage="--image=IMAGE -- [COMMAND] [args...]",
    aliases=["deploy"],
    flags=[
        Flag("image", "The image to run. Repeat it for a Pod of several containers.", "list", required=True),
        Flag("port", "The port that the first container declares.", "int", default=-1),
        Flag("replicas", "How many Pods to keep running.", "int", short="r", default=1),
    ],
    examples=["kubectl create deployment web --image=nginx:1.27 --replicas=3"],
)
def deployment(invocation: Invocation, name: str) -> Fields:
    images, command, labels = invocation.flags["image"], invocation.args[1:], {"app": name}
    if len(images) > 1 and command:
        raise KubectlError("cannot specify multiple --image options and command")
    containers: list[Fields] = [
        {"name": _container_name(invocation, image), "image": image, "command": command} for image in images
    ]
    if containers and invocation.flags["port"] >= 0:
        containers[0]["ports"] = [{"containerPort": invocation.flags["port"]}]
    spec = {
        "replicas": invocation.flags["replicas"],
        "selector": {"matchLabels": labels},
        "template": {"metadata": {"labels": labels}, "spec": {"containers": containers}},
    }
    return {"metadata": {"labels": labels}, "spec": spec}


def _container_name(invocation: Invocation, image: str) -> str:
    """The image's own name, without its registry, tag or digest."""
    name = re.split("[:@]", image.rpartition("/")[2])[0]
    if "_" in name or "." in name:
        return f"{re.sub('[_.]', '-', name)}-{invocation.engine.random.suffix()}"
    return name


@generator(
    "job",
    "Create a Job.",
    kind="Job",
    failure="failed to create job: ",
    usage="(--image=IMAGE -- [COMMAND] [args...] | --from=cronjob/NAME)",
    flags=[Flag("image", "The image to run."), Flag("from", "The CronJob to run once, now: cronjob/NAME.")],
    examples=[
        "kubectl create job hello --image=busybox:1.36 -- echo hello",
        "kubectl create job backup-now --from=cronjob/backup",
    ],
)
def job(invocation: Invocation, name: str) -> Fields:
    source = invocation.flags["from"]
    if bool(source) == bool(invocation.flags["image"]):
        raise KubectlError("either --image or --from must be specified")
    if not source:
        return {"spec": _job_spec(invocation, name, "Never")}
    if invocation.args[1:]:
        raise KubectlError("cannot specify --from and command")
    return _job_from(fetch(invocation, find_targets(invocation, [source])[0])[0])


def _job_from(cron_job: Resource) -> Fields:
    if cron_job.kind != "CronJob":
        raise KubectlError(f"unknown object type *v1.{cron_job.body['kind']}")
    template = cron_job.spec["jobTemplate"]
    given = template.get("metadata", {})
    metadata = {
        "annotations": {"cronjob.kubernetes.io/instantiate": "manual", **given.get("annotations", {})},
        "labels": given.get("labels"),
        "ownerReferences": [changed(cron_job.as_controller(), blockOwnerDeletion=None)],
    }
    return {"metadata": metadata, "spec": template["spec"]}


@generator(
    "cronjob",
    "Create a CronJob.",
    kind="CronJob",
    failure="failed to create cronjob: ",
    usage="--image=IMAGE --schedule=SCHEDULE -- [COMMAND] [args...]",
    aliases=["cj"],
    flags=[
        Flag("image", "The image to run.", required=True),
        Flag("schedule", "When to run, in cron's five fields.", required=True),
        Flag("restart", "The restart policy of the Pods: OnFailure or Never."),
    ],
    examples=["kubectl create cronjob tick --image=busybox:1.36 --schedule='*/5 * * * *' -- date"],
)
def cron_job(invocation: Invocation, name: str) -> Fields:
    job_spec = _job_spec(invocation, name, invocation.flags["restart"] or "OnFailure")
    template = {"metadata": {"name": name}, "spec": job_spec}
    return {"spec": {"schedule": invocation.flags["schedule"], "jobTemplate": template}}


def _job_spec(invocation: Invocation, name: str, restart_policy: str) -> Fields:
    container = {"name": name, "image": invocation.flags["image"], "command": invocation.args[1:]}
    return {"template": {"spec": {"containers": [container], "restartPolicy": restart_policy}}}
