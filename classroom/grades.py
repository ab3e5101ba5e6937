"""Each student's grade on each assignment, in a number of queries that does not grow."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from statistics import fmean

from django.db.models import F, QuerySet

from classroom.models import Assignment, LabResult, Paper
from lessons.models import LessonProgress
from study.models import Sitting

# None is for a paper on which every question was voided.
Scores = dict[int, dict[int, float | None]]
# A user, a competency, the points won and the points possible.
Tally = tuple[int, int | None, float, int]


def mean(scores: Iterable[float | None]) -> float | None:
    known = [score for score in scores if score is not None]
    return fmean(known) if known else None


def scores_of(assignments: Sequence[Assignment], user_ids: Sequence[int], *, now: datetime) -> Scores:
    """By assignment and user: the best paper, the best check in time, or 1 for a lesson completed in time."""
    scores: Scores = {assignment.pk: {} for assignment in assignments}
    handed_in = _handed_in(assignments, user_ids, now)
    checks = LabResult.objects.filter(assignment__in=assignments, user__in=user_ids)
    for assignment_id, user_id, score in [
        *handed_in.values_list("assignment", "attempt__user", "score"),
        *checks.values_list("assignment", "user", "score"),
    ]:
        scores[assignment_id][user_id] = score

    lessons = [assignment for assignment in assignments if assignment.lesson_id]
    progress = LessonProgress.objects.filter(
        lesson__in=[each.lesson_id for each in lessons], user__in=user_ids
    )
    completions = progress.exclude(completed_at=None).values_list("lesson", "user", "completed_at")
    completed_at: dict[tuple[int | None, int], datetime | None] = {
        (lesson_id, user_id): moment for lesson_id, user_id, moment in completions
    }
    for assignment in lessons:
        for user_id in user_ids:
            moment = completed_at.get((assignment.lesson_id, user_id))
            if moment and not assignment.terms_for(user_id).is_over(moment):
                scores[assignment.pk][user_id] = 1.0
    return scores


def tallies_of(
    assignments: Sequence[Assignment], user_ids: Sequence[int], *, now: datetime
) -> Iterator[Tally]:
    """The questions of each best paper, and each lab that was checked, which weighs as one question."""
    rows = _handed_in(assignments, user_ids, now).values_list("assignment", "attempt__user", "tallies")
    best = {(assignment_id, user_id): tallies for assignment_id, user_id, tallies in rows}
    for (_assignment_id, user_id), tallies in best.items():
        for competency_id, points, possible in tallies:
            yield user_id, competency_id, points, possible

    checks = LabResult.objects.filter(assignment__in=assignments, user__in=user_ids)
    for user_id, competency_id, score in checks.values_list("user", "assignment__lab__competency", "score"):
        yield user_id, competency_id, score, 1


def _handed_in(assignments: Sequence[Assignment], user_ids: Sequence[int], now: datetime) -> QuerySet[Paper]:
    """Those whose time ran out too. The best come last, and of equal ones the earliest."""
    papers = Paper.objects.filter(assignment__in=assignments, attempt__user__in=user_ids)
    unfinished = papers.filter(attempt__finished_at=None)
    Sitting.objects.filter(pk__in=unfinished.values("pk")).finish_overdue(now=now)
    return papers.exclude(attempt__finished_at=None).order_by(F("score").asc(nulls_first=True), "-number")
