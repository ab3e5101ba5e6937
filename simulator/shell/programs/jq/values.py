"""jq's view of JSON values: their types, their order, and the functions that only need values."""

import base64
import json
import math
import operator
from collections.abc import Callable
from functools import reduce
from itertools import islice
from typing import Any

from simulator.shell.limits import check_size

_TYPES = {
    type(None): "null",
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
}
_ORDER = list(dict.fromkeys(_TYPES.values()))
_ARITHMETIC: dict[str, Callable[[float, float], float]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "%": math.fmod,
}  # fmt: skip
_TSV_ESCAPES = str.maketrans({"\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r"})


class JqError(Exception):
    pass


def type_name(value: Any) -> str:
    return _TYPES[type(value)]


def to_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def to_text(value: Any) -> str:
    return value if isinstance(value, str) else to_json(value)


def described(value: Any) -> str:
    # Encoded piece by piece, because a value whose parts are shared can be vast.
    text = "".join(islice(json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).iterencode(value), 15))
    return f"{type_name(value)} ({text if len(text) < 15 else text[:11] + '...'})"


def is_true(value: Any) -> bool:
    return value is not None and value is not False


def rank(value: Any) -> tuple[int, Any]:
    """Orders values of every type: null, booleans, numbers, strings, arrays, objects."""
    order = _ORDER.index(type_name(value))
    if isinstance(value, dict):
        return order, (sorted(value), [rank(value[key]) for key in sorted(value)])
    if isinstance(value, list):
        return order, [rank(item) for item in value]
    return order, 0 if value is None else value


def members(value: Any) -> dict[Any, Any]:
    if not isinstance(value, list | dict):
        raise JqError(f"Cannot iterate over {described(value)}")
    return value if isinstance(value, dict) else dict(enumerate(value))


def index(value: Any, key: Any) -> Any:
    if isinstance(value, dict | None) and isinstance(key, str):
        return value.get(key) if value else None
    if isinstance(value, list | None) and type(key) is int:
        return value[key] if value and -len(value) <= key < len(value) else None
    name = f" {to_json(key)}" if isinstance(key, str) else ""
    raise JqError(f"Cannot index {type_name(value)} with {type_name(key)}{name}")


def calculate(symbol: str, left: Any, right: Any) -> Any:
    kinds = {type_name(left), type_name(right)}
    if symbol == "+" and None in (left, right):
        return right if left is None else left
    if kinds == {"number"} and (right or symbol not in "/%"):
        result = float(_ARITHMETIC[symbol](left, right))
        return int(result) if result.is_integer() and abs(result) < 1e17 else result
    if symbol == "+" and kinds in ({"string"}, {"array"}, {"object"}):
        check_size(len(left) + len(right))
        return left | right if isinstance(left, dict) else left + right
    if symbol == "-" and kinds == {"array"}:
        unwanted = set(map(to_json, right))
        return [item for item in left if to_json(item) not in unwanted]
    verb = {"+": "added", "-": "subtracted", "*": "multiplied"}.get(symbol, "divided")
    raise JqError(f"{described(left)} and {described(right)} cannot be {verb}")


def _add(value: Any) -> Any:
    items = [item for item in members(value).values() if item is not None]
    if items and all(isinstance(item, str) for item in items):
        return "".join(items)
    total = None
    for item in items:
        total = calculate("+", total, item)
    return total


def _contains(whole: Any, part: Any) -> bool:
    if isinstance(whole, dict) and isinstance(part, dict):
        return all(key in whole and _contains(whole[key], item) for key, item in part.items())
    if isinstance(whole, list) and isinstance(part, list):
        check_size(len(whole) * len(part) * 16)
        return all(any(_contains(mine, item) for mine in whole) for item in part)
    return part in whole if isinstance(whole, str) and isinstance(part, str) else bool(whole == part)


def _join(items: Any, separator: str) -> str:
    check_size(len(items) * len(separator))
    return separator.join("" if item is None else to_text(item) for item in members(items).values())


def _split(text: Any, separator: Any) -> list[str]:
    if not (isinstance(text, str) and isinstance(separator, str)):
        raise JqError("split input and separator must be strings")
    return text.split(separator) if text and separator else list(text)


