"""`rights`: all that RBAC allows beyond what a new cluster does, with every wildcard spelt out."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from simulator.api import rbac
from simulator.api.formatting import qualified
from simulator.api.kinds import Kinds
from simulator.api.rbac import RESOURCE_VERBS
from simulator.api.resource import Fields, Resource, changed
from simulator.api.server import ApiServer
from simulator.api.store import Store
from simulator.api.users import SERVICE_ACCOUNT_PREFIX, User
from simulator.cluster import Cluster
from simulator.shell import Call
from simulator.shell.options import parse_options

VERBS = [verb for verb in RESOURCE_VERBS if verb != "*"]
UNLISTED_SUBRESOURCES = {
    "pods": ("attach", "ephemeralcontainers", "eviction", "exec", "log", "portforward", "proxy"),
    "nodes": ("proxy",),
}


def rights(server: ApiServer, call: Call) -> int:
    """Prints a namespace, a verb, a resource and a subject on each line."""
    options, store = parse_options(call, "u:g:", {"as": "u", "as-group": "g"}), server.store
    user = User.impersonated(options.text("u"), options.every("g")) if "u" in options else None
    lines = set[str]()
    for binding, subject, rule in _grants(store):
        call.charge(1)
        if _mark(binding, subject, rule) in _built_in():
            continue
        if user is None or rbac.is_subject(user, subject, binding):
            allowed = _allowed(call, server.kinds, rule, binding.namespace)
            lines.update(f"{right} {_name(subject, binding)}\n" for right in allowed)
    call.out("".join(sorted(lines)))
    return 0


def _grants(store: Store) -> Iterator[tuple[Resource, Fields, Fields]]:
    for binding in store.all("ClusterRoleBinding") + store.all("RoleBinding"):
        if role := rbac.bound_role(store, binding):
            for subject in binding.body.get("subjects", ()):
                for rule in role.body.get("rules") or ():
                    yield binding, subject, rule


def _mark(binding: Resource, subject: Fields, rule: Fields) -> str:
    return repr((binding.key, subject, rule))


@cache
def _built_in() -> frozenset[str]:
    return frozenset(_mark(*grant) for grant in _grants(Cluster().store))


def _allowed(call: Call, kinds: Kinds, rule: Fields, namespace: str) -> Iterator[str]:
    """A rule with `resourceNames` counts as covering the whole resource."""
    rule = changed(rule, resourceNames=None)
    for group, resource in _resources(kinds, rule):
        call.charge(2)
        plural, slash, subresource = resource.partition("/")
        name = qualified(plural, group)
        kind = kinds.resolve(name)
        is_namespaced = kind is None or kind.namespaced
        # The only cluster-scoped object that a RoleBinding covers is its own Namespace.
        if namespace and not is_namespaced and name != "namespaces":
            continue
        for verb in VERBS:
            if rbac.allows(rule, rbac.Access(verb, group, resource)):
                yield f"{namespace or ('*' if is_namespaced else '-')} {verb} {name}{slash}{subresource}"


def _resources(kinds: Kinds, rule: Fields) -> Iterator[tuple[str, str]]:
    """What the rule names, and all that a wildcard in it might stand for."""
    groups, resources = rule.get("apiGroups") or [], rule.get("resources") or []
    yield from product(["" if group == "*" else group for group in groups], resources)
    if "*" in "".join(groups + resources):
        for kind in kinds:
            yield kind.group, kind.plural
            for part in (*kind.subresources, *UNLISTED_SUBRESOURCES.get(kind.resource, ())):
                yield kind.group, f"{kind.plural}/{part}"


def _name(subject: Fields, binding: Resource) -> str:
    if subject["kind"] == "ServiceAccount":
        return f"{SERVICE_ACCOUNT_PREFIX}{subject.get('namespace', binding.namespace)}:{subject['name']}"
    return str(subject["name"])
