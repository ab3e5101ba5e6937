"""kubectl drain, which cordons nodes and then empties them one after another."""

from simulator.api.durations import format_duration
from simulator.api.errors import ApiError, aggregate
from simulator.api.go import quote
from simulator.api.resource import Fields
from simulator.api.selector_parsing import parse_selector
from simulator.engine import Key
from simulator.shell import Wait
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.commands.nodes.cordon import find_nodes, set_cordoned
from simulator.tools.kubectl.commands.nodes.drainable import plan_drain
from simulator.tools.kubectl.common_flags import CHUNK_SIZE, DRY_RUN, SELECTOR
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import DRY_RUN_SUFFIXES, Printer
from simulator.tools.kubectl.targets import refetch

RETRY_SECONDS = 5
# A budget that has refused for this long, with no progress, is probably waiting for the learner.
STUCK_SECONDS = 60


class DrainError(Exception):
    """One node cannot be drained, for these reasons."""


@command(
    "drain",
    "Cordon a node and evict its Pods, within their disruption budgets.",
    usage="NODE",
    flags=[
        Flag("ignore-daemonsets", "Leave the Pods of DaemonSets, which would come straight back.", "bool"),
        Flag("delete-emptydir-data", "Also evict Pods with an emptyDir, whose data is lost.", "bool"),
        Flag("force", "Also evict Pods that no controller will replace.", "bool"),
        Flag("disable-eviction", "Delete the Pods, which takes no notice of disruption budgets.", "bool"),
        Flag(
            "grace-period", "The seconds that each Pod gets to stop, in place of its own.", "int", default=-1
        ),
        Flag("timeout", "How long to try for each node. Zero is for ever.", "duration"),
        Flag("pod-selector", "Evict only the Pods with these labels."),
        Flag(
            "skip-wait-for-delete-timeout", "Ignore Pods this many seconds past their deletion time.", "int"
        ),
        SELECTOR,
        DRY_RUN,
        CHUNK_SIZE,
    ],
    examples=["kubectl drain worker-1 --ignore-daemonsets"],
    completes_names="Node",
)
def drain(invocation: Invocation) -> int | Wait:
    state = invocation.state
    if "nodes" not in state:
        try:
            parse_selector(invocation.flags["pod-selector"])
        except ValueError:
            raise KubectlError("--pod-selector=<pod_selector> must be a valid label selector") from None
        nodes = find_nodes(invocation)
        set_cordoned(invocation, nodes, is_cordoned=True)
        state.update(nodes=[node.name for node in nodes], failures={})

    while state["nodes"]:
        node = state["nodes"][0]
        try:
            if wait := _empty(invocation, node):
                return wait
            Printer(invocation).print({"kind": "Node", "metadata": {"name": node}}, "drained")
        except DrainError as error:
            state["failures"][node] = list(error.args)
            cause = aggregate(error.args)
            invocation.err(
                f"error: unable to drain node {quote(node)} due to error: {cause}, continuing command...\n"
            )
        del state["nodes"][0]
        state.pop("pods", None)

    if failures := state["failures"]:
        causes = [cause for causes in failures.values() for cause in causes]
        lines = ["There are pending nodes to be drained:", *(f" {node}" for node in failures), *causes]
        invocation.err("".join(f"{line}\n" for line in lines))
    return 1 if failures else 0


def _empty(invocation: Invocation, node: str) -> Wait | None:
    """All of a node's Pods are evicted at once. Each one that a budget protects is tried again by itself."""
    state, now, timeout = invocation.state, invocation.now, invocation.flags["timeout"]
    if "pods" not in state:
        state.update(pods=_begin(invocation, node), problems=[], began_at=now, progressed_at=now)
    deadline = state["began_at"] + timeout if timeout > 0 else None
    is_late = deadline is not None and now >= deadline
    pending = [pod for pod in state["pods"] if not _advance(invocation, pod, is_late=is_late)]
    if len(pending) < len(state["pods"]):
        state["progressed_at"] = now
    state["pods"] = pending
    if pending:
        times = [pod["retry_at"] or deadline for pod in pending]
        is_stuck = not deadline and any(times) and now - state["progressed_at"] >= STUCK_SECONDS
        return Wait(min(filter(None, times), default=None), ("Pod",), endless=is_stuck)
    if problems := state["problems"]:
        if left := plan_drain(invocation, node).removable:
            invocation.err(
                f"There are pending pods in node {quote(node)} when an error occurred: "
                f"{aggregate(problems)}\n"
            )
            invocation.err("".join(f"pod/{pod.name}\n" for pod in left))
        raise DrainError(*problems)
    return None


def _begin(invocation: Invocation, node: str) -> list[Fields]:
    try:
        found = plan_drain(invocation, node)
    except ApiError as error:
        raise DrainError(error.message) from None
    if found.refusals:
        raise DrainError(*found.refusals)
    if found.warnings:
        invocation.warn("; ".join(found.warnings))
    if invocation.dry_run == "client":
        invocation.out(
            "".join(f"evicting pod {pod.namespace}/{pod.name} (dry run)\n" for pod in found.removable)
        )
        return []
    return [{"key": list(pod.key), "uid": pod.uid, "retry_at": invocation.now} for pod in found.removable]


def _advance(invocation: Invocation, pod: Fields, *, is_late: bool) -> bool:
    """Take one Pod as far as it can go now, and say whether nothing is left to do for it."""
    key, problems = Key(*pod["key"]), invocation.state["problems"]
    if pod["retry_at"]:
        if invocation.now < pod["retry_at"]:
            return False
        subject = f"error when evicting pods/{quote(key.name)} -n {quote(key.namespace)}"
        try:
            _remove(invocation, key, is_late=is_late)
        except ApiError as error:
            if error.reason == "TooManyRequests":
                invocation.err(f"{subject} (will retry after {RETRY_SECONDS}s): {error.message}\n")
                pod["retry_at"] = invocation.now + RETRY_SECONDS
                return False
            if error.reason != "NotFound":
                problems.append(f"{subject}: {error.message}")
            return True
        if invocation.dry_run:
            return True
        pod["retry_at"] = None

    current = refetch(invocation, key)
    if current is None or current.uid != pod["uid"]:
        invocation.out(f"pod/{key.name} {'deleted' if invocation.flags['disable-eviction'] else 'evicted'}\n")
        return True
    if is_late:
        problems.append(
            f"error when waiting for pod {quote(key.name)} in namespace {quote(key.namespace)} to terminate: "
            "context deadline exceeded"
        )
    return is_late


def _remove(invocation: Invocation, key: Key, *, is_late: bool) -> None:
    flags, client = invocation.flags, invocation.client
    grace_period = flags["grace-period"] if flags["grace-period"] >= 0 else None
    if flags["disable-eviction"]:
        client.delete(key, grace_period=grace_period)
        return
    invocation.out(f"evicting pod {key.namespace}/{key.name}{DRY_RUN_SUFFIXES[invocation.dry_run]}\n")
    if is_late:
        raise ApiError("Timeout", f"global timeout reached: {format_duration(flags['timeout'])}")
    client.evict(key, grace_period=grace_period)
