"""`kubectl rollout history`."""

from simulator.api.resource import Fields, Resource, changed
from simulator.api.workloads import revision_template, with_metadata
from simulator.tools.kubectl.change_cause import CHANGE_CAUSE
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.commands.rollout import (
    USAGE,
    WORKLOADS,
    find_revisions,
    find_workloads,
    group_kind,
)
from simulator.tools.kubectl.common_flags import FILES, OUTPUT, SELECTOR
from simulator.tools.kubectl.describe.pods import describe_pod_template
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import Printer
from simulator.tools.kubectl.tabwriter import align


@command(
    "rollout history",
    "List the revisions that can be rolled back to.",
    usage=USAGE,
    flags=[Flag("revision", "Show the Pod template of this revision.", "int"), SELECTOR, *FILES, *OUTPUT],
    examples=["kubectl rollout history deployment/web --revision=2"],
    completes=WORKLOADS,
)
def history(invocation: Invocation) -> None:
    printer, number = Printer(invocation), invocation.flags["revision"]
    if number < 0:
        raise KubectlError(f"revision must be a positive integer: {number}")
    for workload in find_workloads(invocation):
        with invocation.continuing():
            _show(invocation, printer, workload, number)


def _show(invocation: Invocation, printer: Printer, workload: Resource, number: int) -> None:
    if workload.kind not in WORKLOADS:
        kind = group_kind(invocation, workload)
        raise KubectlError(f'no history viewer has been implemented for "{kind}"')
    revisions = find_revisions(invocation, workload)
    if number and number not in revisions:
        raise KubectlError("unable to find the specified revision")

    if printer.output:
        for revision in [revisions[number]] if number else revisions.values():
            printer.print(_as_object(workload, revision))
    elif number:
        printer.print(
            workload.body, f"with revision #{number}\n{describe_pod_template(_template(revisions[number]))}"
        )
    elif revisions:
        rows = [
            f"{key}\t{item.annotations.get(CHANGE_CAUSE) or '<none>'}\n" for key, item in revisions.items()
        ]
        printer.print(workload.body, "\n" + align("".join(["REVISION\tCHANGE-CAUSE\n", *rows]), padding=2))
    else:
        printer.print(workload.body, "\nNo rollout history found.")


def _template(revision: Resource) -> Fields:
    if revision.kind == "ReplicaSet":
        cause = revision.annotations.get(CHANGE_CAUSE)
        return with_metadata(revision.spec["template"], "annotations", {CHANGE_CAUSE: cause} if cause else {})
    return revision_template(revision)


def _as_object(workload: Resource, revision: Resource) -> Fields:
    """A ControllerRevision is only a patch, so it is shown as the workload that it would give."""
    if revision.kind == "ReplicaSet":
        return revision.body
    return changed(workload.body, spec=changed(workload.spec, template=revision_template(revision)))
