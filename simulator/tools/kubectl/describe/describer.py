"""Declaring a kind's describer, and running it with the events that follow it."""

from collections.abc import Callable
from typing import NamedTuple

from simulator.api.client import Client
from simulator.api.errors import ApiError
from simulator.api.event_fields import chronological, component, interval
from simulator.api.events import expire_events
from simulator.api.formatting import NONE
from simulator.api.kinds import BUILT_IN
from simulator.api.resource import Resource
from simulator.api.selectors import EVERYTHING, Selector
from simulator.engine import Key
from simulator.engine.budget import check_budget
from simulator.tools.kubectl.describe.generic import describe_any
from simulator.tools.kubectl.describe.layout import Lines, field, grid, render, section

Write = Callable[[Resource, Client], Lines]


class Describer(NamedTuple):
    write: Write
    has_events: bool = True


_declared: dict[str, Describer] = {}


def describer(*kinds: str, has_events: bool = True) -> Callable[[Write], Write]:
    def declare(write: Write) -> Write:
        _declared.update(dict.fromkeys(kinds, Describer(write, has_events)))
        return write

    return declare


def describe(resource: Resource, client: Client, *, shows_events: bool = True) -> str:
    """Raises BudgetExhausted."""
    write, has_events = _declared.get(resource.kind, Describer(describe_any))
    lines = [*write(resource, client), *(_events(resource, client) if has_events and shows_events else ())]
    check_budget(client.engine, sum(1 + line.count("\t") for line in lines) // 4)
    return render(lines)


def may_list(client: Client, kind: str, namespace: str) -> bool:
    try:
        client.server.authorize(client.caller, "list", Key(kind, namespace, ""))
    except ApiError:
        return False
    return True


def related(client: Client, kind: str, namespace: str, selector: Selector = EVERYTHING) -> list[Resource]:
    """A description leaves out what its reader may not list."""
    return client.list(BUILT_IN[kind], namespace, selector) if may_list(client, kind, namespace) else []


def _events(resource: Resource, client: Client) -> Lines:
    expire_events(client.store, client.now)
    found = client.store.events_about(resource.uid) if may_list(client, "Event", resource.namespace) else []
    rows = [
        [
            event.get("type", ""),
            event.get("reason", ""),
            interval(event, client.now),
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
