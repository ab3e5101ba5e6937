"""Renders questions into the revisions that learners answer."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import transaction

from content.catalogue import Catalogue
from content.markup.code import code_block
from content.markup.renderer import Renderer
from content.models.base import digest_of
from content.problems import Problem
from quizzes.models import Question, Revision


def current_revisions(questions: Iterable[Question]) -> list[Revision]:
    """The revision to ask for each question. Fetch them `with_revisions`; one that is missing is made now."""
    questions = list(questions)
    if changed := [question for question in questions if question.revision_id is None]:
        revisions = _revise(list(Question.objects.filter(pk__in=[question.pk for question in changed])))
        for question in changed:
            question.revision = revisions.get(question.pk)
    return [question.revision for question in questions if question.revision]


def revisions_of(question_ids: Sequence[int]) -> list[Revision]:
    """The revisions to ask, in the order given."""
    questions = Question.objects.with_revisions().in_bulk(question_ids)
    return current_revisions(questions[pk] for pk in question_ids if pk in questions)


def _revise(questions: Sequence[Question]) -> dict[int, Revision]:
    """Store a revision of each question, and return them by the question's id."""
    drafts = draft_revisions(questions, Catalogue.published())
    revisions = {}
    with transaction.atomic():
        # An edit that changes nothing that learners see, or that is undone, finds its revision already there.
        Revision.objects.bulk_create(drafts, ignore_conflicts=True)
        stored = Revision.objects.filter(question__in=questions, digest__in=[each.digest for each in drafts])
        by_wording = {(revision.question_id, revision.digest): revision for revision in stored}
        for question, draft in zip(questions, drafts, strict=True):
            revisions[question.pk] = by_wording[question.pk, draft.digest]
            unchanged = Question.objects.filter(pk=question.pk, updated_at=question.updated_at)
            unchanged.update(revision=revisions[question.pk])
    return revisions


def draft_revisions(questions: Sequence[Question], catalogue: Catalogue) -> list[Revision]:
    """Unsaved revisions. The questions may be unsaved too, as a generated one is."""
    revisions = []
    for question, rendering in zip(questions, catalogue.render(questions, render_question), strict=True):
        key = question.type.key_of(question.options)
        fields = {"kind": question.kind, "key": key, "content": rendering.versions}
        revisions.append(Revision(question_id=question.pk, digest=digest_of(fields), **fields))
    return revisions


def render_question(question: Question, renderer: Renderer) -> dict[str, Any]:
    code = code_block(question.code, question.syntax) if question.code else ""
    return {
        "prompt": renderer.block(question.prompt) + code,
        "options": [question.type.render_option(option, renderer) for option in question.options],
        "why": renderer.block(question.why),
        "source": question.source,
        # Absent unless it applies, since everything here is part of a revision's digest.
        **({"keeps_order": True} if question.keeps_order and question.type.can_keep_order else {}),
    }


def link_problems(questions: Sequence[Question], catalogue: Catalogue) -> list[list[Problem]]:
    """For each question, its links that lead nowhere in either language."""
    return [rendering.problems for rendering in catalogue.render(questions, render_question)]
