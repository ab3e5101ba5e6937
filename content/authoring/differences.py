"""How two versions of a field differ, line by line, for people to read."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, Self

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from rapidfuzz.distance import Levenshtein

from content.models import Content

MAX_LINES = 600


@dataclass(frozen=True)
class Difference:
    label: str
    # Each with its sign: "-", "+", " ", or "@" where unchanged lines are left out.
    lines: list[tuple[str, str]]

    @classmethod
    def between(cls, label: object, old: Any, new: Any) -> Self:
        lines = list(islice(_signed_lines(_lines(old), _lines(new)), MAX_LINES + 1))
        if len(lines) > MAX_LINES:
            lines[-1] = (" ", _("Only the first %d lines are shown.") % MAX_LINES)
        return cls(capfirst(str(label)), lines)


def differences(model: type[Content], old: dict[str, Any], new: dict[str, Any]) -> list[Difference]:
    """Takes values as a form does, with keys in place of related objects."""
    fields: list[Any] = [model._meta.get_field(name) for name in old.keys() & new.keys()]
    return [
        Difference.between(field.verbose_name, _resolve(field, old), _resolve(field, new))
        for field in sorted(fields)
        if old[field.name] != new[field.name]
    ]


def _signed_lines(old: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    """The changes, with a line on either side. Python's own difflib takes minutes over some long texts."""
    for tag, start, end, new_start, new_end in Levenshtein.opcodes(old, new).as_list():
        if tag != "equal":
            yield from (("-", line) for line in old[start:end])
            yield from (("+", line) for line in new[new_start:new_end])
            continue
        follows, precedes = bool(start or new_start), (end, new_end) != (len(old), len(new))
        if follows:
            yield " ", old[start]
        if follows and precedes and end - start > 2:
            yield "@", ""
        if precedes and end - start > follows:
            yield " ", old[end - 1]


def _resolve(field: Any, values: dict[str, Any]) -> Any:
    value = values[field.name]
    return field.related_model.objects.filter(pk=value).first() if field.is_relation else value


def _lines(value: Any) -> list[str]:
    if isinstance(value, list):
        return [_row_as_line(row) for row in value]
    if isinstance(value, Content) and not value.is_published:  # It may be another instructor's.
        return [_("Not published")]
    return [] if value is None else str(value).splitlines()


def _row_as_line(row: dict[str, Any]) -> str:
    return " | ".join("✓" if cell is True else cell for _name, cell in sorted(row.items()) if cell)
