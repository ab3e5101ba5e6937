"""The date of a learner's real exam."""

from datetime import date, datetime

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from content.models import Reader


class StudyPlan(models.Model):
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="study_plan")
    exam_date = models.DateField(_("exam date"), null=True, blank=True)

    def __str__(self) -> str:
        return f"{self.user}: {self.exam_date}"


def exam_date_of(reader: Reader, *, now: datetime) -> date | None:
    """The date of the learner's exam, unless it has passed."""
    plan: StudyPlan | None = getattr(reader, "study_plan", None)
    return plan.exam_date if plan and plan.exam_date and plan.exam_date >= timezone.localdate(now) else None
