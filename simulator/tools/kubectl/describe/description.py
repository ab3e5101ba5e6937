"""An object's description, with the events that follow it."""

from simulator.api.event_fields import chronological, component, interval
from simulator.api.formatting import NONE
from simulator.api.resource import Resource
from simulator.engine.budget import check_budget
from simulator.tools.kubectl.describe.describer import Describer
from simulator.tools.kubectl.describe.generic import describe_any
from simulator.tools.kubectl.describe.layout import Lines, field, grid, render, section
from simulator.tools.kubectl.describe.lookup import Lookup
from simulator.tools.kubectl.describe.registry import DESCRIBERS

_BY_KIND = {kind: describer for describer in DESCRIBERS for kind in describer.kinds}
_OTHER_KINDS = Describer([], describe_any)


def describe(resource: Resource, lookup: Lookup, *, shows_events: bool = True) -> str:
    describer = _BY_KIND.get(resource.kind, _OTHER_KINDS)
    lines = list(describer.write(resource, lookup))
    if describer.has_events and shows_events:
        lines += _events(resource, lookup)
    check_budget(lookup.engine, sum(1 + line.count("\t") for line in lines) // 4)
    return render(lines)


def _events(resource: Resource, lookup: Lookup) -> Lines:
    found = lookup.related("Event", resource.namespace, fields=f"involvedObject.uid={resource.uid}") or []
    rows = [
        [
            event.get("type", ""),
            event.get("reason", ""),
            interval(event, lookup.now),
            component(event),
            event.get("message", "").strip(),
        ]
        for event in sorted((event.body for event in found), key=chronological)
    ]
    if not rows:
        yield field("Events", NONE)
        return
    headings, underline, *lines = grid("Type,Reason,Age,From,Message", rows)
    # The real underline of Age is one dash too long.
    yield from section("Events", [headings, underline.replace("\t---\t", "\t----\t"), *lines])
