"""Why RBAC allows or refuses a request, and bindings that cannot work as meant."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from simulator.api import rbac
from simulator.api.resource import Resource
from simulator.api.store import Store
from simulator.api.users import User
from simulator.cluster import Cluster
from simulator.diagnosis.finding import Finding, finding
from simulator.engine import Reason, reason
from simulator.world import World

_BUILT_IN_LABEL = "kubernetes.io/bootstrapping"


class ConsideredRule(NamedTuple):
    """A rule that applies to the user, or would elsewhere, and how it measures up."""

    grant: rbac.Grant
    verdict: Reason


class AccessVerdict(NamedTuple):
    allowed: bool
    why: Reason
    considered: list[ConsideredRule]
    is_known_resource: bool = True


def explain_access(
    cluster: Cluster,
    user: str,
    verb: str,
    resource: str,
    *,
    namespace: str = "",
    name: str = "",
    groups: Sequence[str] = (),
) -> AccessVerdict:
    """`resource` is as `kubectl auth can-i` takes it, such as `deploy`, `roles.rbac` or `pods/log`."""
    typed, slash, subresource = resource.partition("/")
    kind = cluster.world.server.kinds.resolve(typed)
    access = rbac.Access(
        verb=verb,
        group=kind.group if kind else "",
        resource=(kind.plural if kind else typed) + slash + subresource,
        namespace=namespace if kind is None or kind.namespaced else "",
        name=name,
    )
    verdict = judge_access(cluster.store, User.impersonated(user, list(groups)), access)
    return verdict._replace(is_known_resource=kind is not None)


def known_users(resources: Iterable[Resource]) -> list[str]:
    """The ServiceAccounts among `resources`, the users that their bindings name, and the default account."""
    accounts, users = [], []
    for resource in resources:
        if resource.kind == "ServiceAccount":
            accounts.append(User.service_account(resource.namespace, resource.name).name)
        elif resource.kind in ("RoleBinding", "ClusterRoleBinding"):
            users += [it["name"] for it in resource.body.get("subjects", ()) if it["kind"] == "User"]
    return list(dict.fromkeys([*accounts, *users, User.service_account("default", "default").name]))


def judge_access(store: Store, user: User, access: rbac.Access) -> AccessVerdict:
    if user.is_master:
        return AccessVerdict(True, reason("access.master", user=user.name), [])
    if grant := rbac.allowing_grant(store, user, access):
        why = reason("access.allowed", binding=grant.binding.name, role=grant.role.name)
        return AccessVerdict(True, why, [ConsideredRule(grant, reason("access.rule-matches"))])

    # What every signed-in user gets is about discovery, and would only be noise.
    own = [
        it for it in rbac.grants(store, user, access.namespace) if _BUILT_IN_LABEL not in it.binding.labels
    ]
    considered = [ConsideredRule(grant, _shortfall(grant, access)) for grant in own]
    considered += [
        ConsideredRule(grant, reason("access.other-namespace", namespace=namespace.name))
        for namespace in store.all("Namespace")
        for grant in rbac.grants(store, user, namespace.name)
        if grant.binding.namespace not in ("", access.namespace) and rbac.allows(grant.rule, access)
    ]
    if considered:
        return AccessVerdict(False, reason("access.no-rule", user=user.name), considered)
    if rbac.missing_roles(store, user, access.namespace):
        return AccessVerdict(False, reason("access.role-missing", user=user.name), [])
    return AccessVerdict(False, reason("access.no-binding", user=user.name), [])


def _shortfall(grant: rbac.Grant, access: rbac.Access) -> Reason:
    """Widens the rule and then restores one field at a time, to find the first that stands in the way."""
    rule = {**grant.rule, "resourceNames": [], "verbs": ["*"], "apiGroups": ["*"]}
    if not rbac.allows(rule, access):
        return reason("access.other-resources", resource=access.resource)
    if not rbac.allows(rule | {"apiGroups": grant.rule.get("apiGroups")}, access):
        return reason("access.other-group", group=access.group, resource=access.resource)
    if not rbac.allows(rule | {"verbs": grant.rule["verbs"]}, access):
        return reason("access.other-verbs", verb=access.verb)
    return reason("access.other-names")


def examine_binding(world: World, binding: Resource) -> Iterator[Finding]:
    """The API server accepts a binding to things that do not exist, and it then grants nothing."""
    store = world.server.store
    if _BUILT_IN_LABEL in binding.labels:
        return
    if rbac.bound_role(store, binding) is None:
        reference = binding.body["roleRef"]
        yield finding(
            binding, reason("why.no-such-role", kind=reference["kind"], name=reference["name"]), "roleRef"
        )
    for index, subject in enumerate(binding.body.get("subjects", ())):
        namespace = subject.get("namespace", binding.namespace)
        is_account = subject["kind"] == "ServiceAccount"
        if is_account and not store.get("ServiceAccount", namespace, subject["name"]):
            cause = reason("why.no-such-subject", name=subject["name"], namespace=namespace)
            yield finding(binding, cause, "subjects", index)
