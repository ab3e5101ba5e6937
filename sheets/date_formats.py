"""A workbook's number as the date or time that its format makes of it."""

import re
from datetime import datetime, timedelta

from django.utils import dateformat, translation
from openpyxl.utils.datetime import CALENDAR_MAC_1904, CALENDAR_WINDOWS_1900

# Year, month, day reads the same in every region.
ISO_DATE = "yyyy-mm-dd"
# Japanese eras and weekdays, and the reader's own long date.
REGIONAL = re.compile(r"g+|e+|a{3,}|\[\$-(?:f800|x-sysdate)\]", re.IGNORECASE)
DATE_PART = re.compile(rf"am/pm|a/p|y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]|{REGIONAL.pattern}", re.IGNORECASE)
# Django's format characters, by how many times Excel repeats its own.
CALENDAR = {"y": "yyY", "m": "nmMF", "d": "jdDl"}
SECONDS = {"h": 3600, "m": 60, "s": 1}


def shown_date(days: float, tokens: list[str], texts: list[str], *, is_1904: bool) -> str:
    if days < 0:
        raise ValueError(days)
    seconds = round(days * 24 * 3600)
    # Excel counts a 29 February in 1900.
    epoch = CALENDAR_MAC_1904 if is_1904 else CALENDAR_WINDOWS_1900 + timedelta(days=days < 60)
    moment: datetime = epoch + timedelta(seconds=seconds)
    if any(map(REGIONAL.fullmatch, tokens)):
        return moment.date().isoformat()

    parts = {index: token.lower() for index, token in enumerate(tokens) if DATE_PART.fullmatch(token)}
    units = ["", *(part.strip("[")[0] for part in parts.values()), ""]
    shown = list(texts)
    for (index, part), previous, unit, following in zip(
        parts.items(), units, units[1:], units[2:], strict=False
    ):
        is_minutes = part in ("m", "mm") and (previous == "h" or following == "s")
        if part.startswith("["):
            shown[index] = str(seconds // SECONDS[unit]).zfill(len(part) - 2)
        elif unit == "a":
            shown[index] = tokens[index].split("/")[moment.hour >= 12]
        elif unit in CALENDAR and not is_minutes:
            with translation.override(None):
                shown[index] = dateformat.format(moment, CALENDAR[unit][: len(part)][-1])
        else:
            hour = (moment.hour % 12 or 12) if "a" in units else moment.hour
            shown[index] = str({"h": hour, "m": moment.minute, "s": moment.second}[unit]).zfill(len(part))
    return "".join(shown)
