"""A workbook's number as Excel shows it: 0.25 in the format 0% is 25%, and 7 in 000 is 007."""

import re

import xlfmt
from openpyxl.styles.numbers import BUILTIN_FORMATS, STRIP_RE, is_date_format

GENERAL = "General"
# What Excel shows for these follows the reader's region. This form is taken for no other date anywhere.
ISO_DATE = "yyyy-mm-dd"
BUILT_IN: dict[int, str] = {
    **BUILTIN_FORMATS,
    **dict.fromkeys((14, *range(27, 37), *range(50, 59)), ISO_DATE),
    22: f"{ISO_DATE} h:mm",
    31: 'yyyy"年"m"月"d"日"',
    32: 'h"時"mm"分"',
    33: 'h"時"mm"分"ss"秒"',
    55: 'yyyy"年"m"月"',
    56: 'm"月"d"日"',
}
MAX_CODE_LENGTH = 255  # Excel's own limit.
ERA_OR_WEEKDAY = re.compile("g|aaa", re.IGNORECASE)
BARE_DOT = re.compile(r'("[^"]*"|\\.)|\.(?!0)')


def usable_code(code: str) -> str:
    """A workbook's own format, rewritten where xlfmt would misread it."""
    if len(code) > MAX_CODE_LENGTH or code.casefold() in ("general", "g/標準"):
        return GENERAL
    if not is_date_format(code):
        return code
    if ERA_OR_WEEKDAY.search(STRIP_RE.sub("", code)):
        return ISO_DATE
    return BARE_DOT.sub(lambda found: found[1] or r"\.", code)


def shown_number(number: float, code: str, *, is_1904: bool) -> str:
    """Raises `ArithmeticError` or `ValueError` where Excel shows only hash signs."""
    if code in (GENERAL, "@") and number.is_integer() and abs(number) < 1e15:
        return str(int(number))  # Excel would shorten a long student number to 2.024E+11.
    shown = str(xlfmt.format_value(number, code, date1904=is_1904)).strip()
    if shown.startswith("####"):
        raise ValueError(shown)
    return shown
