"""Keeps Excel from computing the cells of a CSV file."""

import re

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


def guarded(cell: str) -> str:
    return f"'{cell}" if _needs_guard(cell) else cell


def unguarded(cell: str) -> str:
    """Undo both of the usual guards: ="007" and '=1+1."""
    if quoted := re.fullmatch(r'="([^"]*)"', cell):
        return quoted[1]
    return cell.removeprefix("'") if _needs_guard(cell) else cell


def _needs_guard(cell: str) -> bool:
    """A text that only looks guarded is guarded too, or reading it back would take its apostrophe."""
    return cell.lstrip("'").startswith(FORMULA_STARTS)
