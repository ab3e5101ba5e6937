"""kubectl top."""

from collections.abc import Sequence

from simulator.api import rbac
from simulator.api.errors import ApiError
from simulator.api.go import quote
from simulator.api.quantity import MEBIBYTE, milli, whole
from simulator.api.resource import Resource
from simulator.api.telemetry import Usage
from simulator.engine import Key
from simulator.tools.kubectl.access import require_access
from simulator.tools.kubectl.command import command, group
from simulator.tools.kubectl.common_flags import ALL_NAMESPACES, FIELD_SELECTOR, NO_HEADERS, SELECTOR
from simulator.tools.kubectl.errors import KubectlError, UsageError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import format_rows
from simulator.tools.kubectl.targets import selectors_for

METRICS_GROUP = "metrics.k8s.io"
SORT_BY = Flag("sort-by", "Put the largest first, by `cpu` or by `memory`.", choices=("cpu", "memory"))

group("top", "Show the CPU and memory that Pods or nodes use.")


@command(
    "top pod",
    "Show the CPU and memory that Pods use.",
    usage="[NAME | -l label]",
    flags=[
        ALL_NAMESPACES,
        FIELD_SELECTOR,
        NO_HEADERS,
        SELECTOR,
        SORT_BY,
        Flag("containers", "Show each container in a row of its own.", "bool"),
        Flag("sum", "Add a row with the totals.", "bool"),
    ],
    unsimulated="--show-swap",
    aliases=["pods", "po"],
    examples=["kubectl top pod -A --sort-by=memory"],
    completes_names="Pod",
)
def top_pod(invocation: Invocation) -> None:
    flags, telemetry = invocation.flags, invocation.world.server.telemetry
    namespace = invocation.searched_namespace
    pods = _measured(invocation, "Pod", namespace)
    samples = [(pod, usages) for pod in pods if (usages := telemetry.pod_usage(pod))]
    if not samples:
        if invocation.args:
            raise ApiError(
                "NotFound", f"podmetrics.{METRICS_GROUP} {quote(f'{namespace}/{pods[0].name}')} not found"
            )
        if pods:
            raise KubectlError("metrics not available yet")
        invocation.say_none_found(namespace)
        return
    if flags["sort-by"]:
        samples.sort(key=lambda sample: -getattr(_total(list(sample[1].values())), flags["sort-by"]))

    headings = [] if namespace else ["NAMESPACE"]
    headings += ["POD", "NAME"] if flags["containers"] else ["NAME"]
    rows = []
    for pod, usages in samples:
        names = [pod.name] if namespace else [pod.namespace, pod.name]
        if flags["containers"]:
            rows += [[*names, name, *_cells(usage)] for name, usage in sorted(usages.items())]
        else:
            rows.append([*names, *_cells(_total(list(usages.values())))])
    if flags["sum"]:
        blanks = [""] * len(headings)
        total = _total([usage for _, usages in samples for usage in usages.values()])
        rows += [[*blanks, "________", "________"], [*blanks, *_cells(total)]]
    invocation.out(format_rows(invocation, [*headings, "CPU(cores)", "MEMORY(bytes)"], rows))


@command(
    "top node",
    "Show the CPU and memory that nodes use.",
    usage="[NAME | -l label]",
    flags=[
        NO_HEADERS,
        SELECTOR,
        SORT_BY,
        Flag("show-capacity", "Compare with capacity, not allocatable.", "bool"),
    ],
    unsimulated="--show-swap",
    aliases=["nodes", "no"],
    examples=["kubectl top node"],
    completes_names="Node",
)
def top_node(invocation: Invocation) -> None:
    flags, telemetry = invocation.flags, invocation.world.server.telemetry
    samples = [(node, telemetry.node_usage(node)) for node in _measured(invocation, "Node", "")]
    if not any(usage for _, usage in samples):
        raise KubectlError("metrics not available yet")
    if flags["sort-by"]:
        samples.sort(key=lambda sample: getattr(sample[1], flags["sort-by"], -1), reverse=True)
    headings, rows = ["NAME", "CPU(cores)", "CPU(%)", "MEMORY(bytes)", "MEMORY(%)"], []
    for node, usage in samples:
        if usage is None:
            rows.append([node.name, *["<unknown>"] * 4])
            continue
        room = node.status.get("capacity" if flags["show-capacity"] else "allocatable", {})
        cpu, memory = _cells(usage)
        cpu_share = usage.cpu * 100 // (milli(room.get("cpu", 0)) or 1)
        memory_share = usage.memory * 100 // (whole(room.get("memory", 0)) or 1)
        rows.append([node.name, cpu, f"{cpu_share}%", memory, f"{memory_share}%"])
    invocation.out(format_rows(invocation, headings, rows))


def _measured(invocation: Invocation, kind_id: str, namespace: str) -> list[Resource]:
    """It takes a right in the metrics API, and none to the objects themselves."""
    client, name = invocation.client, "".join(invocation.args[:1])
    if len(invocation.args) > 1:
        raise UsageError(f"{kind_id.lower()} [NAME | -l label]")
    if invocation.flags["sort-by"] not in ("", *SORT_BY.choices):
        raise KubectlError("--sort-by accepts only cpu or memory")
    if name and invocation.flags["selector"]:
        raise KubectlError("only one of NAME or selector can be provided")
    if not client.server.telemetry.has_metrics:
        raise KubectlError("Metrics API not available")

    kind = client.kinds[kind_id]
    access = rbac.Access("get" if name else "list", METRICS_GROUP, kind.plural, namespace, name)
    require_access(client.store, client.caller.user, access)
    if not name:
        selector, matches_fields = selectors_for(invocation, kind)
        return list(filter(matches_fields, client.store.select(kind_id, namespace, selector)))
    if found := client.store.find(Key(kind_id, namespace, name)):
        return [found]
    raise ApiError.not_found(kind, name)


def _total(usages: Sequence[Usage]) -> Usage:
    return Usage(sum(usage.cpu for usage in usages), sum(usage.memory for usage in usages))


def _cells(usage: Usage) -> list[str]:
    return [f"{usage.cpu}m", f"{usage.memory // MEBIBYTE}Mi"]
