"""kubectl set image, resources and serviceaccount."""

from simulator.api.go import quote
from simulator.api.resource import Fields, Resource
from simulator.tools.kubectl.arguments import parse_pairs, parse_resource_list, split_changes
from simulator.tools.kubectl.change_cause import RECORD
from simulator.tools.kubectl.changing import CHANGING
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.commands.set.pod_specs import (
    CONTAINERS,
    WORKLOADS,
    change_pod_specs,
    containers_matching,
)
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation


@command(
    "set image",
    "Change the image of containers, which rolls a workload out anew.",
    usage="(TYPE NAME | -f FILENAME) CONTAINER=IMAGE...",
    flags=[*CHANGING, RECORD],
    examples=["kubectl set image deployment/web nginx=nginx:1.28"],
    completes=WORKLOADS,
)
def set_image(invocation: Invocation) -> None:
    names, changes = split_changes(invocation.args, "image")
    images, _ = parse_pairs(changes, "image")

    def change(_resource: Resource, spec: Fields) -> None:
        if not images and not invocation.has_failed:
            raise KubectlError("at least one image update is required")
        for name, image in images.items():
            containers = [item for item in containers_matching(spec, "*") if name in ("*", item["name"])]
            if not containers:
                invocation.fail(KubectlError(f"unable to find container named {quote(name)}"))
            for container in containers:
                container["image"] = image

    failure = "failed to patch image update to pod template: "
    change_pod_specs(invocation, names, change, outcome="image updated", failure=failure)


@command(
    "set resources",
    "Change the requests and limits of containers.",
    usage="(TYPE NAME | -f FILENAME) [--requests=AMOUNTS] [--limits=AMOUNTS]",
    flags=[
        Flag("requests", "What to reserve for each container: cpu=100m,memory=256Mi."),
        Flag("limits", "The most that each container may use: cpu=200m,memory=512Mi."),
        CONTAINERS,
        *CHANGING,
        RECORD,
    ],
    examples=["kubectl set resources deployment web --requests=cpu=100m --limits=memory=256Mi"],
    completes=WORKLOADS,
)
def set_resources(invocation: Invocation) -> None:
    flags = invocation.flags
    sides = {side: parse_resource_list(flags[side]) for side in ("limits", "requests") if flags[side]}

    def change(_resource: Resource, spec: Fields) -> None:
        if not sides:
            raise KubectlError(
                "you must specify an update to requests or limits (in the form of --requests/--limits)"
            )
        if not (containers := containers_matching(spec, flags["containers"])):
            raise KubectlError(f"unable to find container named {flags['containers']}")
        for container in containers:
            for side, amounts in sides.items():
                container.setdefault("resources", {}).setdefault(side, {}).update(amounts)

    failure = "failed to patch resources update to pod template "
    change_pod_specs(
        invocation, invocation.args, change, outcome="resource requirements updated", failure=failure
    )


@command(
    "set serviceaccount",
    "Change the ServiceAccount that a workload's Pods run as.",
    usage="(TYPE NAME | -f FILENAME) SERVICE_ACCOUNT",
    aliases=["sa"],
    flags=[*CHANGING, RECORD],
    examples=["kubectl set serviceaccount deployment web robot"],
    completes=WORKLOADS,
)
def set_service_account(invocation: Invocation) -> None:
    if not invocation.args:
        raise KubectlError("serviceaccount is required")
    *names, account = invocation.args
    change_pod_specs(
        invocation,
        names,
        lambda _resource, spec: spec.update(serviceAccountName=account),
        outcome="serviceaccount updated",
        failure="failed to patch ServiceAccountName ",
        reports_unchanged=True,
    )
