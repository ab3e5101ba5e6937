"""Rules for Roles, ClusterRoles and their bindings."""

from simulator.api.rbac import RBAC_GROUP
from simulator.api.resource import Resource
from simulator.api.validation.field import Errors, Field
from simulator.api.validation.formats import dns_subdomain, path_segment
from simulator.api.validation.kind_rules import Rules
from simulator.api.validation.metadata import label_selector
from simulator.api.validation.rules import members, one_of, required
from simulator.api.validation.structs import as_struct
from simulator.engine import reason


def _is_namespaced(body: Field) -> bool:
    return "namespace" in body["metadata"]


def validate_role(body: Field) -> Errors:
    for rule in body["rules"]:
        yield from required(detail="verbs must contain at least one value")(rule["verbs"])
        if urls := rule["nonResourceURLs"]:
            if _is_namespaced(body):
                yield urls.invalid("namespaced rules cannot apply to non-resource URLs")
            if rule["apiGroups"] or rule["resources"] or rule["resourceNames"]:
                yield urls.invalid("rules cannot apply to both regular resources and non-resource URLs")
            continue
        if not (groups := rule["apiGroups"]):
            yield groups.required(
                "resource rules must supply at least one api group", hint=reason("hint.core-api-group")
            )
        yield from required(detail="resource rules must supply at least one resource")(rule["resources"])
    if "aggregationRule" in body:
        selectors = body["aggregationRule"]["clusterRoleSelectors"]
        if not selectors:
            yield selectors.required(
                "at least one clusterRoleSelector required if aggregationRule is non-nil"
            )
        for selector in selectors:
            if errors := list(label_selector(selector)):
                yield from errors
                yield selector.invalid("invalid label selector.", None)


def validate_binding(body: Field) -> Errors:
    kinds = ("Role", "ClusterRole") if _is_namespaced(body) else ("ClusterRole",)
    role_reference = members(apiGroup=one_of(RBAC_GROUP), kind=one_of(*kinds), name=required(path_segment))
    yield from role_reference(body["roleRef"])
    for subject in body["subjects"]:
        yield from required()(subject["name"])
        if subject.get("kind") == "ServiceAccount":
            if subject["name"]:
                yield from dns_subdomain(subject["name"])
            if group := subject["apiGroup"]:
                yield group.unsupported([""], hint=reason("hint.service-account-group"))
            if not _is_namespaced(body) and not subject["namespace"]:
                yield subject["namespace"].required(hint=reason("hint.subject-namespace"))
        elif subject.get("kind") in ("User", "Group"):
            yield from one_of(RBAC_GROUP)(subject["apiGroup"])
        else:
            yield subject["kind"].unsupported(("ServiceAccount", "User", "Group"))


def validate_binding_update(body: Field, old: Resource) -> Errors:
    if (role := body["roleRef"]).value != old.body["roleRef"]:
        hint = reason("hint.immutable", field="roleRef")
        yield role.invalid("cannot change roleRef", as_struct("RoleRef", role.value), hint=hint)


RULES = [
    Rules(["ClusterRole", "Role"], validate_role, name=path_segment),
    Rules(
        ["ClusterRoleBinding", "RoleBinding"], validate_binding, validate_binding_update, name=path_segment
    ),
]
