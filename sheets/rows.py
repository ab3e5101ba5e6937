"""What the readers of every kind of table give, or raise."""

from collections.abc import Mapping
from typing import NamedTuple

from django.utils.translation import gettext as _

MEGABYTE = 2**20
MAX_ROWS = 20_000  # Of one sheet.
MAX_CELLS = 1_000_000


class TableError(Exception):
    """Its message names the cause, for whoever chose the file."""


def check_row_count(count: int) -> None:
    if count > MAX_ROWS:
        raise TableError(_("The file has more than %d rows.") % MAX_ROWS)


def check_cell_count(count: int) -> None:
    if count > MAX_CELLS:
        raise TableError(_("The file has more than %d cells.") % MAX_CELLS)


class Row(NamedTuple):
    line: int
    cells: list[str]
    sheet: str = ""
    # By the index of a cell that has no value to read, a message that names it.
    faults: Mapping[int, str] = {}
    # What to check, where the row could be read in more than one way.
    doubt: str = ""
