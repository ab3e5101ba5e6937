"""kubectl cordon and uncordon."""

from simulator.api.errors import ApiError
from simulator.api.formatting import group_version_resource
from simulator.api.go import quote
from simulator.api.resource import Resource, changed
from simulator.tools.kubectl.changing import save
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.common_flags import DRY_RUN, SELECTOR
from simulator.tools.kubectl.errors import KubectlError, UsageError
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import Printer
from simulator.tools.kubectl.targets import find_objects, find_one


@command(
    "cordon",
    "Keep new Pods off a node. Those that are there stay.",
    usage="NODE",
    flags=[SELECTOR, DRY_RUN],
    examples=["kubectl cordon worker-1"],
    completes_names="Node",
)
def cordon(invocation: Invocation) -> None:
    set_cordoned(invocation, find_nodes(invocation), is_cordoned=True)


@command(
    "uncordon",
    "Let a node take new Pods again.",
    usage="NODE",
    flags=[SELECTOR, DRY_RUN],
    examples=["kubectl uncordon worker-1"],
    completes_names="Node",
)
def uncordon(invocation: Invocation) -> None:
    set_cordoned(invocation, find_nodes(invocation), is_cordoned=False)


def find_nodes(invocation: Invocation) -> list[Resource]:
    """All of them or, if one is missing, none."""
    names, selector = invocation.args, invocation.flags["selector"]
    if not names and not selector:
        raise UsageError(f"USAGE: {invocation.command.path[-1]} NODE [flags]")
    if names and selector:
        raise UsageError("cannot specify both a node name and a --selector option")
    nodes = [find_one(invocation, name, "nodes") for name in names] or find_objects(invocation, ["nodes"])
    for node in nodes:
        if (kind := invocation.client.kinds[node.kind]).id != "Node":
            raise KubectlError(f"expected resource of type node, got {quote(group_version_resource(kind))}")
    return nodes


def set_cordoned(invocation: Invocation, nodes: list[Resource], *, is_cordoned: bool) -> None:
    printer, verb = Printer(invocation), "cordon" if is_cordoned else "uncordon"
    for node in nodes:
        if node.spec.get("unschedulable", False) == is_cordoned:
            printer.print(node.body, f"already {verb}ed")
            continue
        spec = changed(node.spec, unschedulable=is_cordoned or None)
        try:
            save(invocation, node, changed(node.body, spec=spec))
        except ApiError as error:
            invocation.err(f"error: unable to {verb} node {quote(node.name)}: {error.message}\n")
        else:
            printer.print(node.body, f"{verb}ed")
