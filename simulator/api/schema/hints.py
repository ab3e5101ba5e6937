"""What the author of a field that does not decode most likely meant."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from simulator.api.fields import FieldPath
from simulator.api.go import go_json
from simulator.api.schema.go_types import GoType
from simulator.engine import Reason, reason

_LONGEST_SHOWN = 80
_LEVELS_SEARCHED = 3


def closest(typed: str, names: Iterable[str], cutoff: float = 0.65) -> str | None:
    """The name that `typed` is most like, whatever its case."""
    by_lower_case = {name.lower(): name for name in names}
    matches = get_close_matches(typed[:_LONGEST_SHOWN].lower(), by_lower_case, n=1, cutoff=cutoff)
    return by_lower_case[matches[0]] if matches else None


def unknown_field_hint(root: GoType, path: tuple[str | int, ...]) -> Reason:
    """Suggests, in this order, a one-letter typo, wrong indentation, or a loosely similar name."""
    field, above = str(path[-1]), FieldPath(path[:-1])
    parent = root.at(above) or root
    if suggestion := closest(field, parent.fields, cutoff=0.85):
        return reason("hint.misspelt-field", field=field, suggestion=suggestion)
    for levels in range(1, _LEVELS_SEARCHED + 1):
        if below := _find_below(parent, field, levels):
            return reason("hint.field-belongs-deeper", field=field, parent=str(above.child(*below)))
        if (higher := _find_above(root, above, field, levels)) is not None:
            if not higher:
                return reason("hint.field-belongs-at-top", field=field)
            return reason("hint.field-belongs-higher", field=field, parent=str(higher))
    if suggestion := closest(field, parent.fields):
        return reason("hint.misspelt-field", field=field, suggestion=suggestion)
    return reason("hint.unknown-field", field=field, type=parent.name)


def _find_below(parent: GoType, field: str, levels: int) -> tuple[str, ...] | None:
    if not levels:
        return () if field in parent.fields else None
    # A Pod's `containers` come before the rarer `volumes` and `initContainers` that Go declares first.
    for name in sorted(parent.fields, key=lambda name: name != "containers"):
        below = _find_below(parent.fields[name].type.innermost, field, levels - 1)
        if below is not None and name != "status":
            return (name, *below)
    return None


def _find_above(root: GoType, path: FieldPath, field: str, levels: int) -> FieldPath | None:
    ends = [index for index, part in enumerate(path) if isinstance(part, str)]
    if levels > len(ends):
        return None
    ancestor = FieldPath(path[: ends[-levels]])
    return ancestor if field in (root.at(ancestor) or root).fields else None


def wrong_value_hint(field: str, wanted: GoType, value: Any) -> Reason:
    shown = (value if isinstance(value, str) else go_json(value))[:_LONGEST_SHOWN]
    shape = wanted.shape
    if shape in ("struct", "map"):
        if isinstance(value, list):
            return reason("hint.expected-map-not-list", field=field)
        if isinstance(value, str) and re.match(r"[\w./-]+:\S", value):
            return reason("hint.space-after-colon", field=field, value=shown)
        return reason("hint.expected-map", field=field, value=shown)
    if shape == "list":
        return reason("hint.expected-list", field=field)
    if isinstance(value, dict | list):
        return reason("hint.expected-single-value", field=field)
    return _wrong_scalar_hint(field, shape, value, shown)


def _wrong_scalar_hint(field: str, shape: str, value: Any, shown: str) -> Reason:
    if shape == "quantity":
        return reason("hint.expected-quantity", field=field, value=shown)
    if shape == "bytes":
        return reason("hint.expected-base64", field=field)
    if shape in ("time", "micro-time"):
        return reason("hint.expected-time", field=field, value=shown)
    if shape == "string":
        if isinstance(value, bool):
            return reason("hint.quote-boolean", field=field, value=shown)
        return reason("hint.quote-number", field=field, value=shown)
    if isinstance(value, str) and re.fullmatch("true|false" if shape == "bool" else "-?[0-9]+", value):
        return reason("hint.remove-quotes", field=field, value=shown)
    if shape == "bool":
        return reason("hint.expected-boolean", field=field, value=shown)
    return reason("hint.expected-whole-number", field=field, value=shown)
