"""Reads CSV with any of the usual separators.

At a stray quotation mark, the csv module either refuses the file or takes the following rows for one cell.
"""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from django.utils.translation import gettext as _

from quizzes.tables.formulas import unguarded
from quizzes.tables.rows import Row, TableError

# The rarer a character is in ordinary text, the earlier it comes, to win a tie.
SEPARATORS = "\t;,|"
MAX_ROW_LENGTH = 200_000
SAMPLE_LENGTH = 50_000


def csv_rows(text: str) -> Iterator[Row]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if declared := re.match(r'sep=([^"\n])\s*?\n', text):
        return _rows(text[declared.end() - 1 :], declared[1])
    return _rows(text, max(SEPARATORS, key=lambda each: _fit(text, each)))


def _rows(text: str, separator: str) -> Iterator[Row]:
    empty_rows = re.compile(rf"[{re.escape(separator)}\s]*\n")
    start, line = 0, 1
    while start < len(text):
        if empty := empty_rows.match(text, start):
            end = empty.end()
        else:
            row, end = _row_at(text, start, line, separator)
            yield row
        start, line = end, line + text.count("\n", start, end)


def _row_at(text: str, start: int, line: int, separator: str) -> tuple[Row, int]:
    """The row, and where it ends."""
    cells, doubt, position = [], "", start
    for cell in _cell_pattern(separator).finditer(text, start, start + MAX_ROW_LENGTH + 1):
        quoted, mended, plain, ending = cell.groups()
        cells.append(unguarded(plain if plain is not None else (mended or quoted).replace('""', '"')))
        if mended or (plain and plain[0] == '"'):
            doubt = _("It has a stray quotation mark, which was kept as text.")
        position = cell.end()
        if ending != separator:
            break
    if position - start > MAX_ROW_LENGTH:
        raise TableError(
            _("Line %(line)d has more than %(limit)d characters.") % {"line": line, "limit": MAX_ROW_LENGTH}
        )
    return Row(line, cells, doubt=doubt), position


@lru_cache
def _cell_pattern(separator: str) -> re.Pattern[str]:
    mark = re.escape(separator)
    quoted = r'"((?:[^"]++|"")*+)" *+'
    # As in "What is a "Pod"?", whose inner marks should have been doubled.
    with_inner_pairs = rf'"((?:[^"]++|"[^"{mark}\n]*+")*+)" *+'
    return re.compile(rf" *+(?:{quoted}|{with_inner_pairs}|([^{mark}\n]*+))({mark}|\n|\Z)")


def _fit(text: str, separator: str) -> int:
    """How many of the first rows this separator splits, plus how many of those it splits alike."""
    rows = islice(_rows(text[:SAMPLE_LENGTH], separator), 100)
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return widths.total() + max(widths.values(), default=0)
