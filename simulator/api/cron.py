"""A CronJob's schedule, read with the rules and messages of robfig/cron, which Kubernetes uses."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from simulator.api.go import parse_duration, quote


class _Column(NamedTuple):
    lowest: int
    highest: int
    names: tuple[str, ...] = ()


_COLUMNS = (
    _Column(0, 59),
    _Column(0, 23),
    _Column(1, 31),
    _Column(1, 12, ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")),
    _Column(0, 6, ("sun", "mon", "tue", "wed", "thu", "fri", "sat")),
)
_SHORTHANDS = {
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
    "@monthly": "0 0 1 * *",
    "@weekly": "0 0 * * 0",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@hourly": "0 * * * *",
}
_ANY = re.compile(r"(^|,)[*?](/1)?(,|$)")
_DAYS_SEARCHED = 5 * 366


@dataclass(frozen=True)
class Interval:
    """`@every 90s`."""

    seconds: int

    def next_after(self, moment: float, zone: str = "") -> float | None:
        return int(moment) + self.seconds


@dataclass(frozen=True)
class Calendar:
    """When both the day of the month and of the week are restricted, `either_day` is enough."""

    minutes: tuple[int, ...]
    hours: tuple[int, ...]
    days: tuple[int, ...]
    months: tuple[int, ...]
    weekdays: tuple[int, ...]
    either_day: bool

    def next_after(self, moment: float, zone: str = "") -> float | None:
        """In seconds since 1970, or None for a day that never comes, such as 30 February."""
        location: tzinfo = ZoneInfo(zone) if zone else UTC
        start = datetime.fromtimestamp(moment, location)
        for day in filter(self._runs_on, (start.date() + timedelta(n) for n in range(_DAYS_SEARCHED))):
            hours = [hour for hour in self.hours if day > start.date() or hour >= start.hour]
            for hour, minute in product(hours, self.minutes):
                due = datetime.combine(day, time(hour, minute), location).timestamp()
                # The clocks skip some hours in spring.
                if due > moment and datetime.fromtimestamp(due, location).hour == hour:
                    return due
        return None

    def _runs_on(self, day: date) -> bool:
        matches = (day.day in self.days, day.isoweekday() % 7 in self.weekdays)
        return day.month in self.months and (any(matches) if self.either_day else all(matches))


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime"})


@lru_cache(maxsize=256)
def parse_schedule(text: str) -> Calendar | Interval:
    """Raises ValueError with the message that Kubernetes shows."""
    if text.startswith("@every "):
        try:
            return Interval(max(1, int(parse_duration(text.removeprefix("@every ")))))
        except ValueError as error:
            raise ValueError(f"failed to parse duration {text}: {error}") from None
    if text.startswith("@") and text not in _SHORTHANDS:
        raise ValueError(f"unrecognized descriptor: {text}")
    cells = _SHORTHANDS.get(text, text).split()
    if len(cells) != len(_COLUMNS):
        raise ValueError(f"expected exactly 5 fields, found {len(cells)}: [{' '.join(cells)}]")
    minutes, hours, days, months, weekdays = (
        tuple(sorted({value for part in cell.split(",") if part for value in _expand(part, column)}))
        for cell, column in zip(cells, _COLUMNS, strict=True)
    )
    either_day = not _ANY.search(cells[2]) and not _ANY.search(cells[4])
    return Calendar(minutes, hours, days, months, weekdays, either_day)


def _expand(part: str, column: _Column) -> range:
    span, *steps = part.split("/")
    ends = span.split("-")
    if ends[0] in ("*", "?"):
        first, last = column.lowest, column.highest
    else:
        first = _value(ends[0], column)
        if len(ends) > 2:
            raise ValueError(f"too many hyphens: {part}")
        implied_last = column.highest if steps else first
        last = _value(ends[1], column) if ends[1:] else implied_last
    if len(steps) > 1:
        raise ValueError(f"too many slashes: {part}")
    step = _number(steps[0]) if steps else 1

    if first < column.lowest:
        raise ValueError(f"beginning of range ({first}) below minimum ({column.lowest}): {part}")
    if last > column.highest:
        raise ValueError(f"end of range ({last}) above maximum ({column.highest}): {part}")
    if first > last:
        raise ValueError(f"beginning of range ({first}) beyond end of range ({last}): {part}")
    if step == 0:
        raise ValueError(f"step of range should be a positive number: {part}")
    return range(first, last + 1, step)


def _value(text: str, column: _Column) -> int:
    return column.lowest + column.names.index(text.lower()) if text.lower() in column.names else _number(text)


def _number(text: str) -> int:
    if not re.fullmatch(r"[-+]?[0-9]{1,18}", text):
        problem = "value out of range" if text.isascii() and text.isdigit() else "invalid syntax"
        raise ValueError(f"failed to parse int from {text}: strconv.Atoi: parsing {quote(text)}: {problem}")
    if int(text) < 0:
        raise ValueError(f"negative number ({int(text)}) not allowed: {text}")
    return int(text)
