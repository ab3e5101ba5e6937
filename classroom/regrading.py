"""Regrading an assignment."""

from django.db import transaction
from django.db.models import QuerySet

from classroom.models import Assignment, Correction
from quizzes.corrections.regrading import apply
from quizzes.models import Answer


def answers_in(assignment: Assignment) -> QuerySet[Answer]:
    return Answer.objects.filter(attempt__paper__assignment=assignment)


def corrections_of(assignment: Assignment) -> list[Correction]:
    return list(assignment.corrections.select_related("revision", "replacement", "made_by"))


@transaction.atomic
def regrade(correction: Correction) -> None:
    """Apply the correction to every paper, handed in or not, and record it."""
    assignment = Assignment.objects.select_for_update().get(pk=correction.assignment_id)
    before = dict(assignment.papers.values_list("pk", "score"))
    apply([correction], answers_in(assignment))
    assignment.papers.all().add_up()
    after = assignment.papers.values_list("pk", "score")
    correction.papers_changed = sum(before[paper] != score for paper, score in after)
    correction.save()
