"""kubectl taint."""

from collections.abc import Sequence
from typing import NamedTuple

from simulator.api.go import quote
from simulator.api.go_values import omit_empty
from simulator.api.resource import Fields, Resource, changed
from simulator.api.validation.formats import label_value, qualified_name
from simulator.tools.kubectl.changing import save
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.common_flags import ALL, DRY_RUN, FIELD_MANAGER, OUTPUT, SELECTOR
from simulator.tools.kubectl.errors import KubectlError, UsageError, unknown_type
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.manifests import VALIDATE
from simulator.tools.kubectl.printing import Printer, typed_name
from simulator.tools.kubectl.targets import Target, fetch_all

EFFECTS = ("NoSchedule", "PreferNoSchedule", "NoExecute")


class Taint(NamedTuple):
    """One that is to be removed may lack an effect, and then stands for all with its key."""

    key: str
    value: str
    effect: str

    def matches(self, other: Fields) -> bool:
        return self.key == other["key"] and self.effect in ("", other["effect"])

    def as_fields(self) -> Fields:
        return omit_empty(self._asdict())


@command(
    "taint",
    "Add or remove the taints of nodes.",
    usage="nodes NAME KEY[=VALUE]:EFFECT... KEY[:EFFECT]-...",
    flags=[
        Flag("overwrite", "Allow a taint to replace one with the same key and effect.", "bool"),
        SELECTOR,
        ALL,
        DRY_RUN,
        VALIDATE,
        *OUTPUT,
        FIELD_MANAGER,
    ],
    examples=["kubectl taint nodes worker-1 gpu=true:NoSchedule", "kubectl taint nodes worker-1 gpu-"],
    completes=["Node"],
)
def taint(invocation: Invocation) -> None:
    printer = Printer(invocation)
    names, changes = _split(invocation.args)
    added, removed = _parse_changes(changes)
    for node in fetch_all(invocation, _targets(invocation, names)):
        with invocation.continuing():
            spec = changed(node.spec, taints=_taints(invocation, node, added, removed) or None)
            body = save(invocation, node, changed(node.body, spec=spec))
            if printer.output:
                printer.print_typed(body)
            else:
                # Unlike every other command, this one does not say when it is a dry run.
                invocation.out(f"{typed_name(body)} {_outcome(invocation, added, removed)}\n")


def _outcome(invocation: Invocation, added: list[Taint], removed: list[Taint]) -> str:
    if invocation.flags["overwrite"] or (added and removed):
        return "modified"
    return "tainted" if added else "untainted"


def _split(args: Sequence[str]) -> tuple[list[str], list[str]]:
    names: list[str] = []
    changes: list[str] = []
    for argument in args:
        if "=" in argument or ":" in argument or argument.endswith("-"):
            changes.append(argument)
        elif changes:
            raise KubectlError(f"all resources must be specified before taint changes: {argument}")
        else:
            names.append(argument)
    if not names:
        raise KubectlError("one or more resources must be specified as <resource> <name>")
    if not changes:
        raise KubectlError("at least one taint update is required")
    return names, changes


def _parse_changes(changes: Sequence[str]) -> tuple[list[Taint], list[Taint]]:
    added: list[Taint] = []
    removed: list[Taint] = []
    for change in changes:
        parsed = _parse(change.removesuffix("-"))
        if change.endswith("-"):
            removed.append(parsed)
        elif any(parsed.matches(other.as_fields()) for other in added):
            raise UsageError(f"duplicated taints with the same key and effect: {{{' '.join(parsed)} <nil>}}")
        else:
            added.append(parsed)
    if both := [
        f"{old.key}={old.effect}" for new in added for old in removed if old.matches(new.as_fields())
    ]:
        raise KubectlError(
            f"can not both modify and remove the following taint(s) in the same command: {', '.join(both)}"
        )
    return added, removed


def _parse(text: str) -> Taint:
    """Without an effect the whole text is the key, so `a=b` is refused as a name."""
    key, colon, effect = text.partition(":")
    value = ""
    if ":" in effect:
        raise UsageError(f"invalid taint spec: {text}")
    if colon:
        if effect not in EFFECTS:
            raise UsageError(f"invalid taint effect: {effect}, unsupported taint effect")
        key, _, value = key.partition("=")
    if "=" in value:
        raise UsageError(f"invalid taint spec: {text}")
    if problems := label_value.problems(value) or qualified_name.problems(key):
        raise UsageError(f"invalid taint spec: {text}, {'; '.join(problems)}")
    return Taint(key, value, effect)


def _targets(invocation: Invocation, args: Sequence[str]) -> list[Target]:
    flags, (typed, *names) = invocation.flags, args
    if not (kind := invocation.client.kinds.resolve(typed)):
        raise unknown_type(typed, verbatim=True)
    if kind.id != "Node":
        raise KubectlError(f"invalid resource type {typed}, only node types are supported")
    if flags["all"] and flags["selector"]:
        raise KubectlError("setting 'all' parameter with a non empty selector is prohibited")
    if flags["all"] or flags["selector"]:
        return [Target(kind, "")]
    if not names:
        raise KubectlError("at least one resource name must be specified since 'all' parameter is not set")
    return [Target(kind, "", name) for name in names]


def _taints(invocation: Invocation, node: Resource, added: list[Taint], removed: list[Taint]) -> list[Fields]:
    """The new taints go first."""
    current = node.spec.get("taints", [])
    replaced = [new.key for new in added if any(map(new.matches, current))]
    if replaced and not invocation.flags["overwrite"]:
        raise KubectlError(
            f"node {node.name} already has {','.join(replaced)} taint(s) with same effect(s) "
            "and --overwrite is false"
        )
    if missing := [old for old in removed if not any(map(old.matches, current))]:
        lines = [f"taint {quote(':'.join(filter(None, [old.key, old.effect])))} not found" for old in missing]
        raise KubectlError("\n".join(lines), verbatim=len(lines) > 1)
    kept = [item for item in current if not any(other.matches(item) for other in [*added, *removed])]
    return [*(new.as_fields() for new in added), *kept]
