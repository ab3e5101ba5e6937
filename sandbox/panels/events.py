"""The latest events, as `kubectl get events` would list them."""

from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from sandbox.pictures.tiles import address_of
from simulator import Cluster
from simulator.api.durations import human_duration
from simulator.api.events import subject_of
from simulator.api.resource import Resource
from simulator.engine.clock import parse_time

EVENT_LIMIT = 30


class Event(NamedTuple):
    age: str
    is_warning: bool
    reason: str
    about: str
    address: str
    message: str
    repeats: int


def list_events(cluster: Cluster, newest_first: Iterable[Resource]) -> list[Event]:
    return [_event(cluster, event) for event in islice(newest_first, EVENT_LIMIT)]


def list_events_about(cluster: Cluster, resource: Resource) -> list[Event]:
    events = cluster.store.events_about(resource.uid)
    return list_events(cluster, sorted(events, key=lambda event: -int(event.metadata["resourceVersion"])))


def _event(cluster: Cluster, event: Resource) -> Event:
    body, key = event.body, subject_of(event)
    seen = parse_time(body.get("lastTimestamp") or event.metadata["creationTimestamp"])
    return Event(
        age=human_duration(cluster.now - seen),
        is_warning=body.get("type") == "Warning",
        reason=body.get("reason", ""),
        about=f"{key.kind.lower()}/{key.name}",
        address=address_of(key) if cluster.store.find(key) else "",
        message=body.get("message", ""),
        repeats=body.get("count", 1),
    )
