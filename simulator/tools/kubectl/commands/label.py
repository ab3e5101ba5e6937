"""kubectl label and kubectl annotate."""

from collections.abc import Mapping, Sequence

from simulator.api.go import quote
from simulator.api.resource import Fields, Resource
from simulator.api.validation.formats import label_value
from simulator.api.workloads import with_metadata
from simulator.tools.kubectl.arguments import parse_pairs, split_changes
from simulator.tools.kubectl.change_cause import CHANGE_CAUSE, RECORD
from simulator.tools.kubectl.changing import (
    CHANGING,
    RESOURCE_VERSION,
    objects_to_change,
    require_objects,
    save,
)
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.common_flags import ALL_NAMESPACES, FIELD_SELECTOR
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import Printer

USAGE = "(TYPE NAME | -f FILENAME) KEY=VALUE... KEY-..."
FLAGS = (
    Flag("overwrite", "Allow a key that has a value to be given another.", "bool"),
    Flag("list", "Print the keys and values.", "bool"),
    *CHANGING,
    ALL_NAMESPACES,
    FIELD_SELECTOR,
    RECORD,
    RESOURCE_VERSION,
)


@command(
    "label",
    "Add, change or remove the labels of objects.",
    usage=USAGE,
    flags=FLAGS,
    examples=["kubectl label pod web tier=front", "kubectl label pod web tier-"],
    completes=["*"],
)
def label(invocation: Invocation) -> None:
    printer = Printer(invocation)
    names, changes = split_changes(invocation.args, "label")
    for change in changes:
        _check_label(change)
    values, removed = parse_pairs(changes, "label", allows_removal=True)
    if any(key in values for key in removed):
        raise KubectlError("can not both modify and remove a label in the same command")

    for resource in _objects(invocation, names, changes, "label"):
        if clashes := _clashes(invocation, resource.labels, values):
            for clash in clashes:
                invocation.fail(KubectlError(f"{clash}, and --overwrite is false"))
            continue
        for key in removed:
            if key not in resource.labels:
                invocation.out(f"label {quote(key)} not found.\n")
        body = with_metadata(resource.body, "labels", values | dict.fromkeys(removed))
        with invocation.continuing():
            saved = save(invocation, resource, body)
            _report(printer, saved, "labels", _outcome(resource.labels, body["metadata"].get("labels", {})))


def _check_label(change: str) -> None:
    if change.count("=") > 1:
        raise KubectlError(f"invalid label spec: {change}")
    if problems := label_value.problems(change.partition("=")[2]):
        raise KubectlError(f"invalid label value: {quote(change)}: {';'.join(problems)}")


def _outcome(before: Mapping[str, str], after: Mapping[str, str]) -> str:
    if before == after:
        return "not labeled"
    return "unlabeled" if len(after) < len(before) else "labeled"


@command(
    "annotate",
    "Add, change or remove the annotations of objects.",
    usage=USAGE,
    flags=FLAGS,
    examples=["kubectl annotate deployment web kubernetes.io/change-cause='Update nginx'"],
    completes=["*"],
)
def annotate(invocation: Invocation) -> None:
    printer = Printer(invocation)
    names, changes = split_changes(invocation.args, "annotation")
    values, removed = parse_pairs(changes, "annotation", allows_removal=True)
    if both := [key for key in removed if key in values]:
        raise KubectlError(
            f"can not both modify and remove the following annotation(s) in the same command: "
            f"{', '.join(both)}"
        )

    for resource in _objects(invocation, names, changes, "annotation"):
        with invocation.continuing():
            guarded = {key: value for key, value in values.items() if key != CHANGE_CAUSE}
            if clashes := _clashes(invocation, resource.annotations, guarded):
                raise KubectlError(
                    f"--overwrite is false but found the following declared annotation(s): "
                    f"{'; '.join(clashes)}"
                )
            body = with_metadata(resource.body, "annotations", values | dict.fromkeys(removed))
            _report(printer, save(invocation, resource, body), "annotations", "annotated")


def _objects(
    invocation: Invocation, names: Sequence[str], changes: Sequence[str], noun: str
) -> list[Resource]:
    flags = invocation.flags
    if flags["all"] and flags["selector"]:
        raise KubectlError("cannot set --all and --selector at the same time")
    if flags["list"] and flags["output"]:
        raise KubectlError("--list and --output may not be specified together")
    if not flags["local"]:
        require_objects(invocation, names)
    if not changes and not flags["list"]:
        raise KubectlError(f"at least one {noun} update is required")
    objects = objects_to_change(invocation, names, typed=False)
    if flags["resource-version"] and len(objects) > 1:
        raise KubectlError("--resource-version may only be used with a single resource")
    return objects


def _clashes(invocation: Invocation, current: Mapping[str, str], values: Mapping[str, str]) -> list[str]:
    if invocation.flags["overwrite"]:
        return []
    return [
        f"'{key}' already has a value ({current[key]})"
        for key, value in values.items()
        if current.get(key, value) != value
    ]


def _report(printer: Printer, body: Fields, field: str, outcome: str) -> None:
    invocation = printer.invocation
    if not invocation.flags["list"]:
        printer.print(body, outcome)
        return
    names, _ = split_changes(invocation.args, field)
    is_single = len(names) == (1 if names and "/" in names[0] else 2)
    if not is_single:
        group = body["apiVersion"].rpartition("/")[0]
        invocation.out(f"Listing {field} for {body['kind']}.{group}/{body['metadata'].get('name', '')}:\n")
    for key, value in sorted(body["metadata"].get(field, {}).items()):
        invocation.out(f"{'' if is_single else ' '}{key}={value}\n")
