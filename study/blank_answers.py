"""Creates the blank answers for all the questions of an attempt at once."""

from collections.abc import Sequence
from random import Random

from content.models import Competency
from quizzes.drills import FAMILIES
from quizzes.models import Answer, Attempt, Question, Revision


def competencies_of(revisions: Sequence[Revision]) -> list[int | None]:
    """The id of the competency that each revision counts towards, a drill's too."""
    question_ids = [revision.question_id for revision in revisions if revision.question_id]
    questions = Question.objects.filter(pk__in=question_ids).order_by()
    of_question = dict(questions.values_list("pk", "competency"))
    by_slug = dict(Competency.objects.order_by().values_list("slug", "pk"))

    def competency_of(revision: Revision) -> int | None:
        if revision.question_id:
            return of_question.get(revision.question_id)
        family = FAMILIES.get(revision.drill_family)
        return by_slug.get(family.competency) if family else None

    return [competency_of(revision) for revision in revisions]


def create_blank_answers(attempt: Attempt, revisions: Sequence[Revision], random: Random) -> None:
    """Give the attempt a blank answer for each revision, numbered from 1, with its options shuffled."""
    posed = zip(revisions, competencies_of(revisions), strict=True)
    Answer.objects.bulk_create(
        Answer(
            attempt_id=attempt.pk,
            position=position,
            revision_id=revision.pk,
            user_id=attempt.user_id,
            question_id=revision.question_id,
            competency_id=competency_id,
            option_order=revision.shuffle(random),
        )
        for position, (revision, competency_id) in enumerate(posed, start=1)
    )
