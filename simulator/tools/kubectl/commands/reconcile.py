"""kubectl auth reconcile: add to roles and bindings what their manifests have and they lack."""

from collections.abc import Iterator
from itertools import product

from simulator.api import rbac
from simulator.api.errors import ApiError
from simulator.api.go import plain
from simulator.api.resource import Fields, Resource, changed, dig
from simulator.engine.budget import check_budget
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.common_flags import DRY_RUN, FILES, OUTPUT
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.manifests import Manifest, for_each_manifest, requests
from simulator.tools.kubectl.printing import Printer

_RULE_FIELDS = {
    "verbs": "Verbs",
    "apiGroups": "APIGroups",
    "resources": "Resources",
    "resourceNames": "ResourceNames",
    "nonResourceURLs": "NonResourceURLs",
}
_SUBJECT_FIELDS = {"kind": "Kind", "apiGroup": "APIGroup", "name": "Name", "namespace": "Namespace"}


@command(
    "auth reconcile",
    "Create roles and bindings, or add the rules and subjects that they lack.",
    usage="-f FILENAME",
    flags=[*FILES, *OUTPUT, DRY_RUN],
    unsimulated="--remove-extra-permissions --remove-extra-subjects",
)
def reconcile(invocation: Invocation) -> None:
    printer = Printer(invocation)

    def reconcile_and_print(manifest: Manifest) -> None:
        if manifest.kind.group == rbac.RBAC_GROUP:
            body, report = _reconcile(invocation, manifest)
            printer.print(body, "reconciled")
            invocation.err(report)

    for_each_manifest(invocation, reconcile_and_print, reads_first=True)


def _reconcile(invocation: Invocation, manifest: Manifest) -> tuple[Fields, str]:
    client, live = invocation.client, requests.fetch_live(invocation, manifest)
    field = "subjects" if manifest.kind.name.endswith("Binding") else "rules"
    if live is None:
        created = requests.create(invocation, manifest, manifest.body)
        return created, _report("create", field, created.get(field) or [])
    # The server checks the manifest and fills in its defaults, but is not to store it.
    trial = client.for_dry_run()
    if any(
        dig(live.body, "roleRef", part) != dig(manifest.body, "roleRef", part) for part in ("kind", "name")
    ):
        # A binding cannot change its role. It is deleted only if the new one would then be accepted.
        try:
            trial.create(manifest.body)
        except ApiError as error:
            if error.reason != "AlreadyExists":
                raise
        client.delete(live.key)
        created = (
            manifest.body if invocation.dry_run else requests.create(invocation, manifest, manifest.body)
        )
        return created, _report("recreate", field, [])
    wanted = trial.update(manifest.body).body.get(field) or []
    if not (missing := list(_missing(invocation, live, field, wanted))):
        return live.body, ""
    updated = client.update(changed(live.body, **{field: [*(live.body.get(field) or ()), *missing]}))
    return updated.body, _report("update", field, missing)


def _missing(invocation: Invocation, live: Resource, field: str, wanted: list[Fields]) -> Iterator[Fields]:
    """A rule is broken down into single rights, each of which some rule may already give."""
    present = live.body.get(field) or []
    if field == "subjects":
        check_budget(invocation.engine, len(wanted) * len(present) // 16)
        yield from (subject for subject in wanted if subject not in present)
        return
    for rule in wanted:
        lists = {name: rule[name] for name in _RULE_FIELDS if rule.get(name)}
        for values in product(*lists.values()):
            check_budget(invocation.engine, 1 + len(present) // 4)
            one = dict(zip(lists, values, strict=True))
            resource = one.get("resources") or one.get("nonResourceURLs", "")
            access = rbac.Access(
                one["verbs"], one.get("apiGroups", ""), resource, "", one.get("resourceNames", "")
            )
            if not any(rbac.allows(held, access) for held in present):
                yield {name: [value] for name, value in one.items()}


def _report(operation: str, field: str, added: list[Fields]) -> str:
    names, absent = (_RULE_FIELDS, "[]") if field == "rules" else (_SUBJECT_FIELDS, "")
    lines = [f"\treconciliation required {operation}", *[f"\tmissing {field} added:"] * bool(added)]
    for item in added:
        members = (f"{title}:{plain(item.get(name, absent))}" for name, title in names.items())
        lines.append(f"\t\t{{{' '.join(members)}}}")
    return "".join(f"{line}\n" for line in lines)