def _flatten(value: Any) -> list[Any]:
    nested = (_flatten(item) if isinstance(item, list) else [item] for item in members(value).values())
    return [item for items in nested for item in items]


def _index_of(whole: Any, part: Any) -> int | None:
    return whole.index(part) if whole and part in whole else None


def _escaped(item: Any) -> Any:
    return item.translate(_TSV_ESCAPES) if isinstance(item, str) else item


def _quoted(item: Any) -> Any:
    return '"' + item.replace('"', '""') + '"' if isinstance(item, str) else item


# Each takes the input, then the values of its arguments.
FUNCTIONS: dict[str, Callable[..., Any]] = {
    "length/0": lambda value: abs(value or 0) if isinstance(value, int | float | None) else len(value),
    "keys/0": lambda value: sorted(members(value)),
    "keys_unsorted/0": lambda value: list(members(value)),
    "has/1": lambda value, key: key in members(value),
    "contains/1": _contains,
    "not/0": lambda value: not is_true(value),
    "type/0": type_name,
    "add/0": _add,
    "any/0": lambda value: any(map(is_true, members(value).values())),
    "all/0": lambda value: all(map(is_true, members(value).values())),
    "first/0": lambda value: index(value, 0),
    "last/0": lambda value: index(value, -1),
    "reverse/0": lambda value: value[::-1],
    "sort/0": lambda value: sorted(members(value).values(), key=rank),
    "unique/0": lambda value: sorted(
        {to_json(item): item for item in members(value).values()}.values(), key=rank
    ),
    "min/0": lambda value: min(members(value).values(), key=rank, default=None),
    "max/0": lambda value: max(members(value).values(), key=rank, default=None),
    "floor/0": math.floor,
    "ceil/0": math.ceil,
    "round/0": lambda value: int(math.copysign(math.floor(abs(value) + 0.5), value)),
    "flatten/0": _flatten,
    "index/1": _index_of,
    "getpath/1": lambda value, path: reduce(index, path, value),
    "to_entries/0": lambda value: [{"key": key, "value": item} for key, item in members(value).items()],
    "from_entries/0": lambda value: {
        to_text(one.get("key", one.get("name"))): one.get("value") for one in value
    },
    "tostring/0": to_text,
    "tojson/0": to_json,
    "fromjson/0": json.loads,
    "tonumber/0": lambda value: calculate("+", float(value), 0),
    "ascii_downcase/0": str.lower,
    "ascii_upcase/0": str.upper,
    "startswith/1": str.startswith,
    "endswith/1": str.endswith,
    "ltrimstr/1": lambda value, start: value.removeprefix(start) if isinstance(value, str) else value,
    "rtrimstr/1": lambda value, end: value.removesuffix(end) if isinstance(value, str) else value,
    "split/1": _split,
    "join/1": _join,
    "@json/0": to_json,
    "@text/0": to_text,
    "@tsv/0": lambda value: _join([_escaped(item) for item in value], "\t"),
    "@csv/0": lambda value: _join([_quoted(item) for item in value], ","),
    "@base64/0": lambda value: base64.b64encode(to_text(value).encode()).decode(),
    "@base64d/0": lambda value: base64.b64decode(to_text(value) + "==").decode(errors="replace"),
}
# Each takes the input's members, grouped and ordered by the key that its argument gives.
FROM_GROUPS: dict[str, Callable[[list[list[Any]]], Any]] = {
    "group_by/1": lambda groups: groups,
    "sort_by/1": lambda groups: [item for group in groups for item in group],
    "unique_by/1": lambda groups: [group[0] for group in groups],
    "min_by/1": lambda groups: groups[0][0] if groups else None,
    "max_by/1": lambda groups: groups[-1][-1] if groups else None,
}
# Each lets through only values of these types.
TYPE_FILTERS = {
    **{f"{name}s/0": {name} for name in _ORDER},
    "values/0": set(_ORDER) - {"null"},
    "iterables/0": {"array", "object"},
    "scalars/0": set(_ORDER) - {"array", "object"},
}
