"""JSON values as a Go program has them: their types, literals and comparisons, and trips through structs."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from simulator.api.go import plain, quote
from simulator.api.kinds import BUILT_IN
from simulator.api.resource import Fields
from simulator.api.schema import decode, in_field_order
from simulator.api.schema.go_types import type_of

_ESCAPE = re.compile(r"\\(x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|[0-7]{3}|.)")
_ESCAPED = dict(zip("abfnrtv\\\"'", "\a\b\f\n\r\t\v\\\"'", strict=True))
_SURROGATES = range(0xD800, 0xE000)
_TYPE_NAMES = {
    dict: "map[string]interface {}",
    list: "[]interface {}",
    str: "string",
    bool: "bool",
    int: "int64",
    float: "float64",
}


def as_struct(kind_id: str, body: Fields) -> Fields:
    """`body` after a trip through its Go struct, which drops some empty fields and adds others."""
    kind = BUILT_IN[kind_id]
    return decode(kind, kind.versions[0], body).body


def in_struct_order(body: Fields) -> Fields:
    kind = BUILT_IN.get(body["kind"])
    ordered: Fields = in_field_order(type_of(kind), body) if kind else body
    return {"kind": body["kind"], "apiVersion": body["apiVersion"]} | ordered


def omit_empty(fields: Mapping[str, Any]) -> Fields:
    """As `omitempty` does."""
    return {name: value for name, value in fields.items() if value}


def compare(test: Callable[[Any, Any], bool], left: Any, right: Any) -> bool:
    """Only scalars of one type can be compared. Raises ValueError with Go's message."""
    if any(isinstance(side, dict | list | None) for side in (left, right)):
        raise ValueError("invalid type for comparison")
    if type(left) is not type(right):
        raise ValueError("incompatible types for comparison")
    return test(left, right)


def type_name(value: Any) -> str:
    return _TYPE_NAMES.get(type(value), "<nil>")


def literal(value: Any) -> str:
    """Go's `%#v`."""
    match value:
        case str():
            return quote(value)
        case None:
            return "interface {}(nil)"
        case dict():
            entries = (f"{quote(key)}:{literal(value[key])}" for key in sorted(value))
            return f"{type_name(value)}{{{', '.join(entries)}}}"
        case list():
            return f"{type_name(value)}{{{', '.join(map(literal, value))}}}"
    return plain(value)


def unquote(text: str) -> str:
    """The string that a quoted literal stands for. Raises ValueError for an escape that Go lacks."""
    return text[1:-1] if text.startswith("`") else _ESCAPE.sub(_unescape, text[1:-1])


def _unescape(escape: re.Match[str]) -> str:
    code = escape[1]
    if code in _ESCAPED:
        return _ESCAPED[code]
    if len(code) == 1:
        raise ValueError("invalid syntax")
    number = int(code, 8) if code[0].isdigit() else int(code[1:], 16)
    if number in _SURROGATES:
        raise ValueError("invalid syntax")
    return chr(number)
