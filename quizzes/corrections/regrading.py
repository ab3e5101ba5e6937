"""Correcting a key, or voiding a question, in every wording in which it was or will be asked."""

from collections.abc import Iterable, Sequence
from copy import deepcopy
from typing import Any

from django.db.models import QuerySet
from django.utils.html import format_html

from content.models.base import digest_of
from quizzes.marking import mark
from quizzes.models import AbstractCorrection, Action, Answer, Revision
from quizzes.question_types.wording import asks_the_same, versions


def wordings_in(answers: QuerySet[Answer]) -> list[Revision]:
    return list(Revision.objects.filter(pk__in=answers.values("revision")).order_by("pk"))


def subject_of(revision: Revision) -> tuple[str, int | str]:
    """What a correction applies to: the revision's question, or its family of drills."""
    if revision.question_id:
        return "question", revision.question_id
    if family := revision.drill_family:
        return "family", family
    return "revision", revision.pk


def rekeyed(revision: Revision, key: list[Any], reason: str) -> Revision:
    """The stored revision that differs from this one in its key, and explains it with `reason`."""
    fields = _with_key(revision, key, reason)
    same = Revision.objects.filter(question=revision.question_id, digest=fields["digest"])
    return same.first() or Revision.objects.create(question_id=revision.question_id, **fields)


def apply(corrections: Sequence[AbstractCorrection], answers: QuerySet[Answer]) -> None:
    """Inside a transaction, regrade the answers by these corrections, which are given oldest first."""
    for wording in wordings_in(answers) if corrections else ():
        own = answers.filter(revision=wording)
        if voidings := [
            each for each in _corrections_for(wording, corrections) if each.action != Action.CORRECT
        ]:
            # A drill whose right answer was not among its options has no key, and never counts.
            own.update(is_void=voidings[-1].action == Action.VOID or not wording.key)
        if (replacement := corrected(wording, corrections)) != wording:
            own.update(revision=replacement)
            marked = answers.filter(revision=replacement, response__isnull=False, score__isnull=False)
            marked.update(score=0)
            mark(marked)


def corrected(wording: Revision, corrections: Sequence[AbstractCorrection]) -> Revision:
    """This wording with the key that it has after all the corrections."""
    for correction in _corrections_for(wording, corrections):
        if correction.replacement and correction.revision_id == wording.pk:
            wording = correction.replacement
        elif (key := _key_for(wording, correction)) and key != wording.key:
            wording = rekeyed(wording, key, correction.reason)
    return wording


def reaches(correction: AbstractCorrection, wording: Revision) -> bool:
    """Whether the corrected key can be given to this wording of its question."""
    return _key_for(wording, correction) is not None


def unreached(wordings: Iterable[Revision], corrections: Sequence[AbstractCorrection]) -> list[Revision]:
    """The wordings that differ too much to take the corrected key, and have no correction of their own."""
    left = []
    for wording in wordings:
        keys = [each for each in _corrections_for(wording, corrections) if each.replacement]
        general = [each for each in keys if not each.is_for_one_wording]
        has_own = any(wording.type.reads_the_same(each.revision, wording) for each in keys)
        if general and not has_own and not reaches(general[-1], wording):
            left.append(wording)
    return left


def voided_questions(corrections: Sequence[AbstractCorrection]) -> list[int]:
    latest = {each.revision.question_id: each.action for each in corrections if each.action != Action.CORRECT}
    return [question for question, action in latest.items() if question and action == Action.VOID]


def _with_key(revision: Revision, key: list[Any], reason: str) -> dict[str, Any]:
    """The fields of a revision that has another key. `reason` replaces the old key's explanations."""
    content = deepcopy(revision.content)
    for version in versions(content):
        version["why"] = format_html("<p>{}</p>", reason)
        for option in version["options"]:
            option["why"] = ""
    fields = {"kind": revision.kind, "key": key, "content": content}
    return fields | {"digest": digest_of(fields)}


def _corrections_for(
    wording: Revision, corrections: Sequence[AbstractCorrection]
) -> list[AbstractCorrection]:
    return [each for each in corrections if subject_of(each.revision) == subject_of(wording)]


def _key_for(wording: Revision, correction: AbstractCorrection) -> list[Any] | None:
    source = correction.replacement
    if source is None or (correction.is_for_one_wording and not source.type.reads_the_same(source, wording)):
        return None
    key = source.type.carry_key(source, wording)
    return key if key == wording.key or _instructor_saw(wording, correction) else None


def _instructor_saw(wording: Revision, correction: AbstractCorrection) -> bool:
    """A wording written after the correction may have been rewritten to fit the old key, so it keeps it."""
    return asks_the_same(correction.revision, wording) or any(
        asks_the_same(each, wording) for each in correction.wordings_met()
    )
