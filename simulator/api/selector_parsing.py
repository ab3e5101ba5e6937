"""Reading a label selector from text, such as `app=web,tier in (a,b)` (upstream: apimachinery/pkg/labels)."""

import re

from simulator.api.go import quote
from simulator.api.selectors import Requirement, Selector
from simulator.api.validation.formats import label_value, qualified_name

_TOKEN = re.compile(r"!=|==|[=!(),<>]|[^=!(),<> \t\r\n]+")
_SYMBOLS = {"!=", "==", "=", "!", "(", ")", ",", "<", ">", ""}
_OPERATORS = {
    "in": "In",
    "notin": "NotIn",
    "=": "Equals",
    "==": "Equals",
    "!=": "NotEquals",
    ">": "Gt",
    "<": "Lt",
}


def parse_selector(text: str) -> Selector:
    """Raises ValueError with Kubernetes' message."""
    # A stack, with the next token last. An empty token is the end of the text, which may be read twice.
    tokens = ["", "", *reversed(_TOKEN.findall(text))]
    requirements = []
    while tokens[-1]:
        if tokens[-1] in _SYMBOLS and tokens[-1] != "!":
            raise ValueError(f"found '{tokens[-1]}', expected: !, identifier, or 'end of string'")
        try:
            requirements.append(_requirement(tokens))
        except ValueError as error:
            raise ValueError(f"unable to parse requirement: {error}") from None
        if (separator := tokens.pop()) not in (",", ""):
            raise ValueError(f"found '{separator}', expected: ',' or 'end of string'")
        if separator and tokens[-1] in _SYMBOLS and tokens[-1] != "!":
            raise ValueError(f"found '{tokens[-1]}', expected: identifier after ','")
    return Selector(requirements)


def _requirement(tokens: list[str]) -> Requirement:
    is_negated = tokens[-1] == "!"
    if is_negated:
        tokens.pop()
    if (key := tokens.pop()) in _SYMBOLS:
        raise ValueError(f"found '{key}', expected: identifier")
    _check("<nil>", key, qualified_name.problems(key))
    if is_negated or tokens[-1] in (",", ""):
        return Requirement(key, "DoesNotExist" if is_negated else "Exists")
    if not (operator := _OPERATORS.get(symbol := tokens.pop())):
        raise ValueError(f"found '{symbol}', expected: in, notin, =, ==, !=, gt, lt")
    values = _value_set(tokens) if operator in ("In", "NotIn") else (_value(tokens),)
    if operator in ("Gt", "Lt") and not re.fullmatch(r"[0-9]{1,18}", values[0]):
        _check("values[0]", values[0], ["for 'Gt', 'Lt' operators, the value must be an integer"])
    for position, value in enumerate(values):
        _check(f"values[{position}][{key}]", value, label_value.problems(value))
    return Requirement(key, operator, values)


def _check(path: str, text: str, problems: list[str]) -> None:
    if problems:
        raise ValueError(f"{path}: Invalid value: {quote(text)}: {'; '.join(problems)}")


def _value(tokens: list[str]) -> str:
    if tokens[-1] in (",", ""):
        return ""
    if (value := tokens.pop()) in _SYMBOLS:
        raise ValueError(f"found '{value}', expected: identifier")
    return value


def _value_set(tokens: list[str]) -> tuple[str, ...]:
    if (opening := tokens.pop()) != "(":
        raise ValueError(f"found '{opening}' expected: '('")
    if tokens[-1] in _SYMBOLS - {",", ")"}:
        raise ValueError(f"found '{tokens[-1]}', expected: ',', ')' or identifier")
    values = set()
    while True:
        value = "" if tokens[-1] in _SYMBOLS else tokens.pop()
        values.add(value)
        if (separator := tokens.pop()) == ")":
            return tuple(sorted(values))
        if separator != ",":
            expected = "',' or ')'" if value else "',', or identifier"
            raise ValueError(f"found '{separator}', expected: {expected}")
