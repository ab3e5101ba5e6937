"""Lining up text at its tabs, as Go's text/tabwriter does."""

from collections.abc import Iterable, Sequence
from itertools import groupby, zip_longest

TABLE_PADDING = 3
TABLE_MINIMUM_WIDTH = 6
# One huge cell would otherwise pad every other row to its own size.
PADDING_LIMIT = 8_000_000


def align(text: str, padding: int = TABLE_PADDING) -> str:
    """A column is a run of adjacent lines that each have a tab there: a line without one ends it."""
    lines = [line.split("\t") for line in text.split("\n")]
    pending, widest = [(0, lines)], PADDING_LIMIT // (text.count("\t") + 1)
    while pending:
        column, block = pending.pop()
        for has_tab, group in groupby(block, key=lambda cells: len(cells) > column + 1):
            if has_tab:
                run = list(group)
                width = min(max(len(cells[column]) for cells in run), widest) + padding
                for cells in run:
                    cells[column] = (cells[column] + " " * padding).ljust(width)
                pending.append((column + 1, run))
    return "\n".join("".join(cells) for cells in lines)


def format_table(rows: Iterable[Sequence[str]], widths: list[int] | None = None) -> str:
    """As `kubectl get` lays rows out. A watch passes its `widths`, which only ever grow."""
    rows = list(rows)
    widest = PADDING_LIMIT // (sum(map(len, rows)) + 1)
    widths = [] if widths is None else widths
    needed = (
        min(max(map(len, column)), widest) + TABLE_PADDING for column in zip_longest(*rows, fillvalue="")
    )
    widths[:] = [max(*pair, TABLE_MINIMUM_WIDTH) for pair in zip_longest(widths, needed, fillvalue=0)]
    gap = " " * TABLE_PADDING
    return "".join(
        "".join((cell + gap).ljust(width) for cell, width in zip(row[:-1], widths, strict=False))
        + f"{row[-1]}\n"
        for row in rows
    )
