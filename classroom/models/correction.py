"""The record of each regrading."""

from collections.abc import Iterable

from django.db import models

from classroom.models.assignment import Assignment
from quizzes.models import AbstractCorrection, Answer, Revision


class Correction(AbstractCorrection):
    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="corrections")

    def wordings_met(self) -> Iterable[Revision]:
        given = Answer.objects.filter(
            attempt__paper__assignment=self.assignment_id, attempt__started_at__lte=self.made_at
        )
        return Revision.objects.filter(question=self.revision.question_id, pk__in=given.values("revision"))
