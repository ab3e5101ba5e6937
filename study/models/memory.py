"""How well a learner remembers each question and card, and when to see it again."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from typing import ClassVar, Self, TypeVar, cast

import fsrs
from django.conf import settings
from django.db import models
from django.db.models import F, Q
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


def rating_of(is_right: bool) -> fsrs.Rating:
    return fsrs.Rating.Good if is_right else fsrs.Rating.Again


def _calendar_day(moment: datetime) -> datetime:
    """FSRS counts whole 24 hours. Given each moment as the start of its day, it counts the learner's days."""
    return datetime.combine(timezone.localdate(moment), time.min, UTC)


class MemoryQuerySet(models.QuerySet[MemoryT]):
    def due(self, *, now: datetime, exam_date: date | None) -> Self:
        """What to review today, the longest overdue first.

        A review that would come too late for the exam is brought in to one of the days before it. The
        subject's id picks the day, which spreads the work and leaves nothing to redo if the date moves.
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
        return self.alias(day=F(self.model.subject) % FINAL_DAYS).filter(is_due).order_by("due_at", "pk")

    def combine(self, guest: User, account: User) -> None:
        """Merge a guest's memories. Where both have one, a later review by the guest is added to it."""
        subject = self.model.subject
        of_guest = {getattr(memory, subject): memory for memory in self.filter(user=guest)}
        for own in self.filter(user=account, **{f"{subject}__in": of_guest}):
            other = of_guest[getattr(own, subject)]
            if other.reviewed_at > own.reviewed_at:
                own.review(rating_of(not other.is_missed), now=other.reviewed_at)
                own.save()


class Memory(models.Model):
    """Its days are those of the current time zone, which must be the learner's."""

    # The foreign key to the question or the card.
    subject: ClassVar[str]

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    stability = models.FloatField()
    difficulty = models.FloatField()
    reviewed_at = models.DateTimeField()
    due_at = models.DateTimeField()
    is_missed = models.BooleanField(default=False)

    class Meta:
        abstract = True

    def review(self, rating: fsrs.Rating, *, now: datetime) -> None:
        today = _calendar_day(now)
        card = fsrs.Card(card_id=0, due=today)
        if self.pk:
            card.state, card.last_review = fsrs.State.Review, _calendar_day(self.reviewed_at)
            card.stability, card.difficulty = self.stability, self.difficulty
        card, _log = SCHEDULER.review_card(card, rating, today)
        self.stability, self.difficulty = cast(float, card.stability), cast(float, card.difficulty)
        # Added to a local time, days are calendar days even when the clocks change.
        self.reviewed_at, self.due_at = now, timezone.localtime(now) + (card.due - today)
        self.is_missed = rating == fsrs.Rating.Again

    def returns_on(self, exam_date: date | None) -> date:
        """The first day on which `due` has it."""
        due_on = timezone.localdate(self.due_at)
        if exam_date and due_on >= exam_date:
            first_day = exam_date - timedelta(days=FINAL_DAYS)
            if timezone.localdate(self.reviewed_at) < first_day:
                return first_day + timedelta(days=getattr(self, self.subject) % FINAL_DAYS)
        return due_on


class QuestionMemoryQuerySet(MemoryQuerySet["QuestionMemory"]):
    def record(self, user_id: int, answers: Sequence[Answer], *, now: datetime) -> None:
        """Answers that were marked at one moment. A drill is new each time, so it has nothing to schedule."""
        by_question = {answer.question_id: answer for answer in answers if answer.question_id}
        known = {each.question_id: each for each in self.filter(user=user_id, question__in=by_question)}
        reviewed = []
        for question_id, answer in by_question.items():
            memory = known.get(question_id) or QuestionMemory(user_id=user_id, question_id=question_id)
            # An abandoned exam is marked late, perhaps after a newer answer.
            if not (memory.pk and memory.reviewed_at > now):
                memory.review(rating_of(answer.is_right), now=now)
                memory.pk = None  # New and known rows then go in one statement.
                reviewed.append(memory)
        self.bulk_create(
            reviewed, update_conflicts=True, unique_fields=["user", "question"], update_fields=REVIEW_FIELDS
        )


class QuestionMemory(Memory):
    subject = "question_id"

    question = models.ForeignKey(Question, models.CASCADE, related_name="+")

    objects = QuestionMemoryQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "question"], name="one_memory_per_question")]

    def __str__(self) -> str:
        return f"{self.user}: {self.question}"


class CardMemoryQuerySet(MemoryQuerySet["CardMemory"]):
    def record(self, user: User, card: Card, rating: fsrs.Rating, *, reviews: int, now: datetime) -> None:
        """`reviews` is the count that the learner's page knew, so a double click is one review."""
        memory = self.filter(user=user, card=card).first() or CardMemory(user=user, card=card, started_at=now)
        if memory.reviews != reviews:
            return
        memory.review(rating, now=now)
        memory.pk = None
        fields = [*REVIEW_FIELDS, "reviews"]
        self.bulk_create(
            [memory], update_conflicts=True, unique_fields=["user", "card"], update_fields=fields
        )


class CardMemory(Memory):
    """A forgotten card stays in today's deck until it is recalled."""

    subject = "card_id"

    card = models.ForeignKey(Card, models.CASCADE, related_name="+")
    reviews = models.PositiveIntegerField(default=0)
    started_at = models.DateTimeField(null=True, blank=True)

    objects = CardMemoryQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "card"], name="one_memory_per_card")]

    def __str__(self) -> str:
        return f"{self.user}: {self.card}"

    def review(self, rating: fsrs.Rating, *, now: datetime) -> None:
        super().review(rating, now=now)
        self.reviews += 1
        if self.is_missed:
            self.due_at = now
