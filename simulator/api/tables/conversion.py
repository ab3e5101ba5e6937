"""Turning objects into a Table: by their kind's format, or by the printer columns of its definition."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from simulator.api.custom_resources import version_of
from simulator.api.durations import age
from simulator.api.go import go_json, plain
from simulator.api.intake import definition_of
from simulator.api.jsonpath import JsonPath, JsonPathError
from simulator.api.kinds import Kind
from simulator.api.resource import Fields, Resource, dig
from simulator.api.server import ApiServer
from simulator.api.tables.registry import TABLES
from simulator.api.tables.table import Cells, Column, Table, TableFormat
from simulator.engine import Engine
from simulator.engine.budget import check_budget

CELLS_PER_STEP = 8
_BY_KIND = {kind: table for table in TABLES for kind in table.kinds}
_OTHER_KINDS = TableFormat(
    [], "NAME,CREATED AT", lambda resource, _now: [resource.metadata["creationTimestamp"]]
)
_AGE_COLUMN = {"name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp"}


def as_table(server: ApiServer, kind: Kind, version: str, resources: Sequence[Resource]) -> Table:
    columns, row = _columns_and_row(server, kind, version or kind.versions[0])
    check_budget(server.engine, len(resources) * (1 + len(columns) // CELLS_PER_STEP))
    return Table(columns, [row(resource) for resource in resources])


def _columns_and_row(
    server: ApiServer, kind: Kind, version: str
) -> tuple[list[Column], Callable[[Resource], Cells]]:
    if not kind.custom:
        table = _BY_KIND.get(kind.id, _OTHER_KINDS)
        return table.columns, partial(table.row, now=server.engine.now)
    served = version_of(definition_of(server.store, kind), version)
    declared = dig(served, "additionalPrinterColumns") or [_AGE_COLUMN]
    return (
        [Column("NAME"), *(Column(it["name"].upper(), it.get("priority", 0) > 0) for it in declared)],
        lambda resource: [resource.name, *(_custom_cell(it, resource, server.engine) for it in declared)],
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
