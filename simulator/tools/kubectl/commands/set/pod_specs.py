"""Changing the Pod spec inside any object that has one."""

from collections.abc import Callable, Sequence

import re2

from simulator.api.resource import Fields, Resource, deep_copy, dig
from simulator.api.workloads import TEMPLATE_PATHS
from simulator.tools.kubectl.changing import objects_to_change, save
from simulator.tools.kubectl.errors import KubectlError, failing_with
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import Printer

CONTAINERS = Flag("containers", "The containers to change; * stands for any text.", short="c", default="*")
POD_SPEC_PATHS = {
    "Pod": ("spec",),
    **{kind: (*path, "spec") for kind, path in TEMPLATE_PATHS.items() if kind != "PodTemplate"},
}
WORKLOADS = tuple(POD_SPEC_PATHS)


def change_pod_specs(
    invocation: Invocation,
    names: Sequence[str],
    change: Callable[[Resource, Fields], None],
    *,
    outcome: str,
    failure: str,
    reports_unchanged: bool = False,
) -> None:
    """`change` alters a copy of each object's Pod spec in place."""
    printer = Printer(invocation)
    for resource in objects_to_change(invocation, names):
        with invocation.continuing():
            body = deep_copy(resource.body)
            change(resource, pod_spec_of(invocation, Resource(resource.kind, body)))
            if body != resource.body or reports_unchanged or invocation.flags.get("record"):
                with failing_with(failure):
                    printer.print_typed(save(invocation, resource, body), outcome)


def pod_spec_of(invocation: Invocation, resource: Resource) -> Fields:
    if resource.kind not in POD_SPEC_PATHS:
        problem = f"the object is not a pod or does not have a pod template: *v1.{resource.body['kind']}"
        raise object_error(invocation, resource, problem)
    spec: Fields = dig(resource.body, *POD_SPEC_PATHS[resource.kind], default={})
    return spec


def object_error(invocation: Invocation, resource: Resource, problem: str) -> KubectlError:
    return KubectlError(f"{invocation.client.kinds[resource.kind].plural}/{resource.name} {problem}")


def containers_matching(spec: Fields, pattern: str) -> list[Fields]:
    """Init containers too."""
    expression = re2.compile(".*".join(map(re2.escape, pattern.split("*"))))
    containers = [*spec.get("initContainers", ()), *(spec.get("containers") or ())]
    return [container for container in containers if expression.fullmatch(container["name"])]
