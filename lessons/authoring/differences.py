"""How two versions of a field differ, line by line, for people to read."""

from dataclasses import dataclass
from difflib import unified_diff
from typing import Any, Self

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from lessons.models import Content


@dataclass(frozen=True)
class Difference:
    label: str
    # Each with its sign: "-", "+", " ", or "@" where unchanged lines are left out.
    lines: list[tuple[str, str]]

    @classmethod
    def between(cls, label: object, old: Any, new: Any) -> Self:
        # The first three lines name the two files and the first hunk.
        lines = list(unified_diff(_lines(old), _lines(new), n=1, lineterm=""))[3:]
        return cls(capfirst(str(label)), [(line[0], line[1:]) for line in lines])


def differences(model: type[Content], old: dict[str, Any], new: dict[str, Any]) -> list[Difference]:
    """Takes values as a form does, with keys in place of related objects."""
    fields: list[Any] = [model._meta.get_field(name) for name in old.keys() & new.keys()]
    return [
        Difference.between(field.verbose_name, _resolve(field, old), _resolve(field, new))
        for field in sorted(fields)
        if old[field.name] != new[field.name]
    ]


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
