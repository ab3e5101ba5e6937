"""The formats of question files, and how a file's own bytes tell which it is in."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from django.utils.translation import gettext as _

from exchange.formats import aiken, gift, moodle_xml, sheets
from exchange.outcomes import FileError, Remark, check_size
from exchange.records import Record
from exchange.texts import composed
from quizzes import tables
from quizzes.kinds import Kind

MAX_QUESTIONS = 5_000
SAMPLE_LENGTH = 20_000
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class Format:
    label: str
    extension: str
    write: Callable[[Sequence[Record]], bytes]
    kinds: Collection[Kind] = tuple(Kind)
    holds_images: bool = False
    holds_lines: bool = True


FORMATS = {
    "moodle-xml": Format("Moodle XML", "xml", moodle_xml.write, holds_images=True),
    "gift": Format("GIFT", "gift.txt", gift.write, gift.KINDS),
    "aiken": Format("Aiken", "aiken.txt", aiken.write, aiken.KINDS, holds_lines=False),
    "csv": Format("CSV", "csv", lambda records: tables.write_csv(sheets.rows_of(records))),
    "xlsx": Format("XLSX", "xlsx", lambda records: tables.write_xlsx(sheets.rows_of(records))),
}


def read_questions(data: bytes) -> list[Record | Remark]:
    """Each question of an uploaded file, or why it cannot be read."""
    check_size(len(data), tables.MAX_BYTES)
    try:
        items = list(islice(_read(data), MAX_QUESTIONS + 1))
    except tables.TableError as error:
        raise FileError(str(error)) from error
    if len(items) > MAX_QUESTIONS:
        raise FileError(_("The file has more than %d questions.") % MAX_QUESTIONS)
    return items


def _read(data: bytes) -> Iterator[Record | Remark]:
    if data.startswith(WORKBOOKS):
        return sheets.read(tables.read_sheets(data))
    text = _text_of(data)
    if text.lstrip().startswith("<") and re.search(r"<quiz[\s/>]", text):
        return moodle_xml.read(text)
    if _has_headings(text):
        return sheets.read(tables.read_sheets(data))
    answer_lines = sum(bool(aiken.ANSWER.match(line)) for line in text.split("\n"))
    answer_braces = len(re.findall(r"(?i)\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])", text))
    if answer_lines > answer_braces:
        return aiken.read(text)
    if "{" in text:
        return gift.read(text)
    raise FileError(
        _("This is not GIFT, Aiken or Moodle XML, nor a sheet with the headings “Question” and “Answer”.")
    )


def _text_of(data: bytes) -> str:
    """Without the byte order marks of files that were joined, or the mark that DOS ends a file with."""
    text = re.sub(r"\r\r\n|\r\n?", "\n", tables.decode(data))
    return composed(text.replace("\ufeff", "").rstrip("\x1a"))


def _has_headings(text: str) -> bool:
    """Without parsing the sheet, so that a fault further down is reported as a fault of a sheet."""
    lines = [re.split(f"[{tables.SEPARATORS}]", line) for line in text[:SAMPLE_LENGTH].split("\n")]
    return sheets.find_header([tables.Row(0, cells) for cells in lines if any(cells)]) is not None
