"""Each student's grade on each assignment, in a constant number of queries."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from statistics import fmean
from typing import NamedTuple

from django.db.models import F, QuerySet
from django.utils.translation import gettext as _

from classroom.models import Assignment, LabResult, LessonResult, Member, Paper
from classroom.models.assignment import AssignmentQuerySet
from lessons.models import LessonProgress
from study.models import Sitting


class Grade(NamedTuple):
    # None is for a paper on which every question was voided.
    score: float | None
    # A paper that was handed in, a lab that was solved or a lesson that was completed.
    is_done: bool = True
    hints_used: int = 0
    saw_solution: bool = False

    @property
    def help_used(self) -> str:
        if self.saw_solution:
            return _("Saw the solution")
        return _("Hints: %d") % self.hints_used if self.hints_used else ""


# A user, a competency, the points won and the points possible.
Subtotal = tuple[int, int | None, float, int]


def mean(scores: Iterable[float | None]) -> float | None:
    known = [score for score in scores if score is not None]
    return fmean(known) if known else None


def grades_of(
    assignments: Sequence[Assignment], user_ids: Sequence[int], *, now: datetime
) -> dict[int, dict[int, Grade]]:
    """By assignment and user: the best paper, the best check in time, or 1 for a lesson completed in time."""
    grades: dict[int, dict[int, Grade]] = {assignment.pk: {} for assignment in assignments}
    papers = _handed_in(assignments, user_ids, now).values_list("assignment", "attempt__user", "score")
    for assignment_id, user_id, score in papers:
        grades[assignment_id][user_id] = Grade(score)

    checks = _checks(assignments, user_ids).values_list(
        "assignment", "user", "score", "hints_used", "saw_solution"
    )
    for assignment_id, user_id, share, hints_used, saw_solution in checks:
        grades[assignment_id][user_id] = Grade(share, share == 1, hints_used, saw_solution)

    lessons = [assignment for assignment in assignments if assignment.lesson_id]
    kept = LessonResult.objects.filter(assignment__in=lessons, user__in=user_ids)
    for assignment_id, user_id in [*kept.values_list("assignment", "user"), *_completed(lessons, user_ids)]:
        grades[assignment_id][user_id] = Grade(1.0)
    return grades


def subtotals_of(
    assignments: Sequence[Assignment], user_ids: Sequence[int], *, now: datetime
) -> Iterator[Subtotal]:
    """The questions of each best paper, and each lab that was checked, which weighs as one question."""
    rows = _handed_in(assignments, user_ids, now).values_list("assignment", "attempt__user", "tallies")
    best = {(assignment_id, user_id): tallies for assignment_id, user_id, tallies in rows}
    for (_assignment_id, user_id), tallies in best.items():
        for competency_id, points, possible in tallies:
            yield user_id, competency_id, points, possible

    checks = _checks(assignments, user_ids).values_list("user", "assignment__lab__competency", "score")
    for user_id, competency_id, score in checks:
        yield user_id, competency_id, score, 1


def is_missing(assignment: Assignment, member: Member, grade: Grade | None, *, now: datetime) -> bool:
    """Work that fell due after a student deleted their account is not missing."""
    return grade is None and assignment.terms_for(member.user_id).is_over(member.user.deleted_at or now)


def store_lesson_grades(assignments: AssignmentQuerySet, user_ids: Sequence[int], *, now: datetime) -> None:
    """Lesson grades are derived from terms and progress. Store them before either of those changes."""
    lessons = list(assignments.filter(lesson__isnull=False, opens_at__lte=now).with_extensions())
    earned = _completed(lessons, user_ids)
    results = (LessonResult(assignment_id=assignment, user_id=user) for assignment, user in earned)
    LessonResult.objects.bulk_create(results, ignore_conflicts=True)


def _completed(lessons: Sequence[Assignment], user_ids: Sequence[int]) -> Iterator[tuple[int, int]]:
    """The ids of each assignment and user whose lesson was first completed before it was due."""
    progress = LessonProgress.objects.filter(
        lesson__in=[each.lesson_id for each in lessons], user__in=user_ids
    )
    moments: dict[tuple[int | None, int], datetime | None] = {
        (lesson_id, user_id): moment
        for lesson_id, user_id, moment in progress.values_list("lesson", "user", "first_completed_at")
    }
    for assignment in lessons:
        for user_id in user_ids:
            moment = moments.get((assignment.lesson_id, user_id))
            if moment and not assignment.terms_for(user_id).is_over(moment):
                yield assignment.pk, user_id


def _checks(assignments: Sequence[Assignment], user_ids: Sequence[int]) -> QuerySet[LabResult]:
    """A check that gained nothing is no work yet, though its cluster is kept."""
    return LabResult.objects.filter(assignment__in=assignments, user__in=user_ids, score__gt=0)


def _handed_in(assignments: Sequence[Assignment], user_ids: Sequence[int], now: datetime) -> QuerySet[Paper]:
    """Finished papers, timed-out ones included. The best sorts last, and the earliest wins a tie."""
    papers = Paper.objects.filter(assignment__in=assignments, attempt__user__in=user_ids)
    unfinished = papers.filter(attempt__finished_at=None)
    Sitting.objects.filter(pk__in=unfinished.values("pk")).finish_overdue(now=now)
    return papers.exclude(attempt__finished_at=None).order_by(F("score").asc(nulls_first=True), "-number")
