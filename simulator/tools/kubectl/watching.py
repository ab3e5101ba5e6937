"""Following changes, for commands with --watch."""

from collections.abc import Iterator

from simulator.api.go import parse_duration
from simulator.api.resource import Resource
from simulator.shell import Wait
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.targets import Target, selectors_for


def is_watching(invocation: Invocation) -> bool:
    """False on the first run, which lists what is there already."""
    return "revision" in invocation.state


def keep_watching(invocation: Invocation, target: Target) -> Wait | None:
    """What the command returns. Only --request-timeout ends a watch."""
    if not is_watching(invocation):
        invocation.world.server.authorize(invocation.client.caller, "watch", target.key)
    invocation.state["revision"] = invocation.world.server.store.revision
    if not (timeout := _timeout(invocation.flags["request-timeout"] or "0")):
        return Wait(topics=(target.kind.id,), endless=True)
    deadline = invocation.deadline(timeout)
    return Wait(until=deadline, topics=(target.kind.id,)) if invocation.now < deadline else None


def _timeout(text: str) -> float:
    try:
        return parse_duration(f"{text}s" if text.isdecimal() else text)
    except ValueError:
        raise KubectlError(
            "Invalid timeout value. Timeout must be a single integer in seconds, or an integer followed by a "
            "corresponding time unit (e.g. 1s | 2m | 3h)"
        ) from None


def changes(invocation: Invocation, target: Target) -> Iterator[tuple[str, Resource]]:
    """Each version written since the last run, as ADDED, MODIFIED or DELETED from the selection."""
    selector, matches_fields = selectors_for(invocation, target.kind)

    def is_selected(resource: Resource | None) -> bool:
        return (
            resource is not None
            and target.namespace in ("", resource.namespace)
            and target.name in ("", resource.name)
            and selector.matches(resource.labels)
            and matches_fields(resource)
        )

    for before, resource, after in _writes(invocation, target.kind.id):
        if is_selected(after):
            yield "MODIFIED" if is_selected(before) else "ADDED", resource
        elif is_selected(before):
            yield "DELETED", resource


def _writes(invocation: Invocation, kind: str) -> list[tuple[Resource | None, Resource, Resource | None]]:
    server, seen = invocation.world.server, invocation.state["revision"]
    if kind == "Event":
        # Events are not in the trace, and each replaces the one that it repeats.
        events = sorted((event for event in server.store.all(kind) if _revision(event) > seen), key=_revision)
        invocation.engine.spend(server.store.count(kind) // 8)
        return [(event if event.body.get("count", 1) > 1 else None, event, event) for event in events]
    writes = []
    for change in reversed(server.trace):
        if _revision(change.resource) <= seen:
            break
        if change.resource.kind == kind:
            writes.append((change.before, change.resource, change.after))
    return writes[::-1]


def _revision(resource: Resource) -> int:
    return int(resource.metadata["resourceVersion"])
