"""A workbook's number as its format shows it: 0.25 in the format 0% is 25%, and 7 in 000 is 007.

Excel's own reference is "Review guidelines for customizing a number format".
"""

import operator
import re
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from openpyxl.styles.numbers import BUILTIN_FORMATS

from sheets.date_formats import DATE_PART, ISO_DATE, shown_date

GENERAL = "General"
BUILT_IN: dict[int, str] = {
    **BUILTIN_FORMATS,
    # What Excel shows for these follows the reader's region.
    **dict.fromkeys((14, *range(27, 37), *range(50, 59)), ISO_DATE),
    22: f"{ISO_DATE} h:mm",
    31: 'yyyy"年"m"月"d"日"',
    32: 'h"時"mm"分"',
    33: 'h"時"mm"分"ss"秒"',
    44: BUILTIN_FORMATS[43].replace("*", '"$"*'),  # openpyxl's has lost its semicolons.
    55: 'yyyy"年"m"月"',
    56: 'm"月"d"日"',
}
MAX_CODE_LENGTH = 255  # Excel's own limit.
WHOLE_VALUE = re.compile("general|g/標準|@", re.IGNORECASE)
TOKEN = re.compile(
    rf'"[^"]*"|[\\_*].|{WHOLE_VALUE.pattern}|e[+-]0+|{DATE_PART.pattern}|\[[^\[\]]*\]|.', re.IGNORECASE
)
CONDITION = re.compile(r"\[(<>|[<>]=?|=)(-?\d+(?:\.\d+)?)\]")
COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}
PLACES = ("0", "#", "?")


class Section(NamedTuple):
    """One of the parts between a format's semicolons."""

    tokens: list[str]
    # Each token as it shows if it stands for no part of the number.
    texts: list[str]
    condition: re.Match[str] | None


# A sheet of marks repeats a few numbers many times.
@lru_cache(maxsize=1024)
def shown_number(number: float, code: str, *, is_1904: bool) -> str:
    """Raises `ArithmeticError` or `ValueError` where Excel shows only hash signs."""
    value = Decimal(f"{number:.15g}")  # Excel keeps no more digits.
    section, is_signed = _section_for(value, _sections(code if len(code) <= MAX_CODE_LENGTH else GENERAL))
    tokens, texts = section.tokens, section.texts
    if any(map(DATE_PART.fullmatch, tokens)):
        return shown_date(number, tokens, texts, is_1904=is_1904).strip()
    if any(map(WHOLE_VALUE.fullmatch, tokens)):
        # In full, where Excel would shorten a long student number to 2.024E+11.
        pairs = zip(tokens, texts, strict=True)
        shown = "".join(f"{abs(value):f}" if WHOLE_VALUE.fullmatch(token) else text for token, text in pairs)
    elif fraction := re.search(r"[#0?]/(\d+|[#?]+)", code := "".join(tokens)):
        shown = _fraction(abs(value), fraction[1], is_mixed=" " in code[: fraction.start()])
    else:
        shown = _digits(abs(value) * 100 ** tokens.count("%"), tokens, texts)
    return ("-" if is_signed and value < 0 and re.search("[1-9]", shown) else "") + shown.strip()


@lru_cache
def _sections(code: str) -> list[Section]:
    parts: list[list[str]] = [[]]
    for token in TOKEN.findall(code or GENERAL):
        if token == ";":
            parts.append([])
        else:
            parts[-1].append(token)
    # A last section with an at sign is for texts.
    parts = parts[:-1] if len(parts) > 1 and "@" in parts[-1] else parts
    return [
        Section(
            [" " if token == r"\ " else token for token in part],
            [_text(token) for token in part],
            next(filter(None, map(CONDITION.fullmatch, part)), None),
        )
        for part in parts
    ]


def _text(token: str) -> str:
    """Colours, conditions and padding show nothing."""
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token[0] in "[_*":
        return ""
    return token[1:] if token[0] == "\\" else token.strip('"')


def _section_for(value: Decimal, sections: list[Section]) -> tuple[Section, bool]:
    """The section for a positive, negative or zero value, and whether a minus sign goes before it."""
    if sections[0].condition:
        for section in sections:
            if not (test := section.condition) or COMPARISONS[test[1]](value, Decimal(test[2])):
                return section, True
        return _sections(GENERAL)[0], True
    index = 1 if value < 0 else 2 if value == 0 else 0
    return (sections[index], False) if 0 < index < len(sections) else (sections[0], True)


def _fraction(value: Decimal, denominator: str, *, is_mixed: bool) -> str:
    if denominator.isdigit():
        below = int(denominator)
        above = round(value * below)
    else:
        above, below = Fraction(value).limit_denominator(10 ** len(denominator) - 1).as_integer_ratio()
    whole, above = divmod(above, below) if is_mixed else (0, above)
    return f"{whole or ''} {above}/{below}" if above else str(whole)


def _digits(value: Decimal, tokens: list[str], texts: list[str]) -> str:
    """Fills the places outwards from the decimal point. The first takes whatever digits are left."""
    places = [index for index, token in enumerate(tokens) if token in PLACES]
    if not places:
        return "".join(texts)
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = [index for index in places if index < point], [index for index in places if index > point]
    commas = [index for index, token in enumerate(tokens) if token == "," and index > places[0]]
    shown = ["" if index in commas else text for index, text in enumerate(texts)]
    value /= 1000 ** sum(index > places[-1] for index in commas)

    with localcontext(rounding=ROUND_HALF_UP):
        for index, token in enumerate(tokens):
            if token[:2].lower() in ("e+", "e-"):
                power = Decimal(f"{value:.{len(after)}e}").adjusted() if value else 0
                power -= power % max(len(before), 1)
                value = value.scaleb(-power)
                sign = "-" if power < 0 else token[1].strip("-")
                shown[index] = f"{token[0]}{sign}{abs(power):0{len(token) - 2}}"
        whole, _point, decimals = f"{value:.{len(after)}f}".partition(".")

    whole = whole.lstrip("0").zfill(sum(tokens[index] == "0" for index in before))
    if any(index < places[-1] for index in commas):
        digits = re.findall(r"\d,?", re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", whole))
    else:
        digits = list(whole)
    for index in reversed(before):
        shown[index] = digits.pop() if digits else ""
    first = min(places[0], point)
    shown[first] = "".join(digits) + shown[first]
    for position, index in enumerate(after):
        is_needed = tokens[index] == "0" or decimals[position:].strip("0")
        shown[index] = decimals[position] if is_needed else ""
    return "".join(shown)
