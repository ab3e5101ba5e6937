"""Keeps a guest's answers and reports meaningful when they join an account."""

from typing import Any

from django.dispatch import receiver
from django.utils import timezone

from accounts.guests import guest_merging
from accounts.models import User
from quizzes.lesson_quiz import combine_quizzes
from quizzes.models import Answer, Report


@receiver(guest_merging)
def combine_answers(guest: User, account: User, **kwargs: Any) -> None:
    combine_quizzes(guest, account, now=timezone.now())
    Answer.objects.settle_first_attempts(guest, account)


@receiver(guest_merging)
def combine_reports(guest: User, account: User, **kwargs: Any) -> None:
    of_guest = {report.revision_id: report for report in Report.objects.filter(user=guest)}
    for own in Report.objects.filter(user=account, revision__in=of_guest):
        other = of_guest[own.revision_id]
        own.add(other.comment)
        own.is_resolved &= other.is_resolved
        own.save()
