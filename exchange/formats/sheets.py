"""Spreadsheets with a question in each row: our own columns, and Kahoot's."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from string import ascii_uppercase

from django.utils.translation import gettext as _

from exchange.formats.moodle import lacking
from exchange.outcomes import FileError, Remark, Unfit
from exchange.records import Choice, Record, read_record, true_or_false
from exchange.texts import composed, folded, from_plain, from_typed, with_plain_spaces
from quizzes.kinds import Kind
from quizzes.tables import Row

# A column is a role and, for the parts of an option, that option's number.
Column = tuple[str, int]
Cells = dict[Column, str]

HEADINGS = {
    "question": "questions?|questiontext|prompt|問題文?|質問|設問",
    "answer": "(?:correct|right)?answers?|correct(?:option|choice)?|key|正解|正答|答え|解答",
    "type": "(?:question)?type|kind|種類|形式|タイプ",
    "explanation": "explanation|feedback|why|解説",
    "source": "source|出典",
    "format": "format|書式",
}
OPTION_HEADINGS = {
    "option": "option|choice|answer|選択肢|回答|",
    "match": "match|対応",
    "why": "why|feedback|解説",
}
TYPES = {
    Kind.SINGLE: "single(?:choice)?|単一選択|択一",
    Kind.MULTIPLE: "multiple|severalchoices|複数選択",
    Kind.TRUE_FALSE: "true(?:or)?false|tf|正誤",
    Kind.SHORT: "short(?:answer)?|記述|短答",
    Kind.ORDER: "order(?:ing)?|並べ替え",
    Kind.MATCH: "match(?:ing)?|組み合わせ",
}
# These leave it to the answer whether one option is right or several are.
CHOICE_TYPES = ("", "multiplechoice", "multichoice", "mc", "選択")
TRUTHS = dict.fromkeys(("true", "t", "○", "〇", "正", "正しい"), True) | dict.fromkeys(
    ("false", "f", "×", "誤", "誤り"), False
)
MAX_TITLE_ROWS = 30


def find_header(rows: Sequence[Row]) -> int | None:
    for index, row in enumerate(rows[:MAX_TITLE_ROWS]):
        roles = {column[0] for column in map(_column, row.cells) if column}
        if "question" in roles and roles & {"answer", "option"}:
            return index
    return None


def read(sheets: Iterable[Sequence[Row]]) -> Iterator[Record | Remark]:
    """The questions of every sheet that has the headings. A cover or a page of instructions has none."""
    lists = [rows[index:] for rows in sheets if (index := find_header(rows)) is not None]
    if not lists:
        raise FileError(_("No row has the headings “Question” and “Answer”."))
    for header, *rows in lists:
        yield from _read_list(_tidied(header), rows, header.sheet if len(lists) > 1 else "")


def _tidied(row: Row) -> list[str]:
    return [with_plain_spaces(composed(cell)).strip() for cell in row.cells]


def _read_list(headings: list[str], rows: Iterable[Row], sheet: str) -> Iterator[Record | Remark]:
    columns = [_column(heading) for heading in headings]
    for heading, column in zip(headings, columns, strict=True):
        if column and columns.count(column) > 1:
            raise FileError(_("More than one column is headed like “%s”.") % heading)
    is_kahoot = any(folded(heading).startswith("timelimit") for heading in headings)
    unread = [heading for heading, column in zip(headings, columns, strict=True) if heading and not column]

    for row in rows:
        texts = _tidied(row)
        cells = {column: text for column, text in zip(columns, texts, strict=False) if column and text}
        if cells and texts != headings:
            fill = partial(_fill, cells, is_kahoot=is_kahoot, overflows=len(texts) > len(headings))
            item = read_record(row.line, cells.get(("question", 0), ""), fill, sheet=sheet)
            if unread and isinstance(item, Record):
                item.note(_("These columns of the file were not read: %s") % ", ".join(unread))
                unread = []
            yield item


def _column(heading: str) -> Column | None:
    """Kahoot follows a heading with advice, after a dash or in brackets."""
    name = folded(re.split(r"\s[-–—]\s|[(（]", heading[:200])[0])
    for role, pattern in HEADINGS.items():
        if re.fullmatch(pattern, name):
            return role, 0
    for role, pattern in OPTION_HEADINGS.items():
        if match := re.fullmatch(rf"(?:{pattern})([1-9][0-9]?|[a-z])", name):
            return role, _number(match[1])
    return None


def _number(label: str) -> int:
    """Options are numbered or lettered alike. Anything else is 0."""
    if re.fullmatch("[0-9]{1,2}", label):
        return int(label)
    return ascii_uppercase.find(label.upper()) + 1 if len(label) == 1 else 0


def _fill(cells: Cells, record: Record, *, is_kahoot: bool, overflows: bool) -> None:
    if overflows and not is_kahoot:
        raise Unfit(_("It has more cells than there are headings. Does a text need quotes?"))
    is_markdown = folded(cells.get(("format", 0), "")) == "markdown"
    text: Callable[[str], str] = str if is_markdown else from_plain
    answer = cells.get(("answer", 0), "")
    numbers = sorted({number for role, number in cells if role in ("option", "match")})
    options = {number: cells.get(("option", number), "") for number in numbers}
    kind = _kind(cells, answer, has_options=bool(options))
    record.prompt = text(cells.get(("question", 0), ""))
    record.why, record.source = text(cells.get(("explanation", 0), "")), cells.get(("source", 0), "")

    if kind == Kind.TRUE_FALSE and answer.casefold() in TRUTHS and not options:
        record.kind, record.choices = kind, true_or_false(TRUTHS[answer.casefold()])
        return
    if kind == Kind.SHORT and not options:
        options, answer = {1: answer}, ""
    if kind in (Kind.ORDER, Kind.MATCH):
        if answer:
            raise Unfit(_("An ordering or a matching takes no answer: write its options as they belong."))
        right = set()
    elif kind == Kind.SHORT and not answer:
        right = set(options)
    else:
        right = _right_options(answer, options, by_label_only=is_kahoot or is_markdown)
    record.kind = kind or (Kind.SINGLE if len(right) == 1 else Kind.MULTIPLE)
    option_text = from_typed if kind == Kind.SHORT and not is_markdown else text
    for number, option in options.items():
        why, match = (text(cells.get((role, number), "")) for role in ("why", "match"))
        shown = option.lower() if kind == Kind.TRUE_FALSE else option_text(option)
        record.choices.append(Choice(shown, number in right, why, match))


def _kind(cells: Cells, answer: str, *, has_options: bool) -> Kind | None:
    name = cells.get(("type", 0), "")
    for kind, pattern in TYPES.items():
        if re.fullmatch(pattern, folded(name)):
            return kind
    if folded(name) not in CHOICE_TYPES:
        raise lacking(name)
    if any(role == "match" for role, _number in cells):
        return Kind.MATCH
    if has_options:
        return None
    if answer.casefold() in TRUTHS:
        return Kind.TRUE_FALSE
    raise Unfit(_("It has no options. For a short answer, write “short” in a column headed “Type”."))


def _right_options(answer: str, options: dict[int, str], *, by_label_only: bool) -> set[int]:
    if not answer:
        raise Unfit(_("It does not say which answer is right."))
    # Where the comma is a decimal mark, Excel stores 1,3 as the number 1.3.
    labels = re.findall(r"[^\s,.;、・/&]+", unicodedata.normalize("NFKC", answer).removesuffix(".0"))
    labelled = set(map(_number, labels))
    if len(labelled) < len(labels) or not labelled <= options.keys():
        labelled = set()
    quoted = {number for number, option in options.items() if option.casefold() == answer.casefold()}
    if labelled and quoted and labelled != quoted and not by_label_only:
        raise Unfit(_("The answer “%s” could be an option's place or its text. Give its letter.") % answer)
    if not labelled and len(quoted) != 1:
        raise Unfit(_("The answer “%s” does not name its options.") % answer)
    return labelled or quoted


def rows_of(records: Sequence[Record]) -> Iterator[list[str]]:
    letters = ascii_uppercase[: max((len(record.choices) for record in records), default=4)]
    parts = {"Option": "text", "Match": "match", "Why": "why"}
    if not any(record.kind == Kind.MATCH for record in records):
        del parts["Match"]
    headings = [f"{part} {letter}" for part in parts for letter in letters]
    yield ["Type", "Question", "Answer", *headings, "Explanation", "Source", "Format"]
    for record in records:
        choices = [*record.choices, *[Choice("")] * (len(letters) - len(record.choices))]
        right = [letter for letter, choice in zip(letters, choices, strict=True) if choice.is_right]
        answer = "" if record.kind in (Kind.ORDER, Kind.MATCH) else ", ".join(right)
        cells = [getattr(choice, name) for name in parts.values() for choice in choices]
        yield [record.kind.value, record.prompt, answer, *cells, record.why, record.source, "markdown"]
