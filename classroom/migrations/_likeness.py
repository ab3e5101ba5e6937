"""A copy of `classroom.likeness` as migration 0004 needs it. Like a migration, it never changes."""

import re
from collections.abc import Callable
from difflib import SequenceMatcher

from django.utils.html import strip_tags

# One text, in each language.
Texts = tuple[str, ...]

# In a shorter word one letter makes another word: CRI, CNI and CSI.
SHORTEST_MISTYPED_WORD = 4
# The share of its characters that a text must keep, where the other language vouches for it.
LEAST_KEPT = 0.6

_NEGATION = re.compile(
    r"\b(?:not|no|never|cannot|except|false|incorrect|least)\b|n['\u2019]t\b|ない|ません|以外|誤|不適切",
    re.IGNORECASE,
)
# A word such as "is", or a Japanese particle.
_SMALL_WORD = re.compile(r"[a-z]{1,3}|[ぁ-ん]{1,2}")


def is_same_in_one_language(one: Texts, other: Texts) -> bool:
    return _is_vouched_for(one, other, str.__eq__)


def is_touched_up(one: Texts, other: Texts) -> bool:
    """Whether they differ only in markup, an article, a full stop, a gloss in brackets, or typing slips."""
    return _is_vouched_for(one, other, _has_same_words)


def is_negated(one: Texts, other: Texts) -> bool:
    return any(len(_NEGATION.findall(old)) != len(_NEGATION.findall(new)) for old, new in _edits(one, other))


def is_rewritten(one: Texts, other: Texts) -> bool:
    """Whether words were replaced, and not just added, dropped or spelt better."""
    return any(_replaces_words(old, new) for old, new in _edits(one, other))


def _edits(one: Texts, other: Texts) -> list[tuple[str, str]]:
    """Leaves out a translation that took the place of the other language's text."""
    pairs = zip(one, other, strict=True)
    return [(old, new) for old, new in pairs if old != new and _is_japanese(old) == _is_japanese(new)]


def _is_japanese(text: str) -> bool:
    return bool(re.search("[ぁ-ヶ一-龯]", text))


def _is_vouched_for(one: Texts, other: Texts, is_same: Callable[[str, str], bool]) -> bool:
    """An author may replace an option in one language and forget the other."""
    return any(map(is_same, one, other)) and all(
        _has_same_words(old, new) or SequenceMatcher(None, old, new).ratio() >= LEAST_KEPT
        for old, new in _edits(one, other)
    )


def _replaces_words(one: str, other: str) -> bool:
    ones, others = (re.findall(r"[A-Za-z]+|\d+|\w", strip_tags(text)) for text in (one, other))
    edits = SequenceMatcher(None, ones, others).get_opcodes()
    return not all(_is_mended(ones[a:b], others[c:d]) for tag, a, b, c, d in edits if tag == "replace")


def _is_mended(ones: list[str], others: list[str]) -> bool:
    """A space may have moved, or a word been added next to the slip."""
    fewer, more = sorted((ones, others), key=len)
    old, new = "".join(fewer), "".join(more)
    is_small = bool(_SMALL_WORD.fullmatch(old) and _SMALL_WORD.fullmatch(new))
    return is_small or any(_is_same_word(old, each) for each in (new, more[0], more[-1]))


def _has_same_words(one: str, other: str) -> bool:
    if ("(" in one) != ("(" in other):
        one, other = (re.sub(r"\s\([^()]*\)", "", text) for text in (one, other))
    ones, others = (
        re.sub(r"^(?:the|an?)\s|[.。]$", "", strip_tags(text), flags=re.IGNORECASE).split()
        for text in (one, other)
    )
    return len(ones) == len(others) > 0 and all(map(_is_same_word, ones, others))


def _is_same_word(one: str, other: str) -> bool:
    if one == other or not re.fullmatch("[A-Za-z]+", one + other):
        return one == other
    one, other = one.lower(), other.lower()
    if max(len(one), len(other)) < SHORTEST_MISTYPED_WORD:
        return one == other
    while one and other and one[0] == other[0]:
        one, other = one[1:], other[1:]
    while one and other and one[-1] == other[-1]:
        one, other = one[:-1], other[:-1]
    # What is left is a letter that was added, dropped or replaced, or two that changed places.
    return max(len(one), len(other)) <= 1 or (len(one) == 2 and one == other[::-1])
