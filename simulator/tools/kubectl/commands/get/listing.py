"""The tables that `kubectl get` prints: the server's columns, or those of -o custom-columns."""

from collections.abc import Sequence

from simulator.api.durations import age
from simulator.api.formatting import NONE, format_labels
from simulator.api.go import plain
from simulator.api.kinds import Kind
from simulator.api.resource import Fields, Resource
from simulator.api.tables.table import Cells, Column, Table
from simulator.engine.budget import charge_for_text, check_budget
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.field_query import FieldQuery
from simulator.tools.kubectl.invocation import Invocation

LABELS_PER_STEP = 8


class Listing:
    """One kind's table, with the columns that -o wide, -A, -L and --show-labels add."""

    def __init__(
        self,
        invocation: Invocation,
        kind: Kind,
        version: str,
        resources: Sequence[Resource],
        *,
        shows_kind: bool = False,
    ) -> None:
        flags = invocation.flags
        check_budget(invocation.engine, len(resources) * len(flags["label-columns"]) // LABELS_PER_STEP)
        table = _table(invocation, kind, version, resources)
        self._flags, self._columns = flags, table.columns
        self._prefix = f"{kind.qualified_name}/" if shows_kind or flags["show-kind"] else ""
        self._shows_namespace = flags["all-namespaces"] and kind.namespaced
        self.headings = [
            *(["NAMESPACE"] if self._shows_namespace else []),
            *(column.heading for column in table.columns if self._is_shown(column)),
            *(label.rpartition("/")[2].upper() for label in flags["label-columns"]),
            *(["LABELS"] if flags["show-labels"] else []),
        ]
        self.rows = [self._row(*pair) for pair in zip(resources, table.rows, strict=True)]

    def _is_shown(self, column: Column) -> bool:
        return not column.is_wide or self._flags["output"] == "wide"

    def _row(self, resource: Resource, cells: Cells) -> list[str]:
        return [
            *([resource.namespace] if self._shows_namespace else []),
            *(
                self._prefix + _cell(value) if column.heading == "NAME" else _cell(value)
                for column, value in zip(self._columns, cells, strict=True)
                if self._is_shown(column)
            ),
            *(resource.labels.get(label, "") for label in self._flags["label-columns"]),
            *([format_labels(resource.labels)] if self._flags["show-labels"] else []),
        ]


def _table(invocation: Invocation, kind: Kind, version: str, resources: Sequence[Resource]) -> Table:
    """Without the server's help, kubectl can show only the name and the age."""
    if invocation.flags["server-print"]:
        return invocation.client.as_table(kind, version, resources)
    rows = [[it.name, age(it.metadata.get("creationTimestamp"), invocation.now)] for it in resources]
    return Table([Column("NAME"), Column("AGE")], rows)


def _cell(value: object) -> str:
    first_line, newline, _ = plain(value).partition("\n")
    return f"{first_line}..." if newline else first_line


class CustomColumns:
    def __init__(self, invocation: Invocation) -> None:
        output_format, _, argument = invocation.flags["output"].partition("=")
        if not argument:
            raise KubectlError("custom-columns format specified but no custom columns given")
        if output_format.endswith("-file"):
            columns = _from_file(invocation.read_file(argument, f"error reading template {argument}, "))
        else:
            columns = _from_flag(argument)
        self.headings = [heading for heading, _ in columns]
        self._paths = [FieldQuery(path, invocation.engine) for _, path in columns]
        self._engine = invocation.engine

    def row(self, body: Fields) -> list[str]:
        cells = []
        for path in self._paths:
            cells.append(",".join(map(plain, values)) if (values := path.find(body)) else NONE)
            charge_for_text(self._engine, cells[-1])
        return cells


def _from_flag(specification: str) -> Sequence[tuple[str, str]]:
    columns = []
    for column in specification.split(","):
        heading, colon, path = column.partition(":")
        if not colon:
            raise KubectlError(
                f"unexpected custom-columns spec: {column}, expected <header>:<json-path-expr>"
            )
        columns.append((heading, path))
    return columns


def _from_file(text: str) -> Sequence[tuple[str, str]]:
    """A line of headings, then a line of paths."""
    lines = [line.split() for line in text.splitlines()]
    if len(lines) < 2 or not lines[0]:
        raise KubectlError(
            f"invalid template, missing {'spec' if lines else 'header'} line. Expected format is "
            "one line of space separated headers, one line of space separated column specs."
        )
    headings, paths = lines[:2]
    if len(headings) != len(paths):
        raise KubectlError(
            f"number of headers ({len(headings)}) and field specifications ({len(paths)}) don't match"
        )
    return list(zip(headings, paths, strict=True))
