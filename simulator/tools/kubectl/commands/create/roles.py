"""kubectl create role and clusterrole."""

from simulator.api.go import quote
from simulator.api.rbac import RBAC_GROUP, RESOURCE_VERBS, URL_VERBS
from simulator.api.resource import Fields
from simulator.tools.kubectl.arguments import parse_labels
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.generating import generator
from simulator.tools.kubectl.invocation import Invocation

RULE_FLAGS = (
    Flag("verb", "What may be done: get, list, watch, create, update, patch, delete or *.", "list"),
    Flag("resource", "To what: pods, deployments.apps, pods/log.", "list"),
    Flag("resource-name", "Only to the object of this name. May be repeated.", "repeated"),
)
_ROLES = {(RBAC_GROUP, "roles"), (RBAC_GROUP, "clusterroles")}
# The verbs that mean something for a few resources only, some of which are not kinds.
_SPECIAL_VERBS = {
    "use": {("policy", "podsecuritypolicies"), ("extensions", "podsecuritypolicies")},
    "bind": _ROLES,
    "escalate": _ROLES,
    "impersonate": {
        ("", "users"),
        ("", "groups"),
        ("", "serviceaccounts"),
        ("authentication.k8s.io", "userextras"),
    },
}


@generator(
    "role",
    "Create a Role, which grants rights within one namespace.",
    kind="Role",
    usage="--verb=VERB --resource=RESOURCE",
    flags=RULE_FLAGS,
    examples=["kubectl create role pod-reader --verb=get,list,watch --resource=pods"],
)
def role(invocation: Invocation, _name: str) -> Fields:
    verbs = _verbs(invocation)
    if not invocation.flags["resource"]:
        raise KubectlError("at least one resource must be specified")
    return {"rules": _resource_rules(invocation, verbs)}


@generator(
    "clusterrole",
    "Create a ClusterRole, which belongs to no namespace.",
    kind="ClusterRole",
    usage="--verb=VERB --resource=RESOURCE",
    flags=[
        *RULE_FLAGS,
        Flag("non-resource-url", "A path that may be requested, such as /healthz.", "list"),
        Flag("aggregation-rule", "Gather the rules of the ClusterRoles with these labels."),
    ],
    examples=["kubectl create clusterrole node-reader --verb=get,list --resource=nodes"],
)
def cluster_role(invocation: Invocation, _name: str) -> Fields:
    flags = invocation.flags
    urls = list(dict.fromkeys(flags["non-resource-url"]))
    if flags["aggregation-rule"]:
        if urls or any(flags[flag.name] for flag in RULE_FLAGS):
            raise KubectlError(
                "aggregation rule must be specified without "
                "nonResourceURLs, verbs, resources or resourceNames"
            )
        selector = {"matchLabels": parse_labels(flags["aggregation-rule"])}
        return {"aggregationRule": {"clusterRoleSelectors": [selector]}}
    verbs = _verbs(invocation)
    if not flags["resource"] and not urls:
        raise KubectlError("one of resource or nonResourceURL must be specified")
    rules = _resource_rules(invocation, verbs) if flags["resource"] else []
    return {"rules": [*rules, _url_rule(urls, verbs)] if urls else rules}


def _verbs(invocation: Invocation) -> list[str]:
    verbs = list(dict.fromkeys(invocation.flags["verb"]))
    if not verbs:
        raise KubectlError("at least one verb must be specified")
    return ["*"] if "*" in verbs else verbs


def _resource_rules(invocation: Invocation, verbs: list[str]) -> list[Fields]:
    """One rule for each API group."""
    for verb in verbs:
        if verb not in RESOURCE_VERBS:
            invocation.warn(f"'{verb}' is not a standard resource verb")
    typed_resources = invocation.flags["resource"]
    by_group: dict[str, dict[str, None]] = {}
    for typed in ["*"] if "*" in typed_resources else typed_resources:
        name, slash, subresource = typed.partition("/")
        group, resource = _resolve(invocation, name, verbs)
        by_group.setdefault(group, {})[resource + slash + subresource] = None
    names = list(dict.fromkeys(invocation.flags["resource-name"]))
    return [
        {"verbs": verbs, "apiGroups": [group], "resources": list(resources), "resourceNames": names}
        for group, resources in sorted(by_group.items())
    ]


def _resolve(invocation: Invocation, typed: str, verbs: list[str]) -> tuple[str, str]:
    resource, _, group = typed.partition(".")
    if not resource:
        raise KubectlError("resource must be specified if apiGroup/subresource specified")
    if resource == "*":
        return group, resource
    if kind := invocation.client.kinds.resolve(typed):
        group, resource = kind.group, kind.plural
    special = [verb for verb in verbs if verb in _SPECIAL_VERBS]
    for verb in special:
        if (group, resource) not in _SPECIAL_VERBS[verb]:
            raise KubectlError(f"can not perform '{verb}' on '{resource}' in group '{group}'")
    if not kind and not special:
        where = f" in group {quote(group)}" if group else ""
        raise KubectlError(f"the server doesn't have a resource type {quote(resource)}{where}", verbatim=True)
    return group, resource


def _url_rule(urls: list[str], verbs: list[str]) -> Fields:
    for verb in verbs:
        if verb not in URL_VERBS:
            raise KubectlError(f"invalid verb: '{verb}' for nonResourceURL")
    for url in urls:
        if url != "*" and not url.startswith("/"):
            raise KubectlError("nonResourceURL should start with /")
        if "*" in url[:-1]:
            raise KubectlError("nonResourceURL only supports wildcard matches when '*' is at the end")
    return {"verbs": verbs, "nonResourceURLs": urls}
