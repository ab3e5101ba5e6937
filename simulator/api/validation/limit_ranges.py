"""Rules for LimitRanges."""

from typing import NamedTuple

from simulator.api.quantity import parse_quantity
from simulator.api.validation.field import Errors, Field, near_miss
from simulator.api.validation.formats import qualified_name
from simulator.api.validation.kind_rules import Rules
from simulator.api.validation.resources import can_overcommit, container_resource_name, resource_name
from simulator.api.validation.rules import unique

_LIMIT_TYPES = ("Pod", "Container", "PersistentVolumeClaim")
_TITLES = {"min": "min", "max": "max", "default": "default", "defaultRequest": "default request"}


class _Order(NamedTuple):
    """`lower` may not exceed `upper`. The error is placed at `blamed`, and quotes the amount of `shown`."""

    lower: str
    upper: str
    blamed: str
    shown: str
    upper_title: str = ""


_ORDERS = (
    _Order("min", "max", blamed="min", shown="min"),
    _Order("min", "defaultRequest", blamed="defaultRequest", shown="defaultRequest"),
    _Order("defaultRequest", "max", blamed="defaultRequest", shown="defaultRequest"),
    _Order("defaultRequest", "default", "defaultRequest", "defaultRequest", upper_title="default limit"),
    _Order("min", "default", blamed="default", shown="min"),
    _Order("default", "max", blamed="default", shown="max"),
)


def validate_limit_range(body: Field) -> Errors:
    seen: set[str] = set()
    for item in body["spec"]["limits"]:
        limit_type = item["type"]
        if errors := qualified_name(limit_type):
            yield from errors
        elif "/" not in limit_type.text and limit_type.text not in _LIMIT_TYPES:
            hint = near_miss(limit_type.text, _LIMIT_TYPES)
            yield limit_type.invalid("must be a standard limit type or fully qualified", hint=hint)
        yield from unique(limit_type, seen)
        yield from _limit_item(item)


def _limit_item(item: Field) -> Errors:
    limit_type = item.get("type")
    name_rule = container_resource_name if limit_type in ("Pod", "Container") else resource_name
    amounts: dict[str, dict[str, str]] = {}
    for bound in item.present("max", "min", "default", "defaultRequest", "maxLimitRequestRatio"):
        if limit_type == "Pod" and bound.name in ("default", "defaultRequest"):
            yield bound.forbidden("may not be specified when `type` is 'Pod'")
            continue
        for amount in bound.entries():
            yield from name_rule(amount.key())
            amounts.setdefault(str(amount.name), {})[str(bound.name)] = amount.value
    if limit_type == "PersistentVolumeClaim" and not amounts.get("storage", {}).keys() & {"min", "max"}:
        yield item["limits"].required(
            "either minimum or maximum storage value is required, but neither was provided"
        )
    for name, bounds in amounts.items():
        yield from _limit_bounds(item, name, bounds)


def _limit_bounds(item: Field, name: str, bounds: dict[str, str]) -> Errors:
    value = {bound: parse_quantity(amount) for bound, amount in bounds.items()}
    for lower, upper, blamed, shown, upper_title in _ORDERS:
        if lower in value and upper in value and value[lower] > value[upper]:
            detail = (
                f"{_TITLES[lower]} value {bounds[lower]} is greater than "
                f"{upper_title or _TITLES[upper]} value {bounds[upper]}"
            )
            yield item[blamed].entry(name).invalid(detail, bounds[shown])
    if (ratio := item["maxLimitRequestRatio"].entry(name)).is_set:
        if value["maxLimitRequestRatio"] < 1:
            yield ratio.invalid(f"ratio {ratio.value} is less than 1")
        if value.get("min") and "max" in value:
            widest = value["max"] / value["min"]
            if value["maxLimitRequestRatio"] > widest:
                yield ratio.invalid(f"ratio {ratio.value} is greater than max/min = {float(widest):f}")
    if not can_overcommit(name) and "default" in value and value.get("defaultRequest") != value["default"]:
        default, request = bounds["default"], bounds.get("defaultRequest")
        detail = f"default value {default} must equal to defaultRequest value {request} in {name}"
        yield item["defaultRequest"].entry(name).invalid(detail)


RULES = [Rules(["LimitRange"], validate_limit_range)]
