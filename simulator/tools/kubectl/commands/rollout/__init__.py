"""`kubectl rollout`, and what its subcommands share."""

from simulator.api.formatting import qualified
from simulator.api.resource import Resource
from simulator.api.workloads import pod_selector, revision_number
from simulator.tools.kubectl.command import group
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.targets import find_objects

# The kinds that have rollouts, and the kind in which each keeps its revisions.
REVISION_KINDS = {
    "Deployment": "ReplicaSet",
    "DaemonSet": "ControllerRevision",
    "StatefulSet": "ControllerRevision",
}
WORKLOADS = list(REVISION_KINDS)
USAGE = "(TYPE NAME | TYPE/NAME)"

group("rollout", "Follow, pause, restart or undo the rollout of a Deployment, DaemonSet or StatefulSet.")


def find_workloads(invocation: Invocation, *, say_if_none: bool = False) -> list[Resource]:
    """A type without a name means every object of that type."""
    if not (invocation.args or invocation.names_files):
        raise KubectlError("required resource not specified")
    found = find_objects(invocation, names_optional=True)
    if say_if_none and not found and not invocation.has_failed:
        invocation.say_none_found(invocation.namespace)
    return found


def find_revisions(invocation: Invocation, workload: Resource) -> dict[int, Resource]:
    """By number, from the oldest."""
    kind = invocation.client.kinds[REVISION_KINDS[workload.kind]]
    listed = invocation.client.list(kind, workload.namespace, labels=str(pod_selector(workload)))
    own = [item for item in listed if item.is_controlled_by(workload)]
    return {revision_number(item): item for item in sorted(own, key=revision_number)}


def group_kind(invocation: Invocation, resource: Resource) -> str:
    """`ReplicaSet.apps`."""
    kind = invocation.client.kinds[resource.kind]
    return qualified(kind.name, kind.group)
