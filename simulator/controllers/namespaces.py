"""Empties a namespace that is being deleted, and then lets it go."""

import math
from collections import Counter
from collections.abc import Iterable

from simulator.api.conditions import new_condition, with_condition
from simulator.api.resource import Fields, Resource
from simulator.api.store import Store
from simulator.api.trace import Change
from simulator.controllers.framework import ANY_KIND, Context, Controller
from simulator.engine import Key, reason
from simulator.engine.clock import parse_time

# Upstream waits this long for writes that were already on their way.
DELAY = 5
# It does not watch what it deletes, but comes back to look about this often.
VISIT_PERIOD = 5.125
# The reason and the message of each condition while all is well.
_ALL_CLEAR = {
    "NamespaceDeletionDiscoveryFailure": ("ResourcesDiscovered", "All resources successfully discovered"),
    "NamespaceDeletionGroupVersionParsingFailure": (
        "ParsedGroupVersions",
        "All legacy kube types successfully parsed",
    ),
    "NamespaceDeletionContentFailure": (
        "ContentDeleted",
        "All content successfully deleted, may be waiting on finalization",
    ),
    "NamespaceContentRemaining": ("ContentRemoved", "All content successfully removed"),
    "NamespaceFinalizersRemaining": ("ContentHasNoFinalizers", "All content-preserving finalizers finished"),
}


def reconcile(context: Context, namespace: Resource) -> None:
    if not namespace.is_terminating or not namespace.spec.get("finalizers"):
        return
    start = parse_time(namespace.metadata["deletionTimestamp"]) + DELAY
    if context.now < start:
        context.recheck_at(namespace.key, start)
        return

    # Pods go first, so that none outlives the NetworkPolicy that protects it.
    contents = context.store.all("Pod", namespace.name) or context.store.in_namespace(namespace.name)
    context.engine.spend(len(contents))
    for resource in contents:
        if not resource.is_terminating and context.store.find(resource.key):
            context.delete(resource.key, reason("namespace.emptied", namespace=namespace.name))
    if remaining := context.store.in_namespace(namespace.name):
        why = reason("namespace.emptied", namespace=namespace.name)
        context.update_status(namespace, why, conditions=_conditions(context, namespace, remaining))
    elif context.now < (visit := start + math.ceil((context.now - start) / VISIT_PERIOD) * VISIT_PERIOD):
        context.recheck_at(namespace.key, visit)
    else:
        context.finalize(namespace, reason("namespace.empty"))


def _conditions(context: Context, namespace: Resource, remaining: Iterable[Resource]) -> list[Fields]:
    """What holds the namespace up."""
    kinds: Counter[str] = Counter()
    finalizers: Counter[str] = Counter()
    for resource in remaining:
        kind = context.kinds[resource.kind]
        kinds[f"{kind.plural}.{kind.group} has"] += 1
        finalizers.update(f"{finalizer} in" for finalizer in resource.finalizers)
    faults = {
        "NamespaceContentRemaining": ("SomeResourcesRemain", f"Some resources are remaining: {_tally(kinds)}")
    }
    if finalizers:
        message = f"Some content in the namespace has finalizers remaining: {_tally(finalizers)}"
        faults["NamespaceFinalizersRemaining"] = ("SomeFinalizersRemain", message)
    conditions: list[Fields] = namespace.status.get("conditions", [])
    for name, (cause, message) in (_ALL_CLEAR | faults).items():
        condition = new_condition(name, name in faults, cause, message)
        conditions = with_condition(conditions, condition, context.timestamp)
    return conditions


def _tally(counts: Counter[str]) -> str:
    return ", ".join(f"{subject} {count} resource instances" for subject, count in sorted(counts.items()))


def _terminating_namespace(store: Store, change: Change) -> Iterable[Key]:
    resource = change.resource
    if resource.kind == "Namespace":
        return (resource.key,)
    namespace = None if change.after else store.get("Namespace", "", resource.namespace)
    return (namespace.key,) if namespace and namespace.is_terminating else ()


CONTROLLER = Controller("namespace-controller", reconcile, {ANY_KIND: _terminating_namespace})
