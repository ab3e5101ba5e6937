"""Small rules, and ways to combine them, from which the rules of each kind are built."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import wraps
from typing import Any

import msgspec

from simulator.api.quantity import parse_quantity
from simulator.api.resource import Fields
from simulator.api.validation.field import Errors, Field, Rule
from simulator.engine import Reason, reason

_REMEMBERED = 256
_LONGEST_REMEMBERED = 8192


def accept(field: Field) -> Errors:
    return ()


def required(rule: Rule = accept, detail: str = "") -> Rule:
    return lambda field: rule(field) if field.value else (field.required(detail),)


def optional(rule: Rule) -> Rule:
    return lambda field: () if field.value is None else rule(field)


def unless_empty(rule: Rule) -> Rule:
    return lambda field: rule(field) if field.value else ()


def each(rule: Rule) -> Rule:
    return lambda items: [error for item in items for error in rule(item)]


def all_of(*rules: Rule) -> Rule:
    return lambda field: [error for rule in rules for error in rule(field)]


def members(**rules: Rule) -> Rule:
    """Each rule is given its member, whether or not that is present."""
    return lambda field: [error for name, rule in rules.items() for error in rule(field[name])]


def present_members(**rules: Rule) -> Rule:
    def check(field: Field) -> Errors:
        fields = field.value or ()
        return [error for name, rule in rules.items() if name in fields for error in rule(field[name])]

    return check


def needs(*names: str) -> Rule:
    return members(**dict.fromkeys(names, required()))


def one_of(*options: str) -> Rule:
    return lambda field: () if (field.value or "") in options else (field.unsupported(options),)


def between(lowest: float, highest: float, detail: str = "") -> Rule:
    detail = detail or f"must be between {lowest} and {highest}, inclusive"
    return lambda field: () if lowest <= field.number <= highest else (field.invalid(detail, field.number),)


def at_least(lowest: int, detail: str = "") -> Rule:
    return between(lowest, float("inf"), detail or f"must be greater than or equal to {lowest}")


non_negative = at_least(0)
positive = at_least(1, "must be greater than 0")
above_zero = at_least(1, "must be greater than zero")
port_number = between(1, 65535)
protocol = one_of("SCTP", "TCP", "UDP")


def positive_quantity(field: Field) -> Errors:
    if parse_quantity(field.value) <= 0:
        yield field.invalid("must be greater than zero")


def repeats(fields: Iterable[Field], key: Callable[[Field], Hashable] | None = None) -> Iterator[Field]:
    """Those whose value, or `key`, was seen before."""
    seen = set()
    for field in fields:
        identity = key(field) if key else field.value
        if identity in seen:
            yield field
        seen.add(identity)


def unique(field: Field, seen: set[Any], rule: Rule = accept) -> Errors:
    """Only a value that passes `rule` can be a duplicate."""
    if errors := list(rule(field)):
        return errors
    if field.value in seen:
        return (field.duplicate(),)
    seen.add(field.value)
    return ()


def first_choice(field: Field, choices: Mapping[str, Rule], surplus: str) -> Errors:
    """Of fields that exclude each other, the first is checked and each further one is refused."""
    for position, name in enumerate([name for name in choices if name in (field.value or ())]):
        if position:
            yield field[name].forbidden(surplus, hint=reason("hint.choose-one", field=name))
        else:
            yield from choices[name](field[name])


def immutable(
    field: Field, old: Any, shown: Callable[[Any], Any] | None = None, *, hint: Reason | None = None
) -> Errors:
    if (field.value or None) != (old or None):
        value = shown(field.value) if shown else field.value
        yield field.invalid("field is immutable", value, hint=hint or immutable_hint(field))


def immutable_hint(field: Field) -> Reason:
    return reason("hint.immutable", field=str(field.path))


def without(fields: Fields, *names: str) -> Fields:
    return {name: value for name, value in fields.items() if name not in names}


def remembering(rule: Rule) -> Rule:
    """Skip values that passed before, as the Pods of one template do. For rules that see nothing else."""
    passed: set[bytes] = set()

    @wraps(rule)
    def check(field: Field) -> Errors:
        encoded = msgspec.json.encode(field.value)
        if encoded in passed:
            return ()
        errors = list(rule(field))
        if not errors and len(encoded) <= _LONGEST_REMEMBERED:
            if len(passed) >= _REMEMBERED:
                passed.clear()
            passed.add(encoded)
        return errors

    return check
