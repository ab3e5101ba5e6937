"""How far a learner gets through their mock exams."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Count, Max, Q

from content.models import Reader
from quizzes.models import Attempt, Mode

# An exam with a smaller share answered was abandoned, so its blanks are ignored.
MIN_SHARE_ANSWERED = 0.25


@dataclass(frozen=True)
class FinishedExam:
    attempt: int
    finished_at: datetime
    # The share of the paper up to its last answer. Blanks before that were skipped, and the rest not reached.
    reach: float


def finished_exams(learner: Reader) -> list[FinishedExam]:
    """The oldest first."""
    is_answered = Q(answers__answered_at__isnull=False)
    exams = Attempt.objects.filter(user=learner.pk, mode=Mode.EXAM, finished_at__isnull=False)
    rows = exams.order_by("finished_at").values_list("pk", "finished_at")
    counted = rows.annotate(
        size=Count("answers"),
        answered=Count("answers", filter=is_answered),
        last=Max("answers__position", filter=is_answered),
    )
    return [
        FinishedExam(pk, finished_at, last / size)
        for pk, finished_at, size, answered, last in counted
        if last and answered >= MIN_SHARE_ANSWERED * size
    ]
