"""The tables that `kubectl get` prints: the server's columns, or those of -o custom-columns."""

from collections.abc import Sequence

from simulator.api.formatting import NONE, format_labels
from simulator.api.go import plain
from simulator.api.kinds import Kind
from simulator.api.resource import Fields, Resource
from simulator.api.tables import PLAIN_TABLE, table_for
from simulator.engine.budget import charge_for_text, check_budget
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.field_query import FieldQuery
from simulator.tools.kubectl.invocation import Invocation

CELLS_PER_STEP = 8


class Listing:
    """One kind's table, with the columns that -o wide, -A, -L and --show-labels add."""

    def __init__(
        self, invocation: Invocation, kind: Kind, version: str = "", *, shows_kind: bool = False
    ) -> None:
        self._invocation, flags = invocation, invocation.flags
        self._table = (
            table_for(invocation.world.server, kind, version) if flags["server-print"] else PLAIN_TABLE
        )
        is_wide = flags["output"] == "wide"
        self._columns = [index for index, wide in enumerate(self._table.wide) if is_wide or not wide]
        self._prefix = f"{kind.qualified_name}/" if shows_kind or flags["show-kind"] else ""
        self._shows_namespace = flags["all-namespaces"] and kind.namespaced

    def headings(self) -> list[str]:
        flags = self._invocation.flags
        return [
            *(["NAMESPACE"] if self._shows_namespace else []),
            *(self._table.headings[index] for index in self._columns),
            *(label.rpartition("/")[2].upper() for label in flags["label-columns"]),
            *(["LABELS"] if flags["show-labels"] else []),
        ]

    def row(self, resource: Resource) -> list[str]:
        flags, headings = self._invocation.flags, self._table.headings
        check_budget(
            self._invocation.engine, 1 + (len(headings) + len(flags["label-columns"])) // CELLS_PER_STEP
        )
        cells = [
            self._prefix + _cell(value) if heading == "NAME" else _cell(value)
            for heading, value in zip(headings, self._table.row(resource, self._invocation.now), strict=True)
        ]
        return [
            *([resource.namespace] if self._shows_namespace else []),
            *(cells[index] for index in self._columns),
            *(resource.labels.get(label, "") for label in flags["label-columns"]),
            *([format_labels(resource.labels)] if flags["show-labels"] else []),
        ]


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
