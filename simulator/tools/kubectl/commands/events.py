"""kubectl events."""

from simulator.api.event_fields import chronological, interval
from simulator.api.kinds import BUILT_IN
from simulator.api.resource import Fields
from simulator.shell import Wait
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.common_flags import ALL_NAMESPACES, CHUNK_SIZE, NO_HEADERS, OUTPUT
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import Printer, as_list, format_rows
from simulator.tools.kubectl.targets import Target, fetch, resolve_kind
from simulator.tools.kubectl.watching import changes, is_watching, keep_watching

HEADINGS = ["LAST SEEN", "TYPE", "REASON", "OBJECT", "MESSAGE"]


@command(
    "events",
    "List what has happened in the last hour, oldest first.",
    flags=[
        *OUTPUT,
        ALL_NAMESPACES,
        NO_HEADERS,
        CHUNK_SIZE,
        Flag("for", "Only the events about this TYPE/NAME."),
        Flag("types", "Only events of these types.", "list", choices=("Normal", "Warning")),
        Flag("watch", "After the list, print each event as it happens.", "bool", short="w"),
    ],
    examples=["kubectl events --for pod/web", "kubectl events -A --types=Warning"],
)
def events(invocation: Invocation) -> Wait | None:
    flags, printer = invocation.flags, Printer(invocation)
    types = {name.capitalize() for name in flags["types"]}
    if not types <= {"Normal", "Warning"}:
        raise KubectlError("valid --types are Normal or Warning")
    flags["field-selector"] = _subject(invocation, flags["for"]) if flags["for"] else ""
    target = Target(BUILT_IN["Event"], invocation.searched_namespace)
    if is_watching(invocation):
        found = [event for _, event in changes(invocation, target)]
    else:
        found = fetch(invocation, target)
    bodies = [event.body for event in found if not types or event.body.get("type") in types]
    bodies.sort(key=chronological)

    if bodies and printer.output:
        printer.print(as_list(bodies) | {"kind": "EventList"})
    elif bodies:
        _print_table(invocation, bodies)
    elif not flags["watch"]:
        place = f" in {target.namespace} namespace" if target.namespace else ""
        invocation.err(f"No events found{place}.\n")
    return keep_watching(invocation, target) if flags["watch"] else None


def _subject(invocation: Invocation, typed: str) -> str:
    type_name, slash, name = typed.partition("/")
    if not slash:
        raise KubectlError("--for must be in resource/name form")
    return f"involvedObject.kind={resolve_kind(invocation, type_name).name},involvedObject.name={name}"


def _print_table(invocation: Invocation, bodies: list[Fields]) -> None:
    everywhere, rows = invocation.flags["all-namespaces"], []
    for event in bodies:
        about = event.get("involvedObject", {})
        cells = [
            interval(event, invocation.now),
            event.get("type", ""),
            event.get("reason", ""),
            f"{about.get('kind', '')}/{about.get('name', '')}",
            event.get("message", "").strip(),
        ]
        rows.append([event["metadata"]["namespace"], *cells] if everywhere else cells)
    headings = ["NAMESPACE", *HEADINGS] if everywhere else HEADINGS
    invocation.out(format_rows(invocation, headings, rows, streams=True))
