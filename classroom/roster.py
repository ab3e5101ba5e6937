"""Finds the students in a roster as a school saved it."""

import re
import unicodedata
from dataclasses import dataclass

from django.utils.translation import gettext as _

from exchange.texts import composed, folded
from quizzes.tables import Row, TableError, read_sheets

MAX_ROWS = 2000
MAX_TITLE_ROWS = 30

# Folded as `_heading` folds them. Where a roster has several for one role, the earliest here is used.
HEADINGS = {
    "name": """fullname studentname studentfullname name displayname student learner participant
        氏名 学生氏名 生徒氏名 受講者氏名 受講生氏名 社員氏名 姓名 名前 お名前
        学生名 生徒名 受講者名 受講生名 社員名""",
    "family": "familyname lastname surname last 姓 名字 苗字 氏",
    "given": "givenname givennames firstname firstnames forename forenames first 名 下の名前",
    "number": """studentnumber studentno studentid studentidnumber studentnum idnumber sisid sisuserid
        matriculationnumber employeeid employeenumber 学籍番号 学籍no 学生番号 学生証番号 生徒番号
        受講者番号 社員番号 学生id 生徒id id rollnumber rollno 出席番号 number 番号 no""",
    "username": "username loginid login userid ユーザー名 ユーザ名 ユーザーid ユーザid ログインid ログイン名",
    "email": "email emailaddress mail メール メールアドレス eメール",
}
TOTAL = re.compile(r"(total|count|合計|小計|総計|計|以上)\W*\d*\s*(名|人|students)?", re.IGNORECASE)
EAST_ASIAN = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")


@dataclass(frozen=True)
class Entry:
    line: int
    name: str
    number: str
    username: str
    email: str
    # It has more cells than the headings, as when a name holds a comma and no quotation marks.
    overflows: bool


@dataclass(frozen=True)
class Listing:
    """A sheet's row of headings, the place in it of each role that is known, and the entries below."""

    header: Row
    columns: dict[str, int]
    entries: list[Entry]

    @property
    def has_names(self) -> bool:
        return any(entry.name for entry in self.entries)


def read_roster(data: bytes) -> list[Entry]:
    listing = _find_listing(data)
    header = listing.header
    headings = [_heading(cell) for cell in header.cells]
    if repeated := [index for index in listing.columns.values() if headings.count(headings[index]) > 1]:
        message = _("Line %(line)d has two columns headed “%(heading)s”. Keep one list, with one of each.")
        raise TableError(message % {"line": header.line, "heading": header.cells[repeated[0]]})
    if not listing.has_names:
        raise TableError(_("There are no names under the headings on line %d.") % header.line)
    return listing.entries


def _find_listing(data: bytes) -> Listing:
    """The first sheet with names and a second known heading. A lone “Name” may be a label on a cover."""
    doubtful = []
    for listing in filter(None, map(_listing_in, read_sheets(data, max_rows=MAX_ROWS))):
        if listing.has_names and len(listing.columns) > 1:
            return listing
        doubtful.append(listing)
    if not doubtful:
        raise TableError(
            _("No column of names was found. Head it “Name”, or use “Family name” and “Given name”.")
        )
    # A label has its value beside it, as in “Name, Ms Ito”.
    return max(doubtful, key=lambda each: (each.has_names, len(each.header.cells) == 1))


def _listing_in(rows: list[Row]) -> Listing | None:
    """Of the rows that head a column of names, the one with the most known headings is the header."""
    headers = [row for row in rows[:MAX_TITLE_ROWS] if _columns(row).keys() & {"name", "family", "given"}]
    if not headers:
        return None
    header = max(headers, key=lambda row: len(_columns(row)))
    columns = _columns(header)
    entries = [
        _entry(row, columns, len(header.cells))
        for row in rows
        if row.line > header.line and _columns(row) != columns and not _is_furniture(row)
    ]
    return Listing(header, columns, entries)


def _is_furniture(row: Row) -> bool:
    """A total, or a rule such as “-----”."""
    text = _tidy(" ".join(row.cells))
    return TOTAL.fullmatch(text) is not None or not any(map(str.isalnum, text))


def _columns(row: Row) -> dict[str, int]:
    headings = [_heading(cell) for cell in row.cells]
    found = {role: [word for word in words.split() if word in headings] for role, words in HEADINGS.items()}
    return {role: headings.index(words[0]) for role, words in found.items() if words}


def _heading(cell: str) -> str:
    """“氏　名（漢字）” is 氏名, but “氏名（カナ）” is a reading, and stays a heading that is not known."""
    return re.sub("漢字|必須|required", "", folded(re.sub("[#＃]", "no", cell)))


def _entry(row: Row, columns: dict[str, int], width: int) -> Entry:
    cells = dict.fromkeys(HEADINGS, "")
    cells |= {role: _tidy(row.cells[index]) for role, index in columns.items() if index < len(row.cells)}
    number, username, email = (
        unicodedata.normalize("NFKC", cells[role]) for role in ("number", "username", "email")
    )
    return Entry(row.line, _full_name(cells), number, username, email, overflows=len(row.cells) > width)


def _full_name(cells: dict[str, str]) -> str:
    """Beside a family name alone, “Name” may hold the rest of the name, and likewise beside a given name."""
    name, family, given = cells["name"], cells["family"], cells["given"]
    if name and ((family and given) or (family or given) in name):
        return name
    family, given = family or name, given or name
    parts = (family, given) if EAST_ASIAN.search(family + given) else (given, family)
    return " ".join(filter(None, parts))


def _tidy(cell: str) -> str:
    return composed("".join(filter(str.isprintable, " ".join(cell.split())))).strip()
