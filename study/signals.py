"""Keeps the review schedule in step with answers, in lessons, practice and mock exams."""

from collections.abc import Sequence
from typing import Any

from django.dispatch import receiver

from accounts.guests import guest_merging
from accounts.models import User
from quizzes.models import Answer, Attempt, Mode
from quizzes.models.answer import answers_given
from study.models import CardMemory, QuestionMemory
from study.models.sitting import sittings_finished


@receiver(answers_given)
def schedule_reviews(attempt: Attempt, answers: Sequence[Answer], **kwargs: Any) -> None:
    if attempt.mode in (Mode.LESSON, Mode.PRACTICE):
        QuestionMemory.objects.record(attempt.user_id, answers)


@receiver(sittings_finished)
def schedule_reviews_of_exams(attempt_ids: Sequence[int], **kwargs: Any) -> None:
    for exam in Attempt.objects.filter(pk__in=attempt_ids, mode=Mode.EXAM):
        QuestionMemory.objects.record(exam.user_id, list(exam.answers.given()))


@receiver(guest_merging)
def combine_memories(guest: User, account: User, **kwargs: Any) -> None:
    QuestionMemory.objects.keep_fresher(guest, account, "question")
    CardMemory.objects.keep_fresher(guest, account, "card")
