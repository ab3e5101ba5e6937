"""Matches a roster's entries to the class's current and former students."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from operator import attrgetter
from typing import NamedTuple, Self

from django.utils.text import slugify

from classroom.models import FormerMember, Member
from classroom.roster import Entry
from quizzes.folding import fold_answer

Student = Member | FormerMember
USERNAME_LENGTH = 40


def preferred_username(entry: Entry) -> str:
    candidates = (entry.username, entry.number, entry.email.partition("@")[0], slugify(entry.name))
    stems = (re.sub(r"[^a-z0-9.@+_-]", "", candidate.lower()).strip("-") for candidate in candidates)
    return next(filter(None, stems), "")[:USERNAME_LENGTH]


class _Identity(NamedTuple):
    name: str
    number: str
    username: str
    # An entry's generated username, or the username of a former student whose name was not kept.
    handle: str | None = None

    @classmethod
    def of(cls, person: Entry | Student) -> Self:
        name = fold_answer(person.name)
        if isinstance(person, Entry):
            return cls(name, person.number, person.username.lower(), preferred_username(person))
        username, is_nameless = (
            person.user.username.lower(),
            isinstance(person, FormerMember) and person.is_nameless,
        )
        return cls(name, person.number, username, username if is_nameless else None)


_Key = Callable[[_Identity], Hashable]
# Pairs of keys, one from the entry and one from the student, that must be equal.
_MATCH_RULES: list[tuple[_Key, _Key]] = [
    (attrgetter("name", "number"), attrgetter("name", "number")),
    # The name or the number has been corrected, on one side.
    (attrgetter("username", "number"), attrgetter("username", "number")),
    (attrgetter("username", "name"), attrgetter("username", "name")),
    # One side has no number, as with someone who joined by code.
    (lambda entry: (entry.name, ""), attrgetter("name", "number")),
    (attrgetter("name", "number"), lambda student: (student.name, "")),
    (attrgetter("handle"), attrgetter("handle")),
]


def match_students(entries: dict[int, Entry], known: Sequence[Student]) -> dict[int, Student]:
    """The student for each entry, trying the most reliable rule first. Each student matches once."""
    theirs, ours = (
        {index: _Identity.of(entry) for index, entry in entries.items()},
        list(map(_Identity.of, known)),
    )
    found: dict[int, int] = {}
    for of_entry, of_student in _MATCH_RULES:
        alike = defaultdict(list)
        for place in sorted(set(range(len(known))) - set(found.values())):
            alike[of_student(ours[place])].append(place)
        for index, identity in theirs.items():
            if index not in found and (places := alike.get(of_entry(identity))):
                found[index] = places.pop(0)
    return {index: known[place] for index, place in found.items()}
