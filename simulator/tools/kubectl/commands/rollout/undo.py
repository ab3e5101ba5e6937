"""`kubectl rollout undo`. It only puts an earlier template back: the controller does the rest."""

from simulator.api.resource import Fields, Resource
from simulator.api.workloads import (
    UNSHARED_ANNOTATIONS,
    revision_number,
    revision_template,
    shared_annotations,
    without_template_hash,
)
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.commands.rollout import (
    USAGE,
    WORKLOADS,
    find_revisions,
    find_workloads,
    group_kind,
)
from simulator.tools.kubectl.common_flags import DRY_RUN, FILES, OUTPUT, SELECTOR
from simulator.tools.kubectl.describe.pods import describe_pod_template
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import Printer


@command(
    "rollout undo",
    "Roll back to an earlier revision.",
    usage=USAGE,
    flags=[
        Flag("to-revision", "The revision to go back to. The default is the one before the latest.", "int"),
        DRY_RUN,
        SELECTOR,
        *FILES,
        *OUTPUT,
    ],
    examples=["kubectl rollout undo deployment/web --to-revision=2"],
    completes=WORKLOADS,
)
def undo(invocation: Invocation) -> None:
    printer = Printer(invocation)
    for workload in find_workloads(invocation):
        with invocation.continuing():
            printer.print(workload.body, _roll_back(invocation, workload))


def _roll_back(invocation: Invocation, workload: Resource) -> str:
    revision = _choose_revision(invocation, workload)
    template, is_deployment = revision_template(revision), workload.kind == "Deployment"
    if invocation.dry_run == "client":
        if is_deployment:
            return describe_pod_template(revision.spec["template"])
        return f"will roll back to {describe_pod_template(template)}"
    if workload.spec.get("paused"):
        raise KubectlError(
            "you cannot rollback a paused deployment; "
            "resume it first with 'kubectl rollout resume' and try again"
        )
    if template == without_template_hash(workload):
        return f"skipped rollback (current template already matches revision {revision_number(revision)})"

    patch: list[Fields] = [{"op": "replace", "path": "/spec/template", "value": template}]
    if is_deployment:
        own = {name: value for name, value in workload.annotations.items() if name in UNSHARED_ANNOTATIONS}
        patch.append(
            {"op": "add", "path": "/metadata/annotations", "value": own | shared_annotations(revision)}
        )
    invocation.client.patch(workload.key, patch, "json")
    return "rolled back"


def _choose_revision(invocation: Invocation, workload: Resource) -> Resource:
    if workload.kind not in WORKLOADS:
        kind = group_kind(invocation, workload)
        raise KubectlError(f'no rollbacker has been implemented for "{kind}"')
    revisions, number = find_revisions(invocation, workload), invocation.flags["to-revision"]
    if number and number not in revisions:
        raise KubectlError(f"unable to find specified revision {number} in history")
    if number:
        return revisions[number]
    if len(revisions) > 1:
        return list(revisions.values())[-2]
    if workload.kind == "Deployment":
        raise KubectlError(f'no rollout history found for deployment "{workload.name}"')
    raise KubectlError("no last revision to roll back to")
