"""The formats of question files, and how a file's own bytes tell which it is in."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

import sheets
from exchange.formats import aiken, gift, moodle_xml, spreadsheet
from exchange.outcomes import FileError, Remark, check_size
from exchange.records import Record
from exchange.texts import composed

SAMPLE_LENGTH = 20_000
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class Format:
    label: str
    extension: str
    write: Callable[[Sequence[Record]], bytes]
    # The types of question that it can carry. An export reports any other, and leaves it out.
    kinds: Collection[str]
    holds_images: bool = False
    holds_lines: bool = True
    # Moodle reads it, and shuffles whatever it says.
    is_shuffled_by_moodle: bool = False


FORMATS = {
    "moodle-xml": Format("Moodle XML", "xml", moodle_xml.write, moodle_xml.KINDS, holds_images=True),
    "gift": Format("GIFT", "gift.txt", gift.write, gift.KINDS, is_shuffled_by_moodle=True),
    "aiken": Format(
        "Aiken", "aiken.txt", aiken.write, aiken.KINDS, holds_lines=False, is_shuffled_by_moodle=True
    ),
    "csv": Format(
        "CSV", "csv", lambda records: sheets.write_csv(spreadsheet.rows_of(records)), spreadsheet.KINDS
    ),
    "xlsx": Format(
        "XLSX", "xlsx", lambda records: sheets.write_xlsx(spreadsheet.rows_of(records)), spreadsheet.KINDS
    ),
}


def read_questions(data: bytes, language: str = "") -> list[Record | Remark]:
    """Each question of an uploaded file, or why it cannot be read. Moodle's may be in several languages."""
    check_size(len(data), sheets.MAX_BYTES)
    try:
        return list(_read(data, language))
    except sheets.TableError as error:
        raise FileError(str(error)) from error


def _read(data: bytes, language: str) -> Iterator[Record | Remark]:
    if data.startswith(WORKBOOKS):
        return spreadsheet.read(sheets.read_sheets(data))
    text = _text_of(data)
    if text.lstrip().startswith("<") and re.search(r"<quiz[\s/>]", text):
        return moodle_xml.read(text, language)
    if _has_headings(text):
        return spreadsheet.read(sheets.read_sheets(data))
    in_aiken, in_gift = aiken.count_questions(text), gift.count_questions(text)
    if in_aiken > in_gift:
        return aiken.read(text)
    if in_gift:
        return gift.read(text, language)
    raise FileError(
        _("This is not GIFT, Aiken or Moodle XML, nor a sheet with the headings “Question” and “Answer”.")
    )


def _text_of(data: bytes) -> str:
    """Without the byte order marks of files that were joined, or the mark that DOS ends a file with."""
    text = sheets.decode(data).replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return composed(text.replace("\ufeff", "").rstrip("\x1a"))


def _has_headings(text: str) -> bool:
    """Without parsing the sheet, so that a fault further down is reported as a fault of a sheet."""
    lines = [re.split(f"[{sheets.SEPARATORS}]", line) for line in text[:SAMPLE_LENGTH].split("\n")]
    return spreadsheet.find_header([sheets.Row(0, cells) for cells in lines if any(cells)]) is not None
