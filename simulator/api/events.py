"""Events, counted and combined as client-go's recorder does, and kept for an hour."""

from simulator.api.resource import Fields, Resource
from simulator.api.store import Store
from simulator.engine import Engine, Key
from simulator.engine.clock import format_time

EVENT_LIMIT = 500
EVENT_LIFETIME = 3600
COMBINED = "(combined from similar events): "
# The tenth different message for one reason within ten minutes starts a combined event.
COMBINE_AFTER = 9
COMBINE_WINDOW = 600


def record_event(
    store: Store, engine: Engine, about: Resource, event: Fields, *, field_path: str = "", repeats: int = 1
) -> None:
    """`event` holds `type`, `reason`, `message` and `source`."""
    known = store.events_about(about.uid)
    similar = [
        earlier
        for earlier in known
        if earlier.body.get("reason") == event["reason"] and earlier.body.get("source") == event["source"]
    ]
    previous = None
    if similar:
        event, previous = _correlate(event, similar, field_path, format_time(engine.now - COMBINE_WINDOW))

    store.revision += 1
    if previous:
        store.remove(previous.key)
        body = {**previous.body, **event, "count": previous.body.get("count", 1) + repeats}
    else:
        body = _first_occurrence(store, engine, about, field_path) | event | {"count": repeats}
    body["lastTimestamp"] = engine.timestamp
    body["metadata"] = {**body["metadata"], "resourceVersion": str(store.revision)}
    store.put(Resource("Event", body))

    if store.count("Event") > EVENT_LIMIT and (oldest := store.oldest("Event")):
        store.remove(oldest.key)
    engine.spend(2 + len(known) // 16)
    engine.agenda.announce("Event")


def expire_events(store: Store, now: float) -> None:
    """Called before events are read, so that an idle cluster needs no timer for them."""
    cutoff = format_time(now - EVENT_LIFETIME)
    while oldest := store.oldest("Event"):
        if (oldest.body.get("lastTimestamp") or oldest.metadata["creationTimestamp"]) > cutoff:
            return
        store.remove(oldest.key)


def subject_of(event: Resource) -> Key:
    about = event.body.get("involvedObject", {})
    return Key(about.get("kind", ""), about.get("namespace", ""), about.get("name", ""))


def prune_stale_events(store: Store, *, keep: int) -> None:
    """Of the events about what is deleted, or a ReplicaSet that a rollout left empty, keep the newest."""
    gone = [event for event in store.newest_first("Event") if _is_gone(store.find(subject_of(event)))]
    for event in gone[keep:]:
        store.remove(event.key)


def _is_gone(subject: Resource | None) -> bool:
    return subject is None or (subject.kind == "ReplicaSet" and not subject.spec["replicas"])


def _correlate(
    event: Fields, similar: list[Resource], field_path: str, since: str
) -> tuple[Fields, Resource | None]:
    """The event to store, and the earlier one whose count it continues."""
    for earlier in similar:
        same_part = earlier.body["involvedObject"].get("fieldPath", "") == field_path
        if same_part and earlier.body.get("message") == event["message"]:
            return event, earlier
    recent = [earlier for earlier in similar if (earlier.body.get("lastTimestamp") or "") >= since]
    combined = next((it for it in recent if it.body.get("message", "").startswith(COMBINED)), None)
    if combined or len(recent) >= COMBINE_AFTER:
        return {**event, "message": COMBINED + event["message"]}, combined
    return event, None


def _first_occurrence(store: Store, engine: Engine, about: Resource, field_path: str) -> Fields:
    involved = about.as_reference()
    if field_path:
        involved["fieldPath"] = field_path
    return {
        "apiVersion": "v1",
        "kind": "Event",
        "metadata": {
            # Upstream's suffix is the time in nanoseconds. The revision orders those of one instant.
            "name": f"{about.name}.{int(engine.now) * 10**9 + store.revision:x}",
            "namespace": about.namespace or "default",
            "creationTimestamp": engine.timestamp,
            "uid": engine.random.uid(),
        },
        "involvedObject": involved,
        "firstTimestamp": engine.timestamp,
        "eventTime": None,
    }
