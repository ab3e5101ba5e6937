"""Reading the label selector of -l (upstream: apimachinery/pkg/labels)."""

import re

from simulator.api.go import quote
from simulator.api.resource import Fields
from simulator.api.selectors import Requirement, Selector
from simulator.api.validation.formats import label_value, qualified_name
from simulator.kubectl.errors import KubectlError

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
_INEXPRESSIBLE = {
    "NotEquals": '"!=" is not a valid label selector operator',
    "Gt": '"gt" isn\'t supported in label selectors',
    "Lt": '"lt" isn\'t supported in label selectors',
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


def parse_selector_fields(text: str) -> Fields:
    """The `matchLabels` and `matchExpressions` that mean the same as the text of -l."""
    try:
        requirements = sorted(parse_selector(text), key=lambda requirement: requirement.key)
    except ValueError as error:
        raise KubectlError(f"couldn't parse the selector string {quote(text)}: {error}") from None
    return {
        "matchLabels": {key: values[0] for key, operator, values in requirements if operator == "Equals"},
        "matchExpressions": [_expression(item) for item in requirements if item.operator != "Equals"],
    }


def _expression(requirement: Requirement) -> Fields:
    if problem := _INEXPRESSIBLE.get(requirement.operator):
        raise KubectlError(problem)
    return {"key": requirement.key, "operator": requirement.operator, "values": list(requirement.values)}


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
