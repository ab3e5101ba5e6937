"""kubectl scale."""

from simulator.api.errors import ApiError, aggregate
from simulator.api.resource import Resource
from simulator.engine import Key
from simulator.shell import Wait
from simulator.tools.kubectl.change_cause import RECORD, record_afterwards
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.common_flags import ALL, DRY_RUN, FILES, OUTPUT, SELECTOR
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import Printer
from simulator.tools.kubectl.targets import fetch, find_targets, refetch


@command(
    "scale",
    "Set how many replicas a Deployment, ReplicaSet or StatefulSet should have.",
    usage="--replicas=COUNT (TYPE NAME... | TYPE/NAME... | -f FILENAME)",
    flags=[
        *FILES,
        *OUTPUT,
        ALL,
        SELECTOR,
        DRY_RUN,
        RECORD,
        Flag("replicas", "The number of replicas wanted.", "int", required=True),
        Flag("current-replicas", "Scale only if this is the number wanted now.", "int", default=-1),
        Flag("resource-version", "Scale only if the object still has this resourceVersion."),
        Flag("timeout", "How long to wait for the controller to have that many Pods.", "duration"),
    ],
    examples=["kubectl scale deployment web --replicas=3"],
    completes=["Deployment", "ReplicaSet", "ReplicationController", "StatefulSet"],
)
def scale(invocation: Invocation) -> Wait | None:
    if "scaled" not in invocation.state:
        _scale_all(invocation)
    return _wait_for_replicas(invocation) if invocation.flags["timeout"] and not invocation.dry_run else None


def _scale_all(invocation: Invocation) -> None:
    flags, printer = invocation.flags, Printer(invocation)
    if flags["replicas"] < 0:
        raise KubectlError(
            "The --replicas=COUNT flag is required, and COUNT must be greater than or equal to 0"
        )
    if flags["current-replicas"] < -1:
        raise KubectlError("The --current-replicas must specify an integer of -1 or greater")
    resources = _find(invocation)
    if flags["resource-version"] and len(resources) > 1:
        raise KubectlError("cannot use --resource-version with multiple resources")
    for resource in resources:
        if invocation.dry_run != "client":
            _check_preconditions(invocation, resource)
            invocation.client.scale(resource.key, flags["replicas"])
            record_afterwards(invocation, resource)
        # kubectl prints the object as it was fetched.
        printer.print(resource.body, "scaled")
    invocation.state["scaled"] = [list(resource.key) for resource in resources]


def _find(invocation: Invocation) -> list[Resource]:
    resources, errors = [], []
    for target in find_targets(invocation):
        try:
            resources += fetch(invocation, target)
        except ApiError as error:
            errors.append(error)
    if not resources:
        why = f" {aggregate([error.message for error in errors])}" if errors else ""
        raise KubectlError(f"no objects passed to scale{why}")
    for failure in errors:
        invocation.fail(failure)
    return resources


def _check_preconditions(invocation: Invocation, resource: Resource) -> None:
    kind = invocation.client.kinds[resource.kind]
    if "scale" not in kind.subresources:
        raise ApiError.no_subresource(kind, resource.name)
    current = invocation.client.as_scale(resource)
    expected, actual = invocation.flags["current-replicas"], current.spec.get("replicas", 0)
    if expected not in (-1, actual):
        raise KubectlError(f"Expected replicas to be {expected}, was {actual}")
    expected, actual = invocation.flags["resource-version"], resource.metadata["resourceVersion"]
    if expected not in ("", actual):
        raise KubectlError(f"Expected resource version to be {expected}, was {actual}")


def _wait_for_replicas(invocation: Invocation) -> Wait | None:
    deadline = invocation.deadline(invocation.flags["timeout"])
    for key in invocation.state["scaled"]:
        if (resource := refetch(invocation, Key(*key))) is None:
            continue
        current = invocation.client.as_scale(resource)
        if current.status["replicas"] != current.spec.get("replicas", 0):
            if invocation.now >= deadline:
                raise KubectlError(f'timed out waiting for "{resource.name}" to be synced')
            return Wait(until=deadline, topics=(resource.kind,))
    return None
