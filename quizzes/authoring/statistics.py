"""How learners fared with questions. Only first attempts count: later ones have seen the key."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Avg, Count

from quizzes.models import Answer, Question
from quizzes.percentages import percent_of
from quizzes.question_types.display import Share
from quizzes.revisions import current_revisions
from quizzes.tally import Tally


@dataclass(frozen=True)
class FirstAttempts:
    count: int
    percent_right: int


def first_attempts_of(questions: Iterable[Question]) -> dict[int, FirstAttempts]:
    answers = Answer.objects.filter(
        question__in=[question.pk for question in questions], is_first_attempt=True
    )
    rows = answers.values_list("question").annotate(Count("score"), Avg("score"))
    return {question: FirstAttempts(count, percent_of(mean)) for question, count, mean in rows if count}


def shares_of(question: Question) -> list[tuple[Share, int]]:
    """What was answered to the present wording, each with its percentage."""
    (revision,) = current_revisions([question])
    answers = revision.answers.filter(is_first_attempt=True, response__isnull=False)
    tally = Tally(revision, list(answers.values_list("response").annotate(Count("pk"))))
    total = tally.total
    return [(share, percent_of(share.count, total)) for share in tally.shares()] if total else []
