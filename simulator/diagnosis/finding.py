"""One thing that is wrong, traced back to the object and field that the learner wrote."""

from dataclasses import dataclass, replace

from simulator.api.fields import FieldPath
from simulator.api.resource import Resource
from simulator.api.store import Store
from simulator.api.workloads import TEMPLATE_PATHS
from simulator.engine import Key, Reason


@dataclass(frozen=True)
class Finding:
    """`subjects` show the symptom. `path` is the field at fault within `source`, which is what to edit.

    `command` would reveal it on a real cluster, and `evidence` is what Kubernetes itself says there.
    """

    cause: Reason
    subjects: tuple[Key, ...]
    source: Key
    path: FieldPath
    command: str
    evidence: str = ""


def finding(
    resource: Resource, cause: Reason, *path: str | int, evidence: str = "", command: str = ""
) -> Finding:
    """About an object that is its own source. By default `describe` is what reveals it."""
    command = command or kubectl_command(resource, f"describe {resource.kind.lower()} {resource.name}")
    return Finding(cause, (resource.key,), resource.key, FieldPath(path), command, evidence)


def template_finding(
    store: Store, resource: Resource, cause: Reason, *path: str | int, evidence: str = "", command: str = ""
) -> Finding:
    """About a Pod or what makes Pods. `path`, within a Pod, is moved into the topmost owner's template."""
    source = _topmost_owner(store, resource)
    found = finding(
        resource, cause, *TEMPLATE_PATHS.get(source.kind, ()), *path, evidence=evidence, command=command
    )
    return replace(found, source=source.key)


def _topmost_owner(store: Store, resource: Resource) -> Resource:
    seen = {resource.key}
    while (reference := resource.controller) and reference["kind"] in TEMPLATE_PATHS:
        owner = store.get(reference["kind"], resource.namespace, reference["name"])
        if owner is None or owner.key in seen:
            break
        seen.add(owner.key)
        resource = owner
    return resource


def kubectl_command(resource: Resource, arguments: str) -> str:
    namespace = f" -n {resource.namespace}" if resource.namespace not in ("", "default") else ""
    return f"kubectl {arguments}{namespace}"


def last_event(store: Store, resource: Resource, *reasons: str, holding: str = "", part: str = "") -> str:
    """The message of the latest event with one of these reasons and, if given, about that `part`."""
    events = [
        event.body
        for event in store.events_about(resource.uid)
        if event.body.get("reason") in reasons and holding in event.body.get("message", "")
    ]
    if part:
        events = [event for event in events if event["involvedObject"].get("fieldPath") == part]
    latest = max(events, key=lambda event: int(event["metadata"]["resourceVersion"]), default={})
    return str(latest.get("message", ""))
