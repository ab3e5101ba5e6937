"""What a failed Pod means for its Job: the rule that it matches, and the wait before the next try."""

from typing import NamedTuple

from simulator.api.resource import Fields, Resource, dig
from simulator.controllers.pod_control import ready_changed_at
from simulator.engine.clock import parse_time

FIRST_DELAY = 10
LONGEST_DELAY = 600


class PolicyMatch(NamedTuple):
    """`action` is FailJob, FailIndex, Ignore or Count."""

    action: str
    message: str = ""


def match_failure_policy(job: Resource, pod: Resource) -> PolicyMatch:
    """The first rule of `podFailurePolicy` that matches decides."""
    for position, rule in enumerate(dig(job.spec, "podFailurePolicy", "rules", default=())):
        if match := _matching_exit(rule.get("onExitCodes"), pod) or _matching_condition(rule, pod):
            return PolicyMatch(rule["action"], f"{match} matching {rule['action']} rule at index {position}")
    return PolicyMatch("Count")


def _matching_exit(requirement: Fields | None, pod: Resource) -> str:
    if requirement is None:
        return ""
    for status in _container_statuses(pod):
        name, code = status["name"], dig(status, "state", "terminated", "exitCode")
        is_watched = code and requirement.get("containerName", name) == name
        if is_watched and (code in requirement["values"]) == (requirement["operator"] == "In"):
            return f"Container {name} for pod {pod.namespace}/{pod.name} failed with exit code {code}"
    return ""


def _matching_condition(rule: Fields, pod: Resource) -> str:
    for pattern in rule.get("onPodConditions") or ():
        if (condition := pod.condition(pattern["type"])) and condition["status"] == pattern["status"]:
            return f"Pod {pod.namespace}/{pod.name} has condition {pattern['type']}"
    return ""


def _container_statuses(pod: Resource) -> list[Fields]:
    return [*pod.status.get("containerStatuses", ()), *pod.status.get("initContainerStatuses", ())]


def restarts(pod: Resource) -> int:
    return sum(status["restartCount"] for status in _container_statuses(pod))


def finished_at(pod: Resource) -> float:
    """Upstream: getFinishedTime. A Pod that was deleted counts as having finished when that was asked."""
    ends = [
        dig(status, "state", "terminated", "finishedAt") for status in pod.status.get("containerStatuses", ())
    ]
    if ends and all(ends):
        return max(map(parse_time, ends))
    if pod.is_terminating:
        return parse_time(pod.metadata["deletionTimestamp"]) - int(pod.metadata["deletionGracePeriodSeconds"])
    return ready_changed_at(pod)


def back_off(failures: int) -> int:
    """10, 20, 40 seconds and so on, up to ten minutes."""
    return min(FIRST_DELAY << min(failures - 1, 10), LONGEST_DELAY) if failures else 0
