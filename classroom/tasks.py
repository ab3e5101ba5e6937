"""Assignments as one student sees them."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from classroom.grades import grades_of
from classroom.models import Assignment, Paper, Terms
from classroom.models.assignment import AssignmentQuerySet


@dataclass(frozen=True)
class Task:
    assignment: Assignment
    terms: Terms
    papers: list[Paper]
    is_open: bool
    # The papers whose scores the student may see.
    revealed: list[Paper]
    # The best that the student may see.
    score: float | None

    @property
    def is_running(self) -> bool:
        return any(paper.attempt.finished_at is None for paper in self.papers)

    @property
    def is_done(self) -> bool:
        return bool(self.papers) and not self.is_running if self.assignment.quiz_id else self.score == 1

    @property
    def is_waiting(self) -> bool:
        return self.is_open and not self.is_done

    @property
    def has_scores_to_come(self) -> bool:
        return self.can_start or len(self.revealed) < len(self.papers)

    @property
    def can_start(self) -> bool:
        return self.is_open and len(self.papers) < self.terms.attempts


def tasks_of(user_id: int, among: AssignmentQuerySet, *, now: datetime) -> list[Task]:
    """Unfinished ones come first, by due time. The others follow, newest first."""
    return _tasks(user_id, list(among.set_for(user_id, now=now).with_extensions().reverse()), now)


def waiting_tasks_of(user_id: int, *, now: datetime) -> list[Task]:
    """The soonest due first. The work on assignments that have closed is not read."""
    assignments = Assignment.objects.set_for(user_id, now=now).with_extensions().reverse()
    still_open = [each for each in assignments if each.terms_for(user_id).is_open(now)]
    return [task for task in _tasks(user_id, still_open, now) if task.is_waiting]


def _tasks(user_id: int, assignments: list[Assignment], now: datetime) -> list[Task]:
    if not assignments:
        return []
    grades = grades_of(assignments, [user_id], now=now)
    papers = defaultdict(list)
    own = Paper.objects.filter(assignment__in=assignments, attempt__user=user_id)
    for paper in own.select_related("attempt").order_by("number"):
        papers[paper.assignment_id].append(paper)

    tasks = []
    for assignment in assignments:
        terms, written = assignment.terms_for(user_id), papers[assignment.pk]
        revealed = [
            each for each in written if each.attempt.finished_at and (each.attempt.reveals_at or now) <= now
        ]
        if assignment.quiz_id:
            score = max((each.score for each in revealed if each.score is not None), default=None)
        else:
            score = grade.score if (grade := grades[assignment.pk].get(user_id)) else None
        tasks.append(Task(assignment, terms, written, terms.is_open(now), revealed, score))
    waiting = [task for task in tasks if task.is_waiting]
    waiting.sort(key=lambda task: (task.terms.due_at is None, task.terms.due_at or now))
    return waiting + [task for task in tasks if not task.is_waiting]
