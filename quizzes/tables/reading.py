"""Reads spreadsheets as people save them."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, time
from itertools import islice
from typing import Any, NamedTuple

import charset_normalizer
import openpyxl
from django.utils.translation import gettext as _

from quizzes.tables.formulas import unguarded

MEGABYTE = 2**20
MAX_BYTES = 10 * MEGABYTE
MAX_UNPACKED_BYTES = 40 * MEGABYTE
MAX_ROWS = 20_000
MAX_CELLS = 1_000_000

XLS_SIGNATURE = b"\xd0\xcf\x11\xe0"
ZIP_SIGNATURE = b"PK\x03\x04"
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp932", "cp1252"]
# The rarer a character is in ordinary text, the earlier it comes, to win a tie.
SEPARATORS = "\t;,|"


class TableError(Exception):
    """Its message names the cause, for whoever chose the file."""


class Row(NamedTuple):
    line: int
    cells: list[str]
    sheet: str = ""


def read_sheets(data: bytes, *, max_rows: int = MAX_ROWS) -> Iterator[list[Row]]:
    """The rows that hold anything, on each visible sheet, from the one that it opens on. A CSV has one."""
    if len(data) > MAX_BYTES:
        raise TableError(_("The file is larger than %d MB.") % (MAX_BYTES // MEGABYTE))
    if data.startswith(XLS_SIGNATURE):
        raise TableError(_("This is an old or password-protected Excel file. Save it as plain XLSX or CSV."))
    cell_count = 0
    for sheet in _xlsx_sheets(data) if data.startswith(ZIP_SIGNATURE) else [_csv_rows(decode(data))]:
        rows = []
        for row in sheet:
            cells = row.cells
            cell_count += len(cells) + 1
            while cells and not cells[-1].strip():
                cells.pop()
            if cells:
                rows.append(row)
            if len(rows) > max_rows:
                raise TableError(_("The file has more than %d rows.") % max_rows)
            if cell_count > MAX_CELLS:
                raise TableError(_("The file has more than %d cells.") % MAX_CELLS)
        if rows:
            yield rows


def decode(data: bytes) -> str:
    """What is valid UTF-8 is UTF-8, however unusual its words look."""
    # Almost any bytes pass for UTF-16, but in real UTF-16 each separator and line break has a zero byte.
    may_be_utf_16 = b"\0" in data or data.startswith((b"\xff\xfe", b"\xfe\xff"))
    encodings = [name for name in ENCODINGS if may_be_utf_16 or not name.startswith("utf_16")]
    matches = charset_normalizer.from_bytes(data, cp_isolation=encodings, threshold=1.0)
    readable = [match for match in matches if "\0" not in str(match)]
    if not readable:
        raise TableError(_("The file is not text in UTF-8, UTF-16, Shift_JIS or Windows-1252."))
    return str(max(readable, key=lambda match: "utf_8" in match.could_be_from_charset))


def _csv_rows(text: str) -> Iterator[Row]:
    declared = re.match(r"sep=([^\"\r\n])\s*?[\r\n]", text)
    separator = declared[1] if declared else max(SEPARATORS, key=lambda each: _even_rows(text, each))
    reader = csv.reader(
        io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for cells in reader:
            if not (declared and line == 1):
                yield Row(line, [unguarded(cell) for cell in cells])
            line = reader.line_num + 1
    except csv.Error as error:
        raise TableError(
            _("Line %d has a misplaced quotation mark, or a cell that is too long.") % line
        ) from error


def _even_rows(text: str, separator: str) -> int:
    """How many of the first rows this separator splits alike. Title rows then do not matter."""
    lines = io.StringIO(text[: csv.field_size_limit()], newline=None)
    rows = islice(csv.reader(lines, delimiter=separator, skipinitialspace=True), 100)
    return max(Counter(len(cells) for cells in rows if len(cells) > 1).values(), default=0)


def _xlsx_sheets(data: bytes) -> list[Iterator[Row]]:
    with _reporting_damage():
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > MAX_UNPACKED_BYTES:
            raise TableError(_("The file unpacks to more than %d MB.") % (MAX_UNPACKED_BYTES // MEGABYTE))
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        return [_xlsx_rows(sheet) for sheet in sorted(visible, key=lambda sheet: sheet is not book.active)]


def _xlsx_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Many programs write the wrong ones.
    with _reporting_damage():
        for line, cells in enumerate(sheet.iter_rows(), start=1):
            yield Row(line, [_shown(cell) for cell in cells], sheet.title)


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except TableError:
        raise
    except Exception as error:  # openpyxl passes on whatever a damaged part happens to raise.
        raise TableError(
            _("The file is damaged, or is not an XLSX workbook. Save it as XLSX or CSV.")
        ) from error


def _shown(cell: Any) -> str:
    """A cell as Excel shows it: the number 7 in the format 000 is 007."""
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case int() | float() if value == int(value):
            width = len(cell.number_format) if re.fullmatch("0+", cell.number_format) else 0
            return str(int(value)).zfill(width)
        case datetime() if value.time() == time.min:
            return value.date().isoformat()
    return str(value)
