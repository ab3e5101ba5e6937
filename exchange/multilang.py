"""Moodle's two ways to give one text in several languages."""

import re
from functools import partial

from django.utils.translation import gettext as _

from content.languages import LANGUAGES
from exchange.records import Record

# Each gives the language, and the text in it. A version may hold spans of its own, one deep.
SPAN = (
    r"""<span(?=[^<>]{0,200}multilang)[^<>]{0,200}?\slang=["']?([\w-]+)[^<>]*+>"""
    r"((?>(?:[^<]++|<(?!/?span)|<span[^<>]*+>(?>(?:[^<]++|<(?!/?span))*)</span>)*))</span>"
)
MLANG = r"\{mlang\s++([\w-]++)[\w, -]*+\}((?>(?:[^{]++|\{(?!mlang))*))\{mlang\}"


def in_one_language(record: Record, text: str) -> str:
    """Keeps the version in the record's language, or else in one of ours, or else the first."""
    for version in (SPAN, MLANG):
        text = re.sub(rf"{version}(?:\s*+{version})*", partial(_choose, record, version), text)
    return text


def _choose(record: Record, version: str, run: re.Match[str]) -> str:
    texts: dict[str, str] = {}
    for language, text in re.findall(version, run[0]):
        code = language[:2].lower()
        texts[code] = f"{texts[code]} {text}" if code in texts else text
    language = next(each for each in (record.language, *LANGUAGES, *texts) if each in texts)
    if len(texts) > 1:
        record.note(_("It is written in several languages, and only “%s” was read.") % language)
    return texts[language]
