"""Carries a key from one wording of a question to another, by what the options say and never by position."""

import re
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from typing import Any

from django.utils.html import escape, format_html, strip_tags

from lessons.languages import LANGUAGES
from lessons.models.content import digest_of
from quizzes.kinds import Kind
from quizzes.models import Revision

# One text, in each language.
Texts = tuple[str, ...]

# In a shorter word one letter makes another word: CRI, CNI and CSI.
SHORTEST_MISTYPED_WORD = 4


def with_key(revision: Revision, key: list[Any], reason: str) -> dict[str, Any]:
    """The fields of a revision that has another key. The explanations argue for the old one, so they go."""
    content = deepcopy(revision.content)
    for version in _versions(content):
        version["why"] = format_html("<p>{}</p>", reason)
        for option in version["options"]:
            option["why"] = ""
        if revision.kind == Kind.SHORT:
            leading = {option["spellings"][0] for option in version["options"]}
            version["options"] += [
                {"text": escape(spelling), "why": "", "spellings": [spelling]}
                for spelling in key
                if spelling not in leading
            ]
    fields = {"kind": revision.kind, "key": key, "content": content}
    return fields | {"digest": digest_of(fields)}


def reads_the_same(one: Revision, other: Revision) -> bool:
    """Whether a student could not tell them apart before answering."""

    def shown(revision: Revision) -> list[Any]:
        options = [] if revision.kind == Kind.SHORT else [_texts(revision, "text"), _texts(revision, "match")]
        return [revision.kind, [version["prompt"] for version in _versions(revision.content)], options]

    return shown(one) == shown(other)


def carry_key(source: Revision, target: Revision) -> list[Any] | None:
    """The key of `source`, as a key of `target`. None if that would take a guess."""
    if source.kind != target.kind:
        return None
    if source.kind == Kind.SHORT or reads_the_same(source, target):
        return list(source.key)
    if source.kind == Kind.MATCH:
        return _carry_matches(source, target)

    theirs, ours = _texts(source, "text"), _texts(target, "text")
    places = _counterparts(theirs, ours)
    key = [places[index] for index in source.key if index in places]
    if source.kind == Kind.ORDER:
        return key if len(key) == len(ours) else None

    # An option that was added keeps its author's verdict. But it may be one that was dropped, reworded.
    dropped, added = set(range(len(theirs))) - set(places), set(range(len(ours))) - set(places.values())
    verdicts = {index in source.key for index in dropped} | {index in target.key for index in added}
    if dropped and added and len(verdicts) > 1:
        return None
    return sorted({*key, *added.intersection(target.key)}) or None


def _carry_matches(source: Revision, target: Revision) -> list[int] | None:
    theirs, ours = ([texts for texts in _texts(each, "text") if any(texts)] for each in (source, target))
    rows = _counterparts(theirs, ours)
    if len(rows) < min(len(theirs), len(ours)):
        return None
    their_matches, our_matches = _texts(source, "match"), _texts(target, "match")
    their_menu, our_menu = list(dict.fromkeys(their_matches)), list(dict.fromkeys(our_matches))
    same = {their_menu[one]: our_menu[other] for one, other in _counterparts(their_menu, our_menu).items()}
    key = list(target.key)
    for their_row, our_row in rows.items():
        if (match := same.get(their_matches[source.key[their_row]])) is None:
            return None
        key[our_row] = our_matches.index(match)
    return key


def _counterparts(theirs: Sequence[Texts], ours: Sequence[Texts]) -> dict[int, int]:
    """Pairs the positions of texts that say the same, from the surest sign down. A tie pairs nothing."""
    signs: list[Callable[[Texts, Texts], bool]] = [
        lambda one, other: one == other,
        lambda one, other: any(map(str.__eq__, one, other)),
        lambda one, other: any(map(_is_touched_up, one, other)),
    ]
    places: dict[int, int] = {}
    for is_same in signs:
        pairs = [
            (one, other)
            for one in set(range(len(theirs))) - set(places)
            for other in set(range(len(ours))) - set(places.values())
            if is_same(theirs[one], ours[other])
        ]
        ones, others = [one for one, _other in pairs], [other for _one, other in pairs]
        places |= {one: other for one, other in pairs if ones.count(one) == others.count(other) == 1}
    return places


def _is_touched_up(one: str, other: str) -> bool:
    """Whether they differ only in markup, an article, a full stop, a gloss in brackets, or typing slips."""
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


def _texts(revision: Revision, name: str) -> list[Texts]:
    options = zip(*(version["options"] for version in _versions(revision.content)), strict=True)
    return [tuple(option.get(name, "") for option in each) for each in options]


def _versions(content: dict[str, Any]) -> Iterable[dict[str, Any]]:
    """One for each language, the other standing in for any that is missing."""
    written = [content[language] for language in LANGUAGES if language in content]
    return [content.get(language, written[0]) for language in LANGUAGES]
