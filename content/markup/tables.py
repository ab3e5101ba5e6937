"""Tables. Unlike in GitHub's, a pipe inside code belongs to the command and does not end the cell."""

import re
from collections.abc import Sequence

from markdown_it.rules_block import StateBlock

RULE = re.compile(r"[|: -]+")
MARK = re.compile(r"\\.|`+|\|")
ALIGNMENTS = {(True, False): "left", (False, True): "right", (True, True): "center"}


def table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    def line(number: int) -> str:
        is_inside = number < end and state.sCount[number] >= state.blkIndent
        return state.src[state.bMarks[number] : state.eMarks[number]].strip() if is_inside else ""

    if "|" not in line(start + 1) or not RULE.fullmatch(line(start + 1)) or "|" not in line(start):
        return False
    header, rule = _cells(line(start)), _cells(line(start + 1))
    if len(header) != len(rule):
        return False
    alignments = [ALIGNMENTS.get((cell.startswith(":"), cell.endswith(":")), "") for cell in rule]

    state.push("table_open", "table", 1)
    state.push("thead_open", "thead", 1)
    _push_row(state, "th", header, alignments)
    state.push("thead_close", "thead", -1)
    state.push("tbody_open", "tbody", 1)
    state.line = start + 2
    while row := line(state.line):
        # A short row is filled up, but only in proportion to its length.
        _push_row(state, "td", _cells(row) + [""] * len(row), alignments)
        state.line += 1
    state.push("tbody_close", "tbody", -1)
    state.push("table_close", "table", -1)
    return True


def _push_row(state: StateBlock, tag: str, cells: Sequence[str], alignments: Sequence[str]) -> None:
    state.push("tr_open", "tr", 1)
    for cell, alignment in zip(cells, alignments, strict=False):
        state.push(f"{tag}_open", tag, 1).attrs = {"align": alignment} if alignment else {}
        state.push("inline", "", 0).content = cell
        state.push(f"{tag}_close", tag, -1)
    state.push("tr_close", "tr", -1)


def _cells(row: str) -> list[str]:
    marks = list(MARK.finditer(row))
    last_of = {mark[0]: mark for mark in marks}
    cells, position, open_code = [], 0, ""
    for mark in marks:
        if open_code:
            open_code = "" if mark[0] == open_code else open_code
        elif mark[0] == "|":
            cells.append(row[position : mark.start()].strip())
            position = mark.end()
        elif mark[0].startswith("`") and last_of[mark[0]] is not mark:
            open_code = mark[0]
    if position < len(row):
        cells.append(row[position:].strip())
    return cells[1:] if row.startswith("|") else cells
