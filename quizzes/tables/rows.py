"""What the readers of every kind of table give, or raise."""

from collections.abc import Mapping
from typing import NamedTuple

MEGABYTE = 2**20


class TableError(Exception):
    """Its message names the cause, for whoever chose the file."""


class Row(NamedTuple):
    line: int
    cells: list[str]
    sheet: str = ""
    # By the index of a cell that has no value to read, a message that names it.
    faults: Mapping[int, str] = {}
    # What to check, where the row could be read in more than one way.
    doubt: str = ""
