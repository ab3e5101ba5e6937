"""Writes spreadsheets that Excel opens correctly."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import Any

import openpyxl
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from sheets.formulas import guarded

Value = str | int | float | None
# Excel would show `_x0041_` as A.
LIKE_AN_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")


def write_csv(rows: Iterable[Sequence[Value]]) -> bytes:
    """Excel needs the byte order mark to read UTF-8."""
    output = io.StringIO()
    csv.writer(output).writerows(
        [guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return output.getvalue().encode("utf-8-sig")


def write_xlsx(rows: Iterable[Sequence[Value]]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    sheet.freeze_panes = "A2"
    sheet.sheet_format.defaultColWidth = 18
    for row in rows:
        sheet.append([_cell(sheet, cell) for cell in row])
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def _cell(sheet: Any, value: Value) -> Any:
    if not isinstance(value, str):
        return value
    if not value:
        return None
    cell = WriteOnlyCell(sheet, LIKE_AN_ESCAPE.sub("_x005F_", ILLEGAL_CHARACTERS_RE.sub("", value)))
    cell.data_type, cell.number_format = "s", "@"
    return cell


FORMATS = {
    "csv": (write_csv, "text/csv; charset=utf-8"),
    "xlsx": (write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


def table_response(rows: Iterable[Sequence[Value]], name: str, extension: str) -> HttpResponse:
    """A download, in one of `FORMATS`."""
    write, content_type = FORMATS[extension]
    disposition = content_disposition_header(as_attachment=True, filename=f"{name}.{extension}")
    return HttpResponse(write(rows), content_type=content_type, headers={"Content-Disposition": disposition})
