"""JSON text, refused in the words of Go's decoder."""

import json
import math
import re
from typing import Any

from simulator.api.go import quote
from simulator.api.yaml.errors import MAX_VALUES, YamlError, too_deep, too_many_values
from simulator.api.yaml.loading import count_values, nests_too_deep
from simulator.api.yaml.scalars import as_json_number
from simulator.engine import reason

_STRING = re.compile(r'"(?:[^"\\]++|\\.)*"')
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_PLACES = {
    "Expecting property name": "looking for beginning of object key string",
    "Expecting ':'": "after object key",
    "Extra data": "after top-level value",
    "Invalid control": "in string literal",
    "Invalid \\": "in string escape code",
}


def _read_number(text: str) -> int | float:
    if len(text) < 20 and text.lstrip("-").isdigit():
        return int(text)
    if not math.isfinite(number := float(text)):
        raise YamlError(f"json: cannot unmarshal number {text} into Go value of type float64")
    return as_json_number(number)


_DECODER = json.JSONDecoder(parse_float=_read_number, parse_int=_read_number, parse_constant=_read_number)


def read_json_value(text: str, start: int) -> tuple[Any, int]:
    """The value that begins at `start`, and where it ends. Raises YamlError."""
    try:
        value, end = _DECODER.raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise YamlError(_message(error), error.lineno, reason("hint.json-syntax")) from None
    except RecursionError:
        raise too_deep(1) from None
    if nests_too_deep(value):
        raise too_deep(1)
    if count_values(value) > MAX_VALUES:
        raise too_many_values(1)
    if "\\ud" in text[start:end].lower():
        # Go replaces half of a surrogate pair; Python would keep it, and then fail to encode it.
        value = json.loads(_LONE_SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False)))
    return value, end


def _message(error: json.JSONDecodeError) -> str:
    position, problem = syntax_problem(error)
    return f"json: offset {position + 1}: {problem}" if problem else "unexpected EOF"


def syntax_problem(error: json.JSONDecodeError) -> tuple[int, str]:
    """Where Go's scanner stops, and what it says. It says nothing of a text that ends too soon."""
    text = error.doc
    position, place = _place(error)
    if position >= len(text) or error.msg.startswith("Unterminated"):
        return len(text), ""
    character = {"'": r"\'", '"': '"'}.get(text[position]) or quote(text[position])[1:-1]
    return position, f"invalid character '{character}' {place}"


def _place(error: json.JSONDecodeError) -> tuple[int, str]:
    text, position = error.doc, error.pos
    if error.msg.startswith("Expecting ','"):
        return position, "after array element" if _is_in_array(
            text[:position]
        ) else "after object key:value pair"
    if error.msg.startswith("Invalid \\") and text[position] == "\\":
        position += 1
    for start, place in _PLACES.items():
        if error.msg.startswith(start):
            return position, place
    # Python blames the start of a misspelt `null`, and Go the first wrong letter.
    for literal in ("null", "true", "false"):
        if matched := max(size for size in range(len(literal)) if text.startswith(literal[:size], position)):
            return position + matched, f"in literal {literal} (expecting '{literal[matched]}')"
    return position, "looking for beginning of value"


def _is_in_array(before: str) -> bool:
    open_brackets: list[str] = []
    for bracket in re.findall(r"[][{}]", _STRING.sub("", before)):
        if bracket in "[{":
            open_brackets.append(bracket)
        else:
            open_brackets.pop()
    return open_brackets[-1] == "["
