"""kubectl create rolebinding and clusterrolebinding."""

from simulator.api.rbac import RBAC_GROUP
from simulator.api.resource import Fields
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.generating import generator
from simulator.tools.kubectl.invocation import Invocation

SUBJECT_FLAGS = (
    Flag("user", "A user to grant the role to. May be repeated.", "repeated"),
    Flag("group", "A group to grant the role to. May be repeated.", "repeated"),
    Flag("serviceaccount", "A ServiceAccount to grant the role to, as NAMESPACE:NAME.", "repeated"),
)
SUBJECT_USAGE = "[--user=NAME] [--group=NAME] [--serviceaccount=NAMESPACE:NAME]"


@generator(
    "rolebinding",
    "Grant a Role or a ClusterRole within one namespace.",
    kind="RoleBinding",
    failure="failed to create rolebinding: ",
    usage=f"(--role=NAME | --clusterrole=NAME) {SUBJECT_USAGE}",
    flags=[
        Flag("role", "The Role to grant."),
        Flag("clusterrole", "The ClusterRole to grant."),
        *SUBJECT_FLAGS,
    ],
    examples=["kubectl create rolebinding readers --role=pod-reader --user=jane"],
)
def role_binding(invocation: Invocation, _name: str) -> Fields:
    role, cluster_role = invocation.flags["role"], invocation.flags["clusterrole"]
    if bool(role) == bool(cluster_role):
        raise KubectlError("exactly one of clusterrole or role must be specified")
    return _binding(invocation, "Role" if role else "ClusterRole", role or cluster_role)


@generator(
    "clusterrolebinding",
    "Grant a ClusterRole in every namespace.",
    kind="ClusterRoleBinding",
    failure="failed to create clusterrolebinding: ",
    usage=f"--clusterrole=NAME {SUBJECT_USAGE}",
    flags=[Flag("clusterrole", "The ClusterRole to grant.", required=True), *SUBJECT_FLAGS],
    examples=["kubectl create clusterrolebinding auditors --clusterrole=view --group=auditors"],
)
def cluster_role_binding(invocation: Invocation, _name: str) -> Fields:
    return _binding(invocation, "ClusterRole", invocation.flags["clusterrole"])


def _binding(invocation: Invocation, kind: str, name: str) -> Fields:
    return {"roleRef": {"apiGroup": RBAC_GROUP, "kind": kind, "name": name}, "subjects": subjects(invocation)}


def subjects(invocation: Invocation) -> list[Fields]:
    people = [
        {"apiGroup": RBAC_GROUP, "kind": kind, "name": name}
        for kind in ("User", "Group")
        for name in invocation.flags[kind.lower()]
    ]
    return [*people, *map(_service_account, invocation.flags["serviceaccount"])]


def _service_account(typed: str) -> Fields:
    namespace, _, name = typed.partition(":")
    if not namespace or not name or ":" in name:
        raise KubectlError("serviceaccount must be <namespace>:<name>")
    return {"kind": "ServiceAccount", "name": name, "namespace": namespace}
