"""ServiceAccounts, roles and bindings."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from simulator.api.formatting import qualified
from simulator.api.go import plain
from simulator.api.resource import Fields, Resource
from simulator.api.tokens import ACCOUNT_NAME_ANNOTATION, TOKEN_SECRET_TYPE
from simulator.engine import Engine
from simulator.engine.budget import check_budget
from simulator.tools.kubectl.describe.describer import Describer
from simulator.tools.kubectl.describe.layout import (
    Lines,
    field,
    grid,
    heading,
    labels_and_annotations,
    listed,
    section,
)
from simulator.tools.kubectl.describe.lookup import Lookup


class Permission(NamedTuple):
    """A rule about one resource, or one URL."""

    verbs: list[str]
    group: str = ""
    resource: str = ""
    name: str = ""
    url: str = ""

    @property
    def order(self) -> list[str]:
        """kubectl sorts rules by their text, in which each list ends with a bracket."""
        return [plain(self.verbs), *(f"{part}]" for part in self[1:])]

    @property
    def row(self) -> list[str]:
        resource, slash, subresource = self.resource.partition("/")
        return [
            qualified(resource, self.group) + slash + subresource,
            f"[{self.url}]",
            f"[{self.name}]",
            plain(self.verbs),
        ]


def describe_account(account: Resource, lookup: Lookup) -> Lines:
    found = lookup.related("Secret", account.namespace)
    secrets = {secret.name: secret for secret in found or ()}
    missing = "" if found is None else " (not found)"
    yield from heading(account)
    for title, references in (("Image pull secrets", "imagePullSecrets"), ("Mountable secrets", "secrets")):
        names = (reference.get("name", "") for reference in account.body.get(references, ()))
        yield from listed(title, (name if name in secrets else name + missing for name in names))
    tokens = (secret for secret in secrets.values() if secret.body["type"] == TOKEN_SECRET_TYPE)
    own = (token.name for token in tokens if token.annotations.get(ACCOUNT_NAME_ANNOTATION) == account.name)
    yield from listed("Tokens", own)


def describe_role(role: Resource, lookup: Lookup) -> Lines:
    yield field("Name", role.name)
    yield from labels_and_annotations(role.metadata)
    yield from section("PolicyRule", policy_rules(role.body.get("rules") or [], lookup.engine))


def policy_rules(rules: list[Fields], engine: Engine) -> Lines:
    permissions = sorted(_permissions(rules, engine), key=lambda permission: permission.order)
    return grid("Resources,Non-Resource URLs,Resource Names,Verbs", (it.row for it in permissions))


def _permissions(rules: list[Fields], engine: Engine) -> Iterator[Permission]:
    """The verbs of all the rules about one resource are gathered; those about a URL are not."""
    gathered: dict[tuple[str, str, str], dict[str, None]] = {}
    for rule in rules:
        verbs = rule["verbs"] or []
        for target in product(
            rule.get("apiGroups", ()), rule.get("resources", ()), rule.get("resourceNames") or [""]
        ):
            check_budget(engine, 1 + len(verbs) // 16)
            gathered.setdefault(target, {}).update(dict.fromkeys(verbs))
        for url, verb in product(rule.get("nonResourceURLs", ()), verbs):
            check_budget(engine, 1)
            yield Permission([verb], url=url)
    yield from (Permission(list(verbs), *target) for target, verbs in gathered.items())


def describe_binding(binding: Resource, _lookup: Lookup) -> Lines:
    role, subjects = binding.body["roleRef"], binding.body.get("subjects", ())
    yield field("Name", binding.name)
    yield from labels_and_annotations(binding.metadata)
    yield from section("Role", [field("Kind", role["kind"]), field("Name", role["name"])])
    rows = ([subject["kind"], subject["name"], subject.get("namespace", "")] for subject in subjects)
    yield from section("Subjects", grid("Kind,Name,Namespace", rows))


DESCRIBERS = [
    Describer(["ServiceAccount"], describe_account),
    Describer(["Role", "ClusterRole"], describe_role, has_events=False),
    Describer(["RoleBinding", "ClusterRoleBinding"], describe_binding, has_events=False),
]
