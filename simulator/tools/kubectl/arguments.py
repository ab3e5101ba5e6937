"""Reading what commands take as text: `key=value` pairs, the names of variables, numbers and times."""

import re
from collections.abc import Sequence
from datetime import datetime

from simulator.api.go import quote
from simulator.api.quantity import canonical_quantity
from simulator.api.resource import Fields
from simulator.api.selector_parsing import parse_selector
from simulator.api.selectors import Requirement
from simulator.tools.kubectl.errors import KubectlError

_VARIABLE_NAME = "[-._a-zA-Z][-._a-zA-Z0-9]*"
_NOT_A_VARIABLE_NAME = (
    "a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and "
    "must not start with a digit (e.g. 'my.env-name',  or 'MY_ENV.NAME',  or 'MyEnvName1', "
    f"regex used for validation is '{_VARIABLE_NAME}')"
)
_INEXPRESSIBLE = {
    "NotEquals": '"!=" is not a valid label selector operator',
    "Gt": '"gt" isn\'t supported in label selectors',
    "Lt": '"lt" isn\'t supported in label selectors',
}
# The pieces of Go's layout for RFC 3339, and what each accepts.
_TIME_LAYOUT = (
    ("2006", "[0-9]{4}"), ("-", "-"), ("01", "[0-9]{2}"), ("-", "-"), ("02", "[0-9]{2}"), ("T", "T"),
    ("15", "[0-9]{2}"), (":", ":"), ("04", "[0-9]{2}"), (":", ":"), ("05", r"[0-9]{2}(\.[0-9]+)?"),
    ("Z07:00", "Z|[-+][0-9]{2}:[0-9]{2}"),
)  # fmt: skip


def is_change(argument: str) -> bool:
    """Whether it sets something (`key=value`) or removes it (`key-`)."""
    return ("=" in argument and argument[0] != "=") or (argument.endswith("-") and argument != "-")


def split_changes(args: Sequence[str], subject: str) -> tuple[list[str], list[str]]:
    """The arguments that name objects, and the changes that follow them."""
    count = next((position for position, argument in enumerate(args) if is_change(argument)), len(args))
    for argument in args[count:]:
        if not is_change(argument):
            raise KubectlError(f"all resources must be specified before {subject} changes: {argument}")
    return list(args[:count]), list(args[count:])


def parse_pairs(
    changes: Sequence[str], subject: str, *, allows_removal: bool = False
) -> tuple[dict[str, str], list[str]]:
    """The values to set and the keys to remove."""
    values, removed, invalid = {}, [], []
    for change in changes:
        key, equals, value = change.partition("=")
        if key and equals:
            values[key] = value
        elif allows_removal and is_change(change):
            removed.append(change[:-1])
        else:
            invalid.append(change)
    if invalid:
        raise KubectlError(f"invalid {subject} format: {', '.join(invalid)}")
    return values, removed


def parse_labels(text: str) -> dict[str, str]:
    """`app=web,tier=front`."""
    labels = {}
    for pair in text.split(","):
        if pair.count("=") != 1:
            raise KubectlError(f"unexpected label spec: {pair}")
        key, value = pair.split("=")
        if not key:
            raise KubectlError("unexpected empty label key")
        labels[key] = value
    return labels


def parse_resource_list(text: str) -> dict[str, str]:
    """`cpu=200m,memory=512Mi`."""
    amounts = {}
    for pair in text.split(",") if text else ():
        if pair.count("=") != 1:
            raise KubectlError(f"Invalid argument syntax {pair}, expected <resource>=<value>")
        name, amount = pair.split("=")
        try:
            amounts[name] = canonical_quantity(amount)
        except ValueError as error:
            raise KubectlError(str(error)) from None
    return amounts


def is_variable_name(name: str) -> bool:
    """kubectl is stricter about this than the API server is."""
    return re.fullmatch(_VARIABLE_NAME, name) is not None


def check_variable_name(name: str) -> None:
    if not is_variable_name(name):
        raise KubectlError(f"{quote(name)} is not a valid key name: {_NOT_A_VARIABLE_NAME}")


def number_or_name(text: str) -> int | str:
    """As a port or a budget is given: `80` is a number, and `http` and `25%` are not."""
    return int(text) if re.fullmatch(r"[-+]?[0-9]{1,18}", text) else text


def parse_number(text: str) -> int:
    if isinstance(number := number_or_name(text), str):
        raise KubectlError(f"strconv.Atoi: parsing {quote(text)}: invalid syntax")
    return number


def parse_moment(text: str) -> float:
    """A time in RFC 3339. The error names the first piece that does not fit, as Go's does."""
    rest, subject = text, f"parsing time {quote(text)}"
    for piece, pattern in _TIME_LAYOUT:
        if not (found := re.match(pattern, rest)):
            layout = "".join(piece for piece, _ in _TIME_LAYOUT)
            raise KubectlError(f"{subject} as {quote(layout)}: cannot parse {quote(rest)} as {quote(piece)}")
        rest = rest[found.end() :]
    if rest:
        raise KubectlError(f"{subject}: extra text: {quote(rest)}")
    try:
        return datetime.fromisoformat(text).timestamp()
    except ValueError as error:
        # Python's complaint starts with the name of the field, too.
        raise KubectlError(f"{subject}: {str(error).split()[0]} out of range") from None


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
