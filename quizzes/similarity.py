"""Whether an edit left a text saying the same. Where that is in doubt, the answer is no."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

from django.conf import settings
from django.utils.html import strip_tags

# One text, in each language.
Texts = tuple[str, ...]

# In a shorter word another letter makes another name, even one that the course lacks: runc and runv.
SHORTEST_MISTYPED_WORD = 6
# The share of its characters that a text must keep, where the other language vouches for it.
LEAST_KEPT = 0.6

_NEGATION = re.compile(
    r"\b(?:not|no|never|cannot|except|false|incorrect|least)\b|n['\u2019]t\b|ない|ません|以外|誤|不適切",
    re.IGNORECASE,
)
# Words that only grammar chooses between, and Japanese particles.
_SMALL_WORD = re.compile(r"an?|the|is|are|be|do|does|has|have|its?|[ぁ-ん]{1,2}")
# A number stays with its unit or its version. Japanese goes by characters.
_WORD = re.compile(r"[A-Za-z\d]+(?:\.\d+)*|\w")


def is_same_in_one_language(one: Texts, other: Texts) -> bool:
    return _is_same_and_not_replaced(one, other, str.__eq__)


def is_touched_up(one: Texts, other: Texts) -> bool:
    """Whether they differ only in markup, an article, a full stop, a gloss in brackets, or typing slips."""
    return _is_same_and_not_replaced(one, other, _has_same_words)


def is_negated(one: Texts, other: Texts) -> bool:
    return any(_negates(old, new) for old, new in _edits(one, other))


def is_rewritten(one: Texts, other: Texts) -> bool:
    """Whether words were replaced, and not just added, dropped or spelt better."""
    return any(_replaces_words(old, new) for old, new in _edits(one, other))


def counterparts(theirs: Sequence[Texts], ours: Sequence[Texts]) -> dict[int, int]:
    """Pairs the positions of texts that say the same, from the surest sign down. A tie pairs nothing."""
    places: dict[int, int] = {}
    for is_same in (tuple.__eq__, is_same_in_one_language, is_touched_up):
        pairs = [
            (one, other)
            for one in set(range(len(theirs))) - set(places)
            for other in set(range(len(ours))) - set(places.values())
            if is_same(theirs[one], ours[other])
        ]
        ones, others = [one for one, _other in pairs], [other for _one, other in pairs]
        places |= {one: other for one, other in pairs if ones.count(one) == others.count(other) == 1}
    return places


def _edits(one: Texts, other: Texts) -> list[tuple[str, str]]:
    """Leaves out a translation that took the place of the other language's text."""
    pairs = zip(one, other, strict=True)
    return [(old, new) for old, new in pairs if old != new and _is_japanese(old) == _is_japanese(new)]


def _is_japanese(text: str) -> bool:
    return bool(re.search("[ぁ-ヶ一-龯]", text))


def _is_same_and_not_replaced(one: Texts, other: Texts, is_same: Callable[[str, str], bool]) -> bool:
    """An author may replace an option in one language and forget the other."""
    return any(map(is_same, one, other)) and all(
        _has_same_words(old, new) or _is_rephrased(old, new) for old, new in _edits(one, other)
    )


def _is_rephrased(one: str, other: str) -> bool:
    """A few words were added or dropped, none of them a number or a "not"."""
    return (
        SequenceMatcher(None, one, other).ratio() >= LEAST_KEPT
        and re.findall(r"\d+", one) == re.findall(r"\d+", other)
        and not (_negates(one, other) or _replaces_words(one, other))
    )


def _negates(one: str, other: str) -> bool:
    return len(_NEGATION.findall(one)) != len(_NEGATION.findall(other))


def _replaces_words(one: str, other: str) -> bool:
    ones, others = (_WORD.findall(strip_tags(text)) for text in (one, other))
    edits = SequenceMatcher(None, ones, others).get_opcodes()
    return not all(_is_typo_fix(ones[a:b], others[c:d]) for tag, a, b, c, d in edits if tag == "replace")


def _is_typo_fix(ones: list[str], others: list[str]) -> bool:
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
    # A slip leaves something that is no word. Two words are two things, however alike: runc and runsc.
    return one == other or (
        _is_one_slip_apart(one, other) and len({one, other} & _words_in(settings.COURSE_DIR)) == 1
    )


def _is_one_slip_apart(one: str, other: str) -> bool:
    """A letter was added, dropped or replaced, or two changed places. Not the first: sync and async."""
    if one[0] != other[0]:
        return False
    shorter, longer = sorted((one, other), key=len)
    at = next((at for at, letter in enumerate(shorter) if letter != longer[at]), len(shorter))
    if len(shorter) < len(longer):
        return len(shorter) > 2 and shorter[at:] == longer[at + 1 :]
    is_swapped = one[at : at + 2] == other[at : at + 2][::-1] and one[at + 2 :] == other[at + 2 :]
    return is_swapped or (len(one) >= SHORTEST_MISTYPED_WORD and one[at + 1 :] == other[at + 1 :])


@cache
def _words_in(course: Path) -> frozenset[str]:
    """The bundled course is the dictionary: no other has the field's names, and no author's typo joins it."""
    files = (path for path in course.rglob("*") if path.suffix in (".md", ".yaml"))
    words = {word for path in files for word in re.findall(rb"[a-z]+", path.read_bytes().lower())}
    return frozenset(word.decode() for word in words)
