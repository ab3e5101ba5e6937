"""Reading an Event, whose fields depend on which of two APIs wrote it."""

from simulator.api.durations import age
from simulator.api.resource import Fields, dig


def first_seen(event: Fields) -> str:
    return str(event.get("firstTimestamp") or event.get("eventTime") or "")


def last_seen(event: Fields) -> str:
    return str(dig(event, "series", "lastObservedTime") or event.get("lastTimestamp") or first_seen(event))


def occurrences(event: Fields) -> int:
    return int(dig(event, "series", "count") or event.get("count") or 1)


def interval(event: Fields, now: float) -> str:
    """`5s`, or `5s (x3 over 2m)`."""
    if occurrences(event) == 1:
        return age(first_seen(event), now)
    return f"{age(last_seen(event), now)} (x{occurrences(event)} over {age(first_seen(event), now)})"


def component(event: Fields) -> str:
    return str(dig(event, "source", "component") or event.get("reportingComponent", ""))


def chronological(event: Fields) -> tuple[str, str]:
    """Within one second, the order of creation, which the end of the name records."""
    return last_seen(event), event["metadata"]["name"].rpartition(".")[2]
