"""How well a learner remembers each question and card, and when to see it again."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import Self, TypeVar, cast

import fsrs
from django.conf import settings
from django.db import models
from django.db.models import Exists, F, OuterRef, Q
from django.utils import timezone

from accounts.models import User
from lessons.models import Card
from quizzes.models import Answer, Question

# With no learning steps every interval is whole days, and a memory needs no state but its two numbers.
SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False)
FINAL_DAYS = 7
REVIEW_FIELDS = ["stability", "difficulty", "reviewed_at", "due_at", "is_missed"]

MemoryT = TypeVar("MemoryT", bound="Memory")


def start_of(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day, time.min))


class MemoryQuerySet(models.QuerySet[MemoryT]):
    def due(self, *, now: datetime, exam_date: date | None) -> Self:
        """What to review today, the longest overdue first.

        A review that would come too late for the exam is brought in to one of the days before it. The
        row's number picks the day, which spreads the work and leaves nothing to redo if the date moves.
        """
        today = timezone.localdate(now)
        is_due = Q(due_at__lt=start_of(today + timedelta(days=1)))
        if exam_date:
            first_day = exam_date - timedelta(days=FINAL_DAYS)
            is_due |= Q(
                due_at__gte=start_of(exam_date),
                reviewed_at__lt=start_of(first_day),
                day__lte=(today - first_day).days,
            )
        return self.alias(day=F("pk") % FINAL_DAYS).filter(is_due).order_by("due_at", "pk")

    def keep_fresher(self, guest: User, account: User, subject: str) -> None:
        """Where both reviewed the same `subject`, the later review stands."""
        fresher = self.filter(
            user=guest, reviewed_at__gt=OuterRef("reviewed_at"), **{subject: OuterRef(subject)}
        )
        self.filter(Exists(fresher), user=account).delete()


class Memory(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    stability = models.FloatField()
    difficulty = models.FloatField()
    reviewed_at = models.DateTimeField()
    due_at = models.DateTimeField()
    is_missed = models.BooleanField(default=False)

    class Meta:
        abstract = True

    def forecast(self, rating: fsrs.Rating, *, now: datetime) -> fsrs.Card:
        """What FSRS would make of this review."""
        card = fsrs.Card(card_id=0, due=now)
        if self.pk:
            card.state, card.last_review = fsrs.State.Review, self.reviewed_at
            card.stability, card.difficulty = self.stability, self.difficulty
        return SCHEDULER.review_card(card, rating, now.astimezone(UTC))[0]

    def review(self, rating: fsrs.Rating, *, now: datetime) -> None:
        card = self.forecast(rating, now=now)
        self.stability, self.difficulty = cast(float, card.stability), cast(float, card.difficulty)
        self.reviewed_at, self.due_at = now, card.due
        self.is_missed = rating == fsrs.Rating.Again


class QuestionMemoryQuerySet(MemoryQuerySet["QuestionMemory"]):
    def record(self, user_id: int, answers: Sequence[Answer]) -> None:
        """A drill is never asked twice, so it has nothing to schedule."""
        by_question = {answer.question_id: answer for answer in answers if answer.question_id}
        known = {each.question_id: each for each in self.filter(user=user_id, question__in=by_question)}
        reviewed = []
        for question_id, answer in by_question.items():
            memory = known.get(question_id) or QuestionMemory(user_id=user_id, question_id=question_id)
            # An abandoned exam is marked late, perhaps after a newer answer.
            if answer.answered_at and not (memory.pk and memory.reviewed_at > answer.answered_at):
                rating = fsrs.Rating.Good if answer.is_right else fsrs.Rating.Again
                memory.review(rating, now=answer.answered_at)
                memory.pk = None  # New and known rows then go in one statement.
                reviewed.append(memory)
        self.bulk_create(
            reviewed, update_conflicts=True, unique_fields=["user", "question"], update_fields=REVIEW_FIELDS
        )


class QuestionMemory(Memory):
    question = models.ForeignKey(Question, models.CASCADE, related_name="+")

    objects = QuestionMemoryQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "question"], name="one_memory_per_question")]

    def __str__(self) -> str:
        return f"{self.user}: {self.question}"


class CardMemoryQuerySet(MemoryQuerySet["CardMemory"]):
    def record(self, user: User, card: Card, rating: fsrs.Rating, *, reviews: int, now: datetime) -> None:
        """`reviews` is the count that the learner's page knew, so a double click is one review."""
        memory = self.filter(user=user, card=card).first() or CardMemory(user=user, card=card)
        if memory.reviews != reviews:
            return
        memory.review(rating, now=now)
        memory.pk, memory.reviews = None, reviews + 1
        if memory.is_missed:
            memory.due_at = now
        fields = [*REVIEW_FIELDS, "reviews"]
        self.bulk_create(
            [memory], update_conflicts=True, unique_fields=["user", "card"], update_fields=fields
        )


class CardMemory(Memory):
    """A forgotten card stays in today's deck until it is recalled."""

    card = models.ForeignKey(Card, models.CASCADE, related_name="+")
    reviews = models.PositiveIntegerField(default=0)

    objects = CardMemoryQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "card"], name="one_memory_per_card")]

    def __str__(self) -> str:
        return f"{self.user}: {self.card}"
