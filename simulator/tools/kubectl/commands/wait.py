"""kubectl wait."""

import re
from collections.abc import Callable

from simulator.api.errors import ApiError
from simulator.api.go import plain, quote
from simulator.api.resource import Fields, Resource
from simulator.engine import Key
from simulator.shell import Wait
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.common_flags import ALL, ALL_NAMESPACES, FIELD_SELECTOR, FILES, OUTPUT, SELECTOR
from simulator.tools.kubectl.errors import TIMED_OUT, KubectlError
from simulator.tools.kubectl.field_query import FieldQuery
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import Printer
from simulator.tools.kubectl.targets import fetch, find_targets, follow

WEEK = 7 * 24 * 3600

# Given None once the object is gone.
Test = Callable[[Resource | None], bool]


@command(
    "wait",
    "Wait until objects meet a condition, or are created or deleted.",
    usage="(TYPE/NAME | TYPE -l SELECTOR | -f FILENAME) --for=CONDITION",
    flags=[
        Flag("for", "create, delete, condition=NAME[=STATUS] or jsonpath='{PATH}'[=VALUE]."),
        Flag(
            "timeout",
            "How long to wait. Zero checks once, and less than zero waits a week.",
            "duration",
            default=30,
        ),
        *FILES,
        SELECTOR,
        FIELD_SELECTOR,
        ALL,
        ALL_NAMESPACES,
        *OUTPUT,
    ],
    unsimulated="--local",
    examples=[
        "kubectl wait pod/web --for=condition=Ready",
        "kubectl wait pod/web --for=jsonpath='{.status.phase}'=Succeeded --timeout=60s",
    ],
    completes=["*"],
)
def wait(invocation: Invocation) -> Wait | None:
    printer, state, timeout = Printer(invocation), invocation.state, invocation.flags["timeout"]
    awaited = invocation.flags["for"].lower()
    is_met = _parse_test(invocation)
    deadline = invocation.deadline(WEEK if timeout < 0 else timeout)
    if "pending" not in state:
        objects = _find(invocation, awaited)
        if awaited == "create" and not objects and not invocation.has_failed:
            if invocation.now >= deadline:
                raise KubectlError(TIMED_OUT)
            return Wait(deadline, tuple(target.kind.id for target in find_targets(invocation)))
        if not objects and awaited != "delete" and not invocation.has_failed:
            raise KubectlError("no matching resources found")
        state["pending"] = [_remember(invocation, resource) for resource in objects]

    while state["pending"]:
        pending = state["pending"][0]
        key = Key(*pending["key"])
        current = follow(invocation, key)
        if current and awaited == "delete" and current.uid != pending["uid"]:
            current = None  # Another object has taken the name.
        with invocation.continuing():
            # The objects share one timeout, and those that it leaves no time for are not looked at.
            if (invocation.now < deadline or not timeout) and is_met(current):
                printer.print(current.body if current else pending["stub"], "condition met")
            elif invocation.now < deadline:
                return Wait(deadline, (key.kind,))
            else:
                problem = f"{TIMED_OUT} on" if timeout else "condition not met for"
                raise KubectlError(f"{problem} {pending['plural']}/{key.name}")
        del state["pending"][0]
    return None


def _find(invocation: Invocation, awaited: str) -> list[Resource]:
    found: list[Resource] = []
    for target in find_targets(invocation):
        try:
            found += fetch(invocation, target)
        except ApiError as error:
            if error.reason != "NotFound" or awaited not in ("create", "delete"):
                invocation.fail(error)
            elif awaited == "create":
                return []
    return found


def _remember(invocation: Invocation, resource: Resource) -> Fields:
    """Enough to speak of an object after it, and even its kind, has gone."""
    kind = invocation.client.kinds[resource.kind]
    stub = {"apiVersion": kind.api_version, "kind": kind.name, "metadata": {"name": resource.name}}
    return {"key": list(resource.key), "uid": resource.uid, "plural": kind.plural, "stub": stub}


def _parse_test(invocation: Invocation) -> Test:
    text = invocation.flags["for"]
    form, equals, argument = text.partition("=")
    match form.lower() + equals:
        case "delete":
            return lambda resource: resource is None
        case "create":
            return lambda resource: resource is not None
        case "condition=":
            name, equals, status = argument.partition("=")
            return lambda resource: (
                resource is not None and _has_condition(resource, name, status if equals else "true")
            )
        case "jsonpath=":
            return _parse_path_test(invocation, argument)
    raise KubectlError(f"unrecognized condition: {quote(text)}")


def _has_condition(resource: Resource, name: str, status: str) -> bool:
    """Letter case does not count, and neither does a condition about an earlier generation."""
    conditions = resource.status.get("conditions")
    for condition in conditions if isinstance(conditions, list) else ():
        if isinstance(condition, dict) and str(condition.get("type")).lower() == name.lower():
            observed = condition.get("observedGeneration", resource.status.get("observedGeneration"))
            is_stale = isinstance(observed, int) and observed < resource.generation
            return not is_stale and str(condition.get("status")).lower() == status.lower()
    return False


def _parse_path_test(invocation: Invocation, text: str) -> Test:
    # The `==` of a filter does not start the value.
    expression, *values = re.split("(?<![=!<>])=(?!=)", text)
    if len(values) > 1:
        raise KubectlError(
            "jsonpath wait format must be --for=jsonpath='{.status.readyReplicas}'=3 "
            "or --for=jsonpath='{.status.readyReplicas}'"
        )
    if not expression:
        raise KubectlError("jsonpath expression cannot be empty")
    if values == [""]:
        raise KubectlError(
            "jsonpath wait has to have a value after equal sign, "
            "like --for=jsonpath='{.status.readyReplicas}'=3"
        )
    path = FieldQuery(expression, invocation.engine)
    wanted = values[0].strip("'\"").strip() if values else None
    return lambda resource: resource is not None and _has_value(path, resource, wanted)


def _has_value(path: FieldQuery, resource: Resource, wanted: str | None) -> bool:
    found = path.find(resource.body)
    if len(found) > 1:
        raise KubectlError("given jsonpath expression matches more than one value")
    if not found or wanted is None:
        return bool(found)
    if isinstance(found[0], dict | list):
        raise KubectlError("jsonpath leads to a nested object or list which is not supported")
    return plain(found[0]).strip() == wanted
