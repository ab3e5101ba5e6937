"""Nobody may grant a permission that they do not hold themselves."""

from collections.abc import Iterator
from itertools import product

from simulator.api import rbac
from simulator.api.admission.attempt import Attempt
from simulator.api.errors import ApiError
from simulator.api.go import quote, quote_list
from simulator.api.kinds import BUILT_IN
from simulator.api.resource import Fields, Resource


def check_role(attempt: Attempt) -> None:
    if not _may(attempt, "escalate", attempt.kind.plural, attempt.name):
        _require_held(attempt, attempt.body.get("rules") or [])


def check_binding(attempt: Attempt) -> None:
    reference = attempt.body["roleRef"]
    role_kind = BUILT_IN[reference["kind"]]
    if _may(attempt, "bind", role_kind.plural, reference["name"]):
        return
    role = rbac.bound_role(attempt.store, Resource(attempt.kind.id, attempt.body))
    if role is None:
        raise ApiError.not_found(attempt.kind, reference["name"])
    _require_held(attempt, role.body.get("rules") or [])


def _may(attempt: Attempt, verb: str, plural: str, name: str) -> bool:
    access = rbac.Access(verb, rbac.RBAC_GROUP, plural, attempt.namespace, name)
    return rbac.is_allowed(attempt.store, attempt.caller.user, access)


def _require_held(attempt: Attempt, rules: list[Fields]) -> None:
    user = attempt.caller.user
    held = [grant.rule for grant in rbac.grants(attempt.store, user, attempt.namespace)]
    lacking: dict[tuple[str, str, str], list[str]] = {}
    for access in _accesses(rules):
        attempt.engine.spend(1)
        if attempt.engine.is_exhausted:
            raise attempt.forbid("too many rules to check")
        if not any(rbac.allows(rule, access) for rule in held):
            lacking.setdefault((access.group, access.resource, access.name), []).append(access.verb)
    if lacking:
        described = sorted(_describe(*target, verbs) for target, verbs in lacking.items())
        raise attempt.forbid(
            f"user {quote(user.name)} (groups={quote_list(user.groups)})"
            " is attempting to grant RBAC permissions not currently held:\n" + "\n".join(described)
        )


def _accesses(rules: list[Fields]) -> Iterator[rbac.Access]:
    for rule in rules:
        names = rule.get("resourceNames") or [""]
        for group, resource, verb, name in product(
            rule.get("apiGroups", ()), rule.get("resources", ()), rule["verbs"], names
        ):
            yield rbac.Access(verb, group, resource, name=name)
        for url, verb in product(rule.get("nonResourceURLs", ()), rule["verbs"]):
            yield rbac.Access(verb, "", url)


def _describe(group: str, resource: str, name: str, verbs: list[str]) -> str:
    if resource.startswith("/"):
        rule = {"NonResourceURLs": [resource]}
    else:
        rule = {"APIGroups": [group], "Resources": [resource]} | ({"ResourceNames": [name]} if name else {})
    members = (f"{member}:{quote_list(values)}" for member, values in (rule | {"Verbs": verbs}).items())
    return f"{{{', '.join(members)}}}"
