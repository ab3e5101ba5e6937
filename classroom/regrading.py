"""Correcting a key, or voiding a question, for everyone in one assignment."""

from copy import deepcopy
from typing import Any

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.html import escape, format_html

from classroom.models import Action, Assignment, Correction
from lessons.models.content import digest_of
from quizzes.kinds import Kind
from quizzes.models import Answer, Revision
from study.marking import mark


def answers_in(assignment: Assignment) -> QuerySet[Answer]:
    return Answer.objects.filter(attempt__paper__assignment=assignment)


def with_key(revision: Revision, key: list[Any], reason: str) -> Revision:
    """The question with another key. Its explanations argue for the old one, so `reason` replaces them."""
    content = deepcopy(revision.content)
    for version in content.values():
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
    same = Revision.objects.filter(question=revision.question_id, digest=digest_of(fields))
    return same.first() or Revision.objects.create(
        question_id=revision.question_id, digest=digest_of(fields), **fields
    )


@transaction.atomic
def regrade(correction: Correction) -> None:
    """Apply the correction to every paper, handed in or not, and record it."""
    assignment = Assignment.objects.select_for_update().get(pk=correction.assignment_id)
    before = dict(assignment.papers.values_list("pk", "score"))
    _apply(correction, answers_in(assignment))
    assignment.papers.all().add_up()
    after = assignment.papers.values_list("pk", "score")
    correction.papers_changed = sum(before[paper] != score for paper, score in after)
    correction.save()


def apply_corrections(assignment: Assignment, answers: QuerySet[Answer]) -> None:
    """For a paper that was started after they were made."""
    for correction in assignment.corrections.select_related("revision", "replacement"):
        _apply(correction, answers)


def voided_questions(assignment: Assignment) -> list[int]:
    voidings = assignment.corrections.exclude(action=Action.CORRECT)
    latest = dict(voidings.values_list("revision__question", "action"))
    return [question for question, action in latest.items() if question and action == Action.VOID]


def _apply(correction: Correction, answers: QuerySet[Answer]) -> None:
    revision, replacement = correction.revision, correction.replacement
    if replacement is None:
        answers.filter(_every_wording(revision)).update(is_void=correction.action == Action.VOID)
        return
    answers.filter(revision=revision).update(revision=replacement)
    given = answers.filter(revision=replacement, answered_at__isnull=False)
    given.update(score=None)
    mark(given)


def _every_wording(revision: Revision) -> Q:
    """The answers to this question or this family of drills. A deleted question is known by one wording."""
    if revision.question_id:
        return Q(question=revision.question_id)
    if family := revision.drill_family:
        return Q(question=None, revision__content__drill__family=family)
    return Q(revision=revision)
