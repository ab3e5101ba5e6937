"""Watches that several controllers share: which objects a change concerns."""

from collections.abc import Callable, Iterable

from simulator.api.pods import is_ready
from simulator.api.store import Store
from simulator.api.trace import Change
from simulator.api.workloads import pod_selector
from simulator.controllers.framework import Watch
from simulator.engine import Key


def itself(store: Store, change: Change) -> Iterable[Key]:
    return (change.resource.key,)


def its_spec(store: Store, change: Change) -> Iterable[Key]:
    """Like `itself`, but not for a controller's report of status. A person's write has no `why`."""
    return () if change.is_status_only and change.why else (change.resource.key,)


def its_controller(kind: str) -> Watch:
    """Concerns the object of `kind` that controls the changed one, or that did until now."""

    def watch(store: Store, change: Change) -> Iterable[Key]:
        return [
            Key(kind, version.namespace, owner["name"])
            for version in change.versions
            if (owner := version.controller) and owner["kind"] == kind
        ]

    return watch


def its_claimants(kind: str, matters: Callable[[Change], bool] | None = None) -> Watch:
    """Concerns the object of `kind` that controls the changed one, or those that could now adopt it."""
    controllers = its_controller(kind)

    def watch(store: Store, change: Change) -> Iterable[Key]:
        if not store.count(kind):
            return ()
        keys = list(controllers(store, change))
        orphan = change.after
        if orphan and not orphan.controller and not change.is_status_only:
            candidates = store.all(kind, orphan.namespace)
            keys += [item.key for item in candidates if pod_selector(item).matches(orphan.labels)]
        return keys if keys and (matters is None or matters(change)) else ()

    return watch


def changes_pod_counts(change: Change) -> bool:
    """False for most writes to a Pod, such as its binding or a container's restart."""
    before, after = change.before, change.after
    return (
        before is None
        or after is None
        or before.status.get("phase") != after.status.get("phase")
        or is_ready(before) != is_ready(after)
        or before.is_terminating != after.is_terminating
        or before.labels != after.labels
        or before.owners != after.owners
    )
