"""Deals the questions of a quiz."""

from collections.abc import Collection
from random import Random

from django.db.models import QuerySet

from quizzes.drills import FAMILIES, drill_revision
from quizzes.models import Question, Quiz, QuizDraw, QuizQuestion, Revision
from quizzes.models.question import QuestionQuerySet
from quizzes.revisions import revisions_of


def deal(quiz: Quiz, random: Random, *, without: Collection[int] = ()) -> list[Revision]:
    """The fixed questions in order, then the draws, then new drills. No question comes twice.

    Drills run the simulator, so call this outside a transaction. `without` holds ids of questions.
    """
    fixed = quiz.fixed.filter(question__in=_usable_in(quiz)).exclude(question__in=without)
    chosen = list(fixed.values_list("question", flat=True))
    for draw in quiz.draws.all():
        pool = list(pool_of(draw).exclude(pk__in=[*chosen, *without]).values_list("pk", flat=True))
        chosen += random.sample(pool, min(draw.count, len(pool)))

    drills = [drill for drill in quiz.drills.all() if drill.family in FAMILIES]
    families = [FAMILIES[drill.family] for drill in drills for _number in range(drill.count)]
    return revisions_of(chosen) + [drill_revision(family, random.getrandbits(31)) for family in families]


def pool_of(draw: QuizDraw) -> QuestionQuerySet:
    questions = _own_questions(draw.quiz) if draw.is_from_own else Question.objects.published().for_practice()
    return questions.filter(competency=draw.competency_id)


def left_out_of(quiz: Quiz) -> QuerySet[QuizQuestion]:
    """The rows whose questions are drafts, or another instructor's private ones."""
    return quiz.fixed.exclude(question__in=_usable_in(quiz))


def _usable_in(quiz: Quiz) -> QuestionQuerySet:
    return Question.objects.published() | _own_questions(quiz)


def _own_questions(quiz: Quiz) -> QuestionQuerySet:
    return Question.objects.filter(owner=quiz.owner_id, owner__isnull=False, is_draft=False)
