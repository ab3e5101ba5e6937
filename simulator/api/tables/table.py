"""Declaring a kind's columns, and finding them."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, NamedTuple

from simulator.api.durations import age
from simulator.api.go import go_json, plain
from simulator.api.intake import definition_of
from simulator.api.jsonpath import JsonPath, JsonPathError
from simulator.api.kinds import Kind
from simulator.api.resource import Fields, Resource
from simulator.api.server import ApiServer
from simulator.engine import Engine

Cells = Sequence[object]
Row = Callable[[Resource, float], Cells]
_AGE_COLUMN = {"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"}


class Table(NamedTuple):
    """`row` gives a cell for each heading, from an object and the time. `wide` says which need -o wide."""

    headings: Sequence[str]
    wide: Sequence[bool]
    row: Row


# What kubectl can show of any object without the server's help.
PLAIN_TABLE = Table(
    ["NAME", "AGE"],
    [False, False],
    lambda resource, now: [resource.name, age(resource.metadata.get("creationTimestamp"), now)],
)
_declared: dict[str, Table] = {}


def table(
    kinds: str, headings: str, name: Callable[[Resource], str] = attrgetter("name")
) -> Callable[[Row], Row]:
    """A heading marked `+` is wide. The function gives every cell but NAME and AGE."""
    marked = headings.split(",")
    titles = [heading.removeprefix("+") for heading in marked]

    def declare(cells: Row) -> Row:
        def row(resource: Resource, now: float) -> Cells:
            common = {"NAME": name(resource), "AGE": age(resource.metadata.get("creationTimestamp"), now)}
            others = iter(cells(resource, now))
            return [common[title] if title in common else next(others) for title in titles]

        for kind in kinds.split():
            _declared[kind] = Table(titles, [heading.startswith("+") for heading in marked], row)
        return cells

    return declare


def table_for(server: ApiServer, kind: Kind, version: str = "") -> Table:
    if kind.custom:
        versions = {served["name"]: served for served in definition_of(server.store, kind).spec["versions"]}
        columns = versions[version or kind.versions[0]].get("additionalPrinterColumns") or [_AGE_COLUMN]
        return Table(
            ["NAME", *(column["name"].upper() for column in columns)],
            [False, *(column.get("priority", 0) > 0 for column in columns)],
            lambda resource, _: [
                resource.name,
                *(_custom_cell(column, resource, server.engine) for column in columns),
            ],
        )
    return _declared.get(kind.id) or Table(
        ["NAME", "CREATED AT"],
        [False, False],
        lambda resource, _: [resource.name, resource.metadata["creationTimestamp"]],
    )


def _custom_cell(column: Fields, resource: Resource, engine: Engine) -> Any:
    """The first value found, provided that it is of the column's type."""
    try:
        value = next(iter(JsonPath(f"{{{column['jsonPath']}}}", engine).find(resource.body)), None)
    except JsonPathError:
        return ""
    match column["type"], value:
        case "string", dict() | list():
            return go_json(value, sort_keys=True)
        case "string" | "boolean", bool():
            return value
        case _, None | bool():
            return ""
        case ("string", _) | ("number", int() | float()):
            return plain(value)
        case "integer", int() | float():
            return int(value)
        case "date", str():
            return age(value, engine.now)
    return ""
