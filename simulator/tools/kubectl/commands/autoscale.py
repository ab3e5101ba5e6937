"""kubectl autoscale, which makes a HorizontalPodAutoscaler."""

from simulator.api.errors import ApiError
from simulator.api.formatting import group_version_resource
from simulator.api.quantity import canonical_quantity
from simulator.api.resource import Fields, Resource
from simulator.tools.kubectl.arguments import number_or_name
from simulator.tools.kubectl.changing import source_objects
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.common_flags import FILES
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.generating import GENERATING, new_object, submit
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import Printer

DEFAULT_UNITS = {"cpu": "m", "memory": "Mi"}
USE_CPU = (
    "Use --cpu with percentage or resource quantity format "
    "(e.g., '70%' for utilization or '500m' for milliCPU)."
)


@command(
    "autoscale",
    "Create a HorizontalPodAutoscaler for a workload.",
    usage="(TYPE NAME | -f FILENAME) [--min=N] --max=N [--cpu=TARGET] [--memory=TARGET]",
    flags=[
        Flag("min", "The fewest Pods, if not one.", "int", default=-1),
        Flag("max", "The most Pods.", "int", default=-1, required=True),
        Flag("cpu", "The CPU use to aim for: a share of the request (70%) or an amount (500m)."),
        Flag("memory", "The memory use to aim for: a share of the request (60%) or an amount (200Mi)."),
        Flag("cpu-percent", type="int", default=-1, deprecation=USE_CPU),
        Flag("name", "The name of the autoscaler, if not that of the workload."),
        *FILES,
        *GENERATING,
    ],
    unsimulated="--record",
    examples=["kubectl autoscale deployment web --min=2 --max=10 --cpu=70%"],
    completes=["Deployment", "ReplicaSet", "ReplicationController", "StatefulSet"],
)
def autoscale(invocation: Invocation) -> None:
    printer, spec = Printer(invocation), _spec(invocation)
    for workload in source_objects(invocation):
        with invocation.continuing():
            outcome = "created" if invocation.dry_run == "client" else "autoscaled"
            printer.print_typed(_create(invocation, workload, spec), outcome)


def _spec(invocation: Invocation) -> Fields:
    flags = invocation.flags
    fewest, most = flags["min"], flags["max"]
    if most < 1:
        raise KubectlError(f"--max=MAXPODS is required and must be at least 1, max: {most}")
    if most < fewest:
        raise KubectlError(
            f"--max=MAXPODS must be larger or equal to --min=MINPODS, max: {most}, min: {fewest}"
        )
    targets = {name: flags[name] for name in DEFAULT_UNITS}
    if flags["cpu-percent"] > 0:
        if flags["cpu"]:
            raise KubectlError("--cpu-percent and --cpu are mutually exclusive")
        targets["cpu"] = f"{flags['cpu-percent']}%"
    metrics = [
        {"type": "Resource", "resource": {"name": name, "target": _target(name, text)}}
        for name, text in targets.items()
        if text and text != "0%"
    ]
    return {"minReplicas": fewest if fewest > 0 else None, "maxReplicas": most, "metrics": metrics}


def _target(name: str, text: str) -> Fields:
    number = number_or_name(text.removesuffix("%"))
    if text.endswith("%"):
        if isinstance(number, str) or number < 0:
            raise KubectlError(f"invalid percentage value: {number}")
        return {"type": "Utilization", "averageUtilization": number}
    try:
        amount = canonical_quantity(text + DEFAULT_UNITS[name] if text[-1].isdigit() else text)
    except ValueError:
        raise KubectlError(f"invalid resource {name} value: {text}") from None
    return {"type": "AverageValue", "averageValue": amount}


def _create(invocation: Invocation, workload: Resource, spec: Fields) -> Fields:
    kind = invocation.client.kinds[workload.kind]
    if "scale" not in kind.subresources:
        raise KubectlError(
            f"cannot autoscale a {kind.name}: could not find scale subresource for "
            f"{group_version_resource(kind)} in discovery information"
        )
    reference = {"apiVersion": kind.api_version, "kind": kind.name, "name": workload.name}
    fields = {"metadata": {"namespace": ""}, "spec": {**spec, "scaleTargetRef": reference}}
    name = invocation.flags["name"] or workload.name
    try:
        return submit(invocation, new_object(invocation, "HorizontalPodAutoscaler", name, fields))
    except ApiError:
        # kubectl tries again with autoscaling/v1, and reports only why that fails too.
        cpu = invocation.flags["cpu"]
        if cpu.endswith("%") and not invocation.flags["memory"]:
            raise
        raise KubectlError(
            "failed to create autoscaling/v2 HPA and the configuration is incompatible with autoscaling/v1: "
            + ("%!w(<nil>)" if cpu else "empty input")
        ) from None
