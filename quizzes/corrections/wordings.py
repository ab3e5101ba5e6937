"""Carries a key from one wording of a question to another, by what the options say and never by position."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Any

from django.utils.html import escape, format_html

from content.languages import LANGUAGES
from content.models.base import digest_of
from quizzes.kinds import Kind
from quizzes.models import Revision
from quizzes.similarity import Texts, is_negated, is_rewritten, is_same_in_one_language, is_touched_up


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
        return [revision.kind, _prompt(revision), options]

    return shown(one) == shown(other)


def asks_the_same(one: Revision, other: Revision) -> bool:
    return not is_rewritten(_prompt(one), _prompt(other))


def carry_key(source: Revision, target: Revision) -> list[Any] | None:
    """The key of `source`, as a key of `target`. None if that would take a guess."""
    if source.kind != target.kind or is_negated(_prompt(source), _prompt(target)):
        return None
    # Its options say nothing, so a statement that was rewritten may have either key.
    if source.kind == Kind.TRUE_FALSE and not asks_the_same(source, target):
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

    # The instructor did not rule on a right option that only the target has, and any option that only it
    # has may be a right one of the source, reworded.
    unpaired = set(range(len(ours))) - set(places.values())
    if unpaired.intersection(target.key) or (unpaired and len(key) < len(source.key)):
        return None
    return sorted(key) or None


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


def _prompt(revision: Revision) -> Texts:
    return tuple(version["prompt"] for version in _versions(revision.content))


def _texts(revision: Revision, name: str) -> list[Texts]:
    options = zip(*(version["options"] for version in _versions(revision.content)), strict=True)
    return [tuple(option.get(name, "") for option in each) for each in options]


def _versions(content: dict[str, Any]) -> Iterable[dict[str, Any]]:
    """One for each language, the other standing in for any that is missing."""
    written = [content[language] for language in LANGUAGES if language in content]
    return [content.get(language, written[0]) for language in LANGUAGES]
