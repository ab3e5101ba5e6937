"""The functions that a Go template can call. Each raises ValueError with Go's message."""

import base64
import operator
import re
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from simulator.api.go import plain, quote
from simulator.api.go_values import compare, type_name

_VERB = re.compile(r"%([-0]*+)([0-9]{0,3})(?:\.([0-9]{1,2}))?(.)", re.DOTALL)
_FORMATTABLE: dict[str, type] = {"s": str, "q": str, "d": int, "f": float, "t": bool}


def _index(container: Any, *keys: Any) -> Any:
    for key in keys:
        if isinstance(container, dict) and isinstance(key, str):
            container = container.get(key)
        elif isinstance(container, list) and type(key) is int:
            if not 0 <= key < len(container):
                raise ValueError(f"index out of range: {key}")
            container = container[key]
        elif container is None:
            raise ValueError("index of untyped nil")
        else:
            raise ValueError(f"can't index item of type {type_name(container)} with {type_name(key)}")
    return container


def _length(value: Any) -> int:
    if not isinstance(value, dict | list | str):
        raise ValueError("len of nil pointer" if value is None else f"len of type {type_name(value)}")
    return len(value)


def _exists(container: Any, *keys: Any) -> bool:
    try:
        return _index(container, *keys) is not None
    except ValueError:
        return False


def _compare(test: Callable[[Any, Any], bool], left: Any, right: Any) -> bool:
    if test in (operator.eq, operator.ne) and (left is None or right is None):
        return test(left, right)
    return compare(test, left, right)


def _print(*values: Any) -> str:
    """Go puts a space between two values unless either is a string."""
    gaps = ["", *("" if str in map(type, pair) else " " for pair in pairwise(values))]
    return "".join(gap + plain(value) for gap, value in zip(gaps, values, strict=False))


def _printf(template: Any, *values: Any) -> str:
    remaining = list(reversed(values))

    def substitute(match: re.Match[str]) -> str:
        flags, width, precision, verb = match.groups()
        if verb == "%":
            return verb
        if not remaining:
            return f"%!{verb}(MISSING)"
        text = _format(verb, precision, remaining.pop())
        if "-" in flags:
            return text.ljust(int(width or 0))
        return text.rjust(int(width or 0), "0" if flags else " ")

    return _VERB.sub(substitute, plain(template))


def _format(verb: str, precision: str | None, value: Any) -> str:
    if verb != "v" and not isinstance(value, dict | list) and type(value) is not _FORMATTABLE.get(verb):
        return f"%!{verb}(<nil>)" if value is None else f"%!{verb}({type_name(value)}={plain(value)})"
    if isinstance(value, float) and verb == "f":
        return f"{value:.{precision or 6}f}"
    text = plain(value)[: int(precision) if precision and isinstance(value, str) else None]
    return quote(text) if verb == "q" else text


def _base64_decode(text: Any) -> str:
    try:
        return base64.b64decode(plain(text), validate=True).decode(errors="replace")
    except ValueError:
        raise ValueError("base64 decode failed: illegal base64 data") from None


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "and": lambda first, *rest: next((value for value in (first, *rest) if not value), (first, *rest)[-1]),
    "or": lambda first, *rest: next(filter(None, (first, *rest)), (first, *rest)[-1]),
    "not": operator.not_,
    "eq": lambda left, right, *others: any(_compare(operator.eq, left, other) for other in (right, *others)),
    "ne": lambda left, right: _compare(operator.ne, left, right),
    "lt": lambda left, right: _compare(operator.lt, left, right),
    "le": lambda left, right: _compare(operator.le, left, right),
    "gt": lambda left, right: _compare(operator.gt, left, right),
    "ge": lambda left, right: _compare(operator.ge, left, right),
    "len": _length,
    "index": _index,
    "exists": _exists,
    "print": _print,
    "println": lambda *values: " ".join(map(plain, values)) + "\n",
    "printf": _printf,
    "base64decode": _base64_decode,
}
