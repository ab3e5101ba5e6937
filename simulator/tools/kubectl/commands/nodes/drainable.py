"""Which of a node's Pods a drain removes, and which stop it (upstream: kubectl/pkg/drain/filters.go)."""

from typing import Literal, NamedTuple

from simulator.api.errors import ApiError
from simulator.api.kinds import BUILT_IN
from simulator.api.pods import is_finished, is_mirror
from simulator.api.resource import Resource
from simulator.engine import Key
from simulator.engine.clock import parse_time
from simulator.tools.kubectl.invocation import Invocation


class Verdict(NamedTuple):
    """`message` is a warning, unless the Pod is refused."""

    action: Literal["remove", "leave", "refuse"]
    message: str = ""


class DrainPlan(NamedTuple):
    removable: list[Resource]
    warnings: list[str]
    refusals: list[str]


def plan_drain(invocation: Invocation, node: str) -> DrainPlan:
    labels = invocation.flags["pod-selector"]
    pods = invocation.client.list(BUILT_IN["Pod"], labels=labels, fields=f"spec.nodeName={node}")
    verdicts = [(pod, _judge(invocation, pod)) for pod in pods]
    removable = [pod for pod, verdict in verdicts if verdict.action == "remove"]
    accepted = [(pod, verdict) for pod, verdict in verdicts if verdict.action != "refuse"]
    refused = [(pod, verdict) for pod, verdict in verdicts if verdict.action == "refuse"]
    return DrainPlan(
        removable, _by_message(accepted), [f"cannot delete {line}" for line in _by_message(refused)]
    )


def _by_message(verdicts: list[tuple[Resource, Verdict]]) -> list[str]:
    names: dict[str, list[str]] = {}
    for pod, verdict in verdicts:
        if verdict.message:
            names.setdefault(verdict.message, []).append(f"{pod.namespace}/{pod.name}")
    return [f"{message}: {', '.join(pods)}" for message, pods in names.items()]


def _judge(invocation: Invocation, pod: Resource) -> Verdict:
    flags, controller = invocation.flags, pod.controller
    patience = flags["skip-wait-for-delete-timeout"]
    if (
        patience > 0
        and pod.is_terminating
        and invocation.now - parse_time(pod.metadata["deletionTimestamp"]) > patience
    ):
        return Verdict("leave")
    if is_mirror(pod):
        return Verdict("leave")
    if is_finished(pod):
        return Verdict("remove")
    if controller and controller["kind"] == "DaemonSet":
        try:
            invocation.client.get(Key("DaemonSet", pod.namespace, controller["name"]))
        except ApiError as error:
            if error.reason != "NotFound" or not flags["force"]:
                return Verdict("refuse", error.message)
        else:
            if flags["ignore-daemonsets"]:
                return Verdict("leave", "ignoring DaemonSet-managed Pods")
            return Verdict("refuse", "DaemonSet-managed Pods (use --ignore-daemonsets to ignore)")
    if not flags["delete-emptydir-data"] and any("emptyDir" in item for item in pod.spec.get("volumes", ())):
        return Verdict("refuse", "Pods with local storage (use --delete-emptydir-data to override)")
    if controller:
        return Verdict("remove")
    if flags["force"]:
        return Verdict("remove", "deleting Pods that declare no controller")
    # The real message says "cannot delete" twice.
    return Verdict("refuse", "cannot delete Pods that declare no controller (use --force to override)")
