"""Rules for the policies that decide when a Job has failed or succeeded."""

import re

from simulator.api.fields import OMITTED
from simulator.api.go import quote, quote_list
from simulator.api.pods import all_containers
from simulator.api.validation.field import Errors, Field
from simulator.api.validation.formats import qualified_name
from simulator.api.validation.rules import non_negative, one_of, required, unique
from simulator.api.validation.structs import as_struct

_MAX_RULES = 20
_ACTIONS = ("Count", "FailIndex", "FailJob", "Ignore")


def _choice(field: Field, *options: str) -> Errors:
    return required(one_of(*options), f"valid values: {quote_list(options)}")(field)


def failure_policy(spec: Field) -> Errors:
    rules = spec["podFailurePolicy"]["rules"]
    if len(rules) > _MAX_RULES:
        yield rules.too_many(_MAX_RULES)
    names = {container.get("name", "") for container in all_containers(spec["template"].get("spec"))}
    for rule in rules:
        if rule.get("action") == "FailIndex" and "backoffLimitPerIndex" not in spec:
            yield rule["action"].invalid("requires the backoffLimitPerIndex to be set")
        yield from _choice(rule["action"], *_ACTIONS)
        if "onExitCodes" in rule:
            yield from _exit_codes(rule["onExitCodes"], names)
        for pattern in rule["onPodConditions"]:
            yield from qualified_name(pattern["type"])
            yield from _choice(pattern["status"], "False", "True", "Unknown")
        if "onExitCodes" in rule and rule["onPodConditions"]:
            yield rule.invalid("specifying both OnExitCodes and OnPodConditions is not supported", OMITTED)
        elif "onExitCodes" not in rule and not rule["onPodConditions"]:
            yield rule.invalid("specifying one of OnExitCodes and OnPodConditions is required", OMITTED)


def _exit_codes(codes: Field, containers: set[str]) -> Errors:
    values, container = codes["values"], codes["containerName"]
    yield from _choice(codes["operator"], "In", "NotIn")
    if container.is_set and container.value not in containers:
        yield container.invalid("must be one of the container or initContainer names in the pod template")
    if not values:
        yield values.invalid("at least one value is required")
    seen: set[int] = set()
    for value in values:
        if codes.get("operator") == "In" and value.value == 0:
            yield value.invalid("must not be 0 for the In operator")
        yield from unique(value, seen)
    if values and values.value != sorted(values.value):
        yield values.invalid("must be ordered")


def success_policy(spec: Field) -> Errors:
    policy, completions = spec["successPolicy"], spec["completions"].number
    if spec.get("completionMode") != "Indexed":
        yield policy.invalid("requires indexed completion mode", as_struct("SuccessPolicy", policy.value))
        return
    rules = policy["rules"]
    if not rules:
        yield rules.required("at least one rules must be specified when the successPolicy is specified")
    if len(rules) > _MAX_RULES:
        yield rules.too_many(_MAX_RULES)
    for rule in rules:
        yield from _success_rule(rule, completions)


def _success_rule(rule: Field, completions: int) -> Errors:
    indexes, count = rule["succeededIndexes"], rule["succeededCount"]
    if not indexes.is_set and not count.is_set:
        yield rule.required("at least one of succeededCount or succeededIndexes must be specified")
    total = 0
    try:
        total = _count_indexes(indexes.text, completions)
    except ValueError as error:
        yield indexes.invalid(f"error parsing succeededIndexes: {error}")
    yield from non_negative(count)
    if count.number > completions:
        yield count.invalid(
            f"must be less than or equal to {completions} (the number of specified completions)"
        )
    if indexes.is_set and count.number > total:
        yield count.invalid(
            f"must be less than or equal to {total} "
            "(the number of indexes in the specified succeededIndexes field)"
        )


def _count_indexes(text: str, completions: int) -> int:
    """How many indexes `0,2-4` names. They have to rise."""
    total, previous = 0, -1
    for interval in text.split(",") if text else ():
        ends = interval.split("-")
        if len(ends) > 2:
            raise ValueError(
                f"the fragment {quote(interval)} violates the requirement that "
                "an index interval can have at most two parts separated by '-'"
            )
        for end in ends:
            if not re.fullmatch(r"\+?[0-9]{1,18}", end):
                raise ValueError(f"cannot convert string to integer for index: {quote(end)}")
            if int(end) >= completions:
                raise ValueError(f"too large index: {quote(end)}")
            if int(end) <= previous:
                raise ValueError(f"non-increasing order, previous: {previous}, current: {int(end)}")
            previous = int(end)
        total += previous - int(ends[0]) + 1
    return total
