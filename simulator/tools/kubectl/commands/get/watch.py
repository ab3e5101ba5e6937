"""kubectl get --watch."""

from collections.abc import Sequence

from simulator.api.listing import WatchEvent
from simulator.shell import Wait
from simulator.tools.kubectl.commands.get.listing import CustomColumns, Listing
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import Printer, format_rows
from simulator.tools.kubectl.targets import Target, fetch
from simulator.tools.kubectl.watching import changes, is_watching, keep_watching

# Changes that are printed together.
Batch = list[WatchEvent]


def watch(
    invocation: Invocation, targets: Sequence[Target], view: Printer | CustomColumns | None
) -> Wait | None:
    if len({target.kind.id for target in targets}) > 1:
        raise KubectlError("you may only specify a single resource type")
    if len(targets) != 1:
        raise KubectlError(
            "watch is only supported on individual resources and resource collections, "
            "but more than 1 resource was found"
        )
    (target,) = targets
    for batch in _batches(invocation, target):
        if view is None:
            _print_rows(invocation, target, batch)
        else:
            _print_objects(invocation, target, batch, view)
    return keep_watching(invocation, target)


def _batches(invocation: Invocation, target: Target) -> list[Batch]:
    """What is there already comes as one table, and then each change by itself."""
    if is_watching(invocation):
        return [[change] for change in changes(invocation, target)]
    present = [WatchEvent("ADDED", resource) for resource in fetch(invocation, target)]
    return [present] if present and not invocation.flags["watch-only"] else []


def _print_rows(invocation: Invocation, target: Target, batch: Batch) -> None:
    listing = Listing(invocation, target.kind, target.version, [event.resource for event in batch])
    headings, rows = listing.headings, listing.rows
    if invocation.flags["output-watch-events"]:
        headings = ["EVENT", *headings]
        rows = [[event.type.ljust(len("MODIFIED")), *row] for event, row in zip(batch, rows, strict=True)]
    invocation.out(format_rows(invocation, headings, rows, streams=True))


def _print_objects(
    invocation: Invocation, target: Target, batch: Batch, view: Printer | CustomColumns
) -> None:
    shows_events = invocation.flags["output-watch-events"] and invocation.flags["output"] != "name"
    bodies = []
    for event, resource in batch:
        body = invocation.client.in_version(resource, target.version)
        bodies.append({"object": body, "type": event} if shows_events else body)
    if isinstance(view, CustomColumns):
        rows = [view.row(body) for body in bodies]
        invocation.out(format_rows(invocation, view.headings, rows, streams=True))
    else:
        for body in bodies:
            view.print(body)
