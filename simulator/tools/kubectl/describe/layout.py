"""The pieces that descriptions are made of: lines with tabs in them, which are aligned at the end."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime

from simulator.api.durations import age
from simulator.api.formatting import NONE
from simulator.api.go import plain
from simulator.api.resource import Fields, Resource
from simulator.api.workloads import LAST_APPLIED
from simulator.engine.clock import parse_time
from simulator.tools.kubectl.tabwriter import align

Lines = Iterator[str]

ANNOTATION_WIDTH = 140


def render(lines: Iterable[str]) -> str:
    return align("".join(f"{line}\n" for line in lines), padding=2)


def indented(lines: Iterable[str]) -> Lines:
    return (f"  {line}" for line in lines)


def field(title: str, value: object) -> str:
    return f"{title}:\t{plain(value)}"


def optional(title: str, value: object, unit: str = "") -> Lines:
    """A line only for a value that is set. Zero and false count as set."""
    if value is not None and value != "":
        yield field(title, value) + unit


def section(title: str, lines: Iterable[str]) -> Lines:
    """Nothing at all if there are no `lines`."""
    if content := list(indented(lines)):
        yield f"{title}:"
        yield from content


def listed(title: str, values: Iterable[str]) -> Lines:
    """One value beneath the other."""
    yield field(title, "\n\t".join(values) or NONE)


def grid(headings: str, rows: Iterable[Sequence[object]]) -> Lines:
    """Underlined `headings`, which are separated by commas, and their rows."""
    yield headings.replace(",", "\t")
    yield "\t".join("-" * len(heading) for heading in headings.split(","))
    yield from ("\t".join(map(plain, row)) for row in rows)


def pairs(title: str, values: Mapping[str, str] | None) -> Lines:
    return listed(title, (f"{key}={value}" for key, value in sorted((values or {}).items())))


def amounts(title: str, quantities: Fields | None) -> Lines:
    return section(title, (field(name, amount) for name, amount in sorted((quantities or {}).items())))


def annotations(values: Mapping[str, str] | None) -> Lines:
    shown = sorted((key, value) for key, value in (values or {}).items() if key != LAST_APPLIED)
    return listed("Annotations", (line for key, value in shown for line in _annotation(key, value)))


def _annotation(key: str, value: str) -> Lines:
    if len(line := f"{key}: {value}") <= ANNOTATION_WIDTH and "\n" not in value:
        yield line
        return
    yield f"{key}:"
    for line in indented(value.removesuffix("\n").split("\n")):
        yield line if len(line) <= ANNOTATION_WIDTH else f"{line[:ANNOTATION_WIDTH]}..."


def identity(resource: Resource) -> Lines:
    yield field("Name", resource.name)
    yield from optional("Namespace", resource.namespace)


def labels_and_annotations(metadata: Fields) -> Lines:
    yield from pairs("Labels", metadata.get("labels"))
    yield from annotations(metadata.get("annotations"))


def heading(resource: Resource) -> Lines:
    yield from identity(resource)
    yield from labels_and_annotations(resource.metadata)


def controlled_by(resource: Resource) -> Lines:
    if owner := resource.controller:
        yield field("Controlled By", f"{owner['kind']}/{owner['name']}")


def moment(timestamp: str | None) -> str:
    if not timestamp:
        return "Mon, 01 Jan 0001 00:00:00 +0000"
    return datetime.fromtimestamp(parse_time(timestamp), UTC).strftime("%a, %d %b %Y %H:%M:%S +0000")


def created(resource: Resource) -> str:
    return field("CreationTimestamp", moment(resource.metadata["creationTimestamp"]))


def phase(resource: Resource, now: float) -> str:
    if resource.is_terminating:
        return f"Terminating (lasts {age(resource.metadata['deletionTimestamp'], now)})"
    return str(resource.status.get("phase", ""))


def conditions(resource: Resource, headings: str, gap: str = "") -> Lines:
    """Each heading names a field. Some describers leave a `gap` after every cell but the last."""
    names = [heading[0].lower() + heading[1:] for heading in headings.split(",")]
    rows = [
        [moment(condition.get(name)) if name.endswith("Time") else condition.get(name, "") for name in names]
        for condition in resource.status.get("conditions") or ()
    ]
    if rows:
        yield from section(
            "Conditions", grid(headings, ([*(cell + gap for cell in row[:-1]), row[-1]] for row in rows))
        )
