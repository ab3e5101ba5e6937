"""Records students' work as it happens, and ends rights and papers when their ground is gone."""

from collections.abc import Sequence
from typing import Any

from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import User
from classroom.models import Assignment, Classroom, LabResult, Member, Paper, RosterAccount
from labs.models import LabAttempt, lab_checked
from quizzes.models import Attempt
from study.models.sitting import sittings_finished


@receiver(sittings_finished)
def add_up_papers(attempt_ids: Sequence[int], **kwargs: Any) -> None:
    Paper.objects.filter(pk__in=attempt_ids).add_up()


@receiver(lab_checked)
def keep_best_check(attempt: LabAttempt, score: float, snapshot: bytes, **kwargs: Any) -> None:
    """Of equal checks the latest is kept, until one meets every goal."""
    now = timezone.now()
    check = {
        "score": score,
        "snapshot": snapshot,
        "checked_at": now,
        "hints_used": attempt.hints_so_far,
        "saw_solution": attempt.saw_solution,
    }
    assignments = Assignment.objects.set_for(attempt.user_id, now=now).filter(lab=attempt.lab_id)
    for assignment in assignments.with_extensions():
        if assignment.terms_for(attempt.user_id).is_open(now):
            kept, is_new = LabResult.objects.get_or_create(
                check, assignment=assignment, user_id=attempt.user_id
            )
            if not is_new:
                LabResult.objects.filter(pk=kept.pk, score__lte=score, score__lt=1).update(**check)


@receiver(pre_delete, sender=Assignment)
def delete_papers(instance: Assignment, **kwargs: Any) -> None:
    """Left behind, they would give away their keys at a time that nobody can change any more."""
    Attempt.objects.filter(paper__assignment=instance).delete()


@receiver(post_save, sender=User)
def end_reset_right_for_staff(instance: User, raw: bool, **kwargs: Any) -> None:
    if not raw and (instance.is_staff or instance.is_superuser):
        RosterAccount.objects.filter(user=instance).delete()


@receiver(post_save, sender=Member)
@receiver(post_save, sender=Classroom)
def end_reset_right_in_other_class(instance: Member | Classroom, raw: bool, **kwargs: Any) -> None:
    """For good: the account keeps what it did there even after it leaves."""
    if raw:
        return
    if isinstance(instance, Member):
        classroom, accounts = instance.classroom, RosterAccount.objects.filter(user=instance.user_id)
    else:
        classroom, accounts = instance, RosterAccount.objects.filter(user__memberships__classroom=instance)
    accounts.exclude(instructor=classroom.instructor_id).delete()
