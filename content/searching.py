"""Folds stored text and typed queries to one form, so that plain substring matching finds what was meant."""

import re
import unicodedata
from collections.abc import Iterable

LATIN_WORD = r"[0-9A-Za-z\u00c0-\u024f]+"
HIRAGANA, KATAKANA, KANJI = r"[ぁ-ゖ][ぁ-ゖー]*", r"[ァ-ヺー]+", r"[々\u3400-\u9fff]"
RUN = re.compile(f"{LATIN_WORD}|{HIRAGANA}|{KATAKANA}|{KANJI}+")
# Kanji go in pairs, as most words do, so that 名前解決 finds 名前を解決.
TERM = re.compile(f"{LATIN_WORD}|{HIRAGANA}|{KATAKANA}|{KANJI}{{1,2}}")
WORD = re.compile(rf"({LATIN_WORD})|[ぁ-ゖァ-ヺー々\u3400-\u9fff]+")
INNER_WORD = re.compile(r"(?<=[a-z])(?=[A-Z][a-z]{2})")
LINK_TARGET = re.compile(r"\]\([^()\s]*\)")
# Hiragana finds katakana while it is still being typed, and クラスター is also spelt クラスタ.
FOLD_KANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)} | {ord("ー"): None}
MAX_TERMS = 8


def index_text(text: str) -> str:
    """Each Latin word follows a space, so `cri` finds CRI-O but not "describe"."""
    text = LINK_TARGET.sub(" ", unicodedata.normalize("NFKC", text))
    words = [match[0] for match in WORD.finditer(text)]
    # "volume" should find PersistentVolumeClaim.
    inner_words = [text[match.end() : match.end() + 30].split()[0] for match in INNER_WORD.finditer(text)]
    return _fold(" " + " ".join(words + inner_words))


def index_names(names: Iterable[str]) -> str:
    """Each name between bars, so that a whole name can be told from a part of one."""
    return "".join(f"|{compact(name)}|" for name in names if compact(name))


def compact(name: str) -> str:
    """A name without its spaces and punctuation: "config map" is ConfigMap."""
    return _fold("".join(RUN.findall(unicodedata.normalize("NFKC", name))))


def query_words(query: str) -> list[str]:
    """Japanese is cut where its script changes, and particles dropped."""
    runs = RUN.findall(unicodedata.normalize("NFKC", query))
    return [run for run in runs if not re.fullmatch(HIRAGANA, run)] or runs


def search_terms(query: str) -> list[str]:
    """The terms that must all be found."""
    words = TERM.findall(" ".join(query_words(query)))
    terms = [_fold(f" {word}" if re.fullmatch(LATIN_WORD, word) else word) for word in words]
    return [term for term in dict.fromkeys(terms) if term][:MAX_TERMS]


def _fold(text: str) -> str:
    return text.casefold().translate(FOLD_KANA)
