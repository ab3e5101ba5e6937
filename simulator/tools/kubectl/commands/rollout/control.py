"""`kubectl rollout pause`, `resume` and `restart`, each of which is one small patch."""

from collections.abc import Callable

from simulator.api.resource import Fields, Resource
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.commands.rollout import USAGE, WORKLOADS, find_workloads
from simulator.tools.kubectl.common_flags import FIELD_MANAGER, FILES, OUTPUT, SELECTOR
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import Printer

FLAGS = [SELECTOR, FIELD_MANAGER, *FILES, *OUTPUT]
RESTARTED_AT = "kubectl.kubernetes.io/restartedAt"


@command(
    "rollout pause",
    "Hold back a Deployment's rollouts, so that several changes go out as one.",
    usage=USAGE,
    flags=FLAGS,
    completes=["Deployment"],
)
def pause(invocation: Invocation) -> None:
    def objection(workload: Resource) -> str:
        if workload.kind != "Deployment":
            return "pausing is not supported"
        return "is already paused" if workload.spec.get("paused") else ""

    _patch_each(invocation, {"paused": True}, "paused", objection)


@command(
    "rollout resume",
    "Let a paused Deployment roll out again.",
    usage=USAGE,
    flags=FLAGS,
    completes=["Deployment"],
)
def resume(invocation: Invocation) -> None:
    def objection(workload: Resource) -> str:
        if workload.kind != "Deployment":
            return "resuming is not supported"
        return "" if workload.spec.get("paused") else "is not paused"

    _patch_each(invocation, {"paused": None}, "resumed", objection)


@command(
    "rollout restart",
    "Replace every Pod, by a rollout that changes only an annotation.",
    usage=USAGE,
    flags=FLAGS,
    completes=WORKLOADS,
)
def restart(invocation: Invocation) -> None:
    def objection(workload: Resource) -> str:
        if workload.kind not in WORKLOADS:
            return "restarting is not supported"
        return (
            "can't restart paused deployment (run rollout resume first)"
            if workload.spec.get("paused")
            else ""
        )

    template = {"metadata": {"annotations": {RESTARTED_AT: invocation.engine.timestamp}}}
    _patch_each(invocation, {"template": template}, "restarted", objection)


def _patch_each(
    invocation: Invocation, spec: Fields, operation: str, objection: Callable[[Resource], str]
) -> None:
    printer, client = Printer(invocation), invocation.client
    for workload in find_workloads(invocation, say_if_none=True):
        with invocation.continuing():
            if problem := objection(workload):
                resource = client.kinds[workload.kind].resource
                # The prefix is part of the message, so that it also stands before each of several.
                raise KubectlError(f'error: {resource} "{workload.name}" {problem}')
            printer.print(client.patch(workload.key, {"spec": spec}, "merge").body, operation)
