"""kubectl top."""

from collections.abc import Sequence

from simulator.api.errors import ApiError
from simulator.api.go import quote
from simulator.api.kinds import BUILT_IN
from simulator.api.metrics import METRICS_GROUP
from simulator.api.quantity import MEBIBYTE, milli, whole
from simulator.api.telemetry import Usage
from simulator.engine import Key
from simulator.tools.kubectl.command import command, group
from simulator.tools.kubectl.common_flags import ALL_NAMESPACES, FIELD_SELECTOR, NO_HEADERS, SELECTOR
from simulator.tools.kubectl.errors import KubectlError, UsageError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import format_rows
from simulator.tools.kubectl.targets import selecting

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
    flags, namespace = invocation.flags, invocation.searched_namespace
    key = Key("Pod", namespace, _checked_name(invocation, "pod"))
    with selecting(invocation, BUILT_IN["Pod"]) as selectors:
        pods = invocation.client.pod_metrics(key, **selectors)
    samples = [pod for pod in pods if pod.containers]
    if not samples:
        if invocation.args:
            raise ApiError(
                "NotFound", f"podmetrics.{METRICS_GROUP} {quote(f'{namespace}/{key.name}')} not found"
            )
        if pods:
            raise KubectlError("metrics not available yet")
        invocation.say_none_found(namespace)
        return
    if flags["sort-by"]:
        samples.sort(key=lambda sample: -getattr(_total(list(sample.containers.values())), flags["sort-by"]))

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
    flags, name = invocation.flags, _checked_name(invocation, "node")
    with selecting(invocation, BUILT_IN["Node"]) as selectors:
        nodes = list(invocation.client.node_metrics(name, labels=selectors["labels"]))
    if not any(node.usage for node in nodes):
        raise KubectlError("metrics not available yet")
    if flags["sort-by"]:
        nodes.sort(key=lambda node: getattr(node.usage, flags["sort-by"], -1), reverse=True)
    headings, rows = ["NAME", "CPU(cores)", "CPU(%)", "MEMORY(bytes)", "MEMORY(%)"], []
    for node in nodes:
        if (usage := node.usage) is None:
            rows.append([node.name, *["<unknown>"] * 4])
            continue
        room = node.capacity if flags["show-capacity"] else node.allocatable
        cpu, memory = _cells(usage)
        cpu_share = usage.cpu * 100 // (milli(room.get("cpu", 0)) or 1)
        memory_share = usage.memory * 100 // (whole(room.get("memory", 0)) or 1)
        rows.append([node.name, cpu, f"{cpu_share}%", memory, f"{memory_share}%"])
    invocation.out(format_rows(invocation, headings, rows))


def _checked_name(invocation: Invocation, noun: str) -> str:
    """The name on the command line, if any, once the flags have been checked and the metrics API found."""
    client, name = invocation.client, "".join(invocation.args[:1])
    if len(invocation.args) > 1:
        raise UsageError(f"{noun} [NAME | -l label]")
    if invocation.flags["sort-by"] not in ("", *SORT_BY.choices):
        raise KubectlError("--sort-by accepts only cpu or memory")
    if name and invocation.flags["selector"]:
        raise KubectlError("only one of NAME or selector can be provided")
    if not client.has_metrics:
        raise KubectlError("Metrics API not available")
    return name


def _total(usages: Sequence[Usage]) -> Usage:
    return Usage(sum(usage.cpu for usage in usages), sum(usage.memory for usage in usages))


def _cells(usage: Usage) -> list[str]:
    return [f"{usage.cpu}m", f"{usage.memory // MEBIBYTE}Mi"]
