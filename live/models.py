"""A game, its questions and its players. Their answers are in the one table of answers."""

import uuid
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from classroom.models import Classroom
from lessons.models import Competency
from quizzes.kinds import Response
from quizzes.models import Answer, Attempt, Revision
from quizzes.models.answer import AnswerQuerySet
from study.marking import mark_closed

PIN_LENGTH = 6
NICKNAME_LENGTH = 24
# The one invisible character that a nickname may hold, since many emoji are made with it.
EMOJI_JOINER = "\N{ZERO WIDTH JOINER}"
# An answer that was tapped in the last moment still has to cross the room's Wi-Fi.
GRACE = timedelta(seconds=2)
ABANDONED_AFTER = timedelta(hours=24)


class Phase(models.TextChoices):
    LOBBY = "lobby"
    QUESTION = "question"
    REVEAL = "reveal"
    LEADERBOARD = "leaderboard"
    OVER = "over"


class GameQuerySet(models.QuerySet["Game"]):
    def running(self) -> Self:
        return self.exclude(phase=Phase.OVER)

    def joinable(self, now: datetime) -> Self:
        return self.running().filter(changed_at__gt=now - ABANDONED_AFTER)

    def abandoned(self, now: datetime) -> Self:
        return self.running().filter(changed_at__lte=now - ABANDONED_AFTER)


class Game(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="hosted_games")
    classroom = models.ForeignKey(Classroom, models.SET_NULL, null=True, blank=True, related_name="games")
    title = models.CharField(max_length=200)
    pin = models.CharField(max_length=PIN_LENGTH)
    length = models.PositiveSmallIntegerField()
    seconds = models.PositiveSmallIntegerField(default=45)
    created_at = models.DateTimeField(default=timezone.now)

    has_leaderboard = models.BooleanField(default=True)
    is_locked = models.BooleanField(default=False)
    phase = models.CharField(max_length=12, choices=Phase, default=Phase.LOBBY)
    # The question that is being asked or was asked last, from 1.
    number = models.PositiveSmallIntegerField(default=0)
    closes_at = models.DateTimeField(null=True, blank=True)
    # Counts the host's changes. A screen that has seen this version needs nothing new.
    version = models.PositiveIntegerField(default=1)
    changed_at = models.DateTimeField(auto_now=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["pin"], condition=~Q(phase="over"), name="one_game_per_pin")
        ]
        ordering = ("-created_at",)
        verbose_name = _("live quiz")
        verbose_name_plural = _("live quizzes")

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("live:projector", args=[self.pk])

    @property
    def step(self) -> str:
        """Where the game stands. A request names the step that it was made at, so it cannot apply twice."""
        return f"{self.phase}-{self.number}"

    @property
    def spaced_pin(self) -> str:
        return f"{self.pin[:3]} {self.pin[3:]}"

    @property
    def is_over(self) -> bool:
        return self.phase == Phase.OVER

    def is_abandoned(self, now: datetime) -> bool:
        return not self.is_over and self.changed_at <= now - ABANDONED_AFTER

    @property
    def revealed(self) -> int:
        """How many questions have had their key shown."""
        return self.number - (self.phase == Phase.QUESTION)

    @property
    def answers(self) -> AnswerQuerySet:
        """Those of the players who have not been removed."""
        return Answer.objects.filter(attempt__player__game=self, attempt__player__is_removed=False)

    def current_turn(self) -> "Turn | None":
        return self.turns.select_related("revision").filter(number=self.number).first()

    def milliseconds_left(self, now: datetime) -> int:
        return max(0, (self.closes_at - now) // timedelta(milliseconds=1)) if self.closes_at else 0

    def takes_answers(self, number: int, now: datetime) -> bool:
        return number == self.number and self.closes_at is not None and now <= self.closes_at + GRACE


class Turn(models.Model):
    """One question of a game. Everyone gets the options in the same order, that of the projector."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="turns", db_index=False)
    number = models.PositiveSmallIntegerField()
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    competency = models.ForeignKey(Competency, models.SET_NULL, null=True, blank=True, related_name="+")
    option_order = models.JSONField()
    opened_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="one_turn_per_number")]
        ordering = ("number",)

    def __str__(self) -> str:
        return f"{self.game}: {self.number}"

    @property
    def answers(self) -> AnswerQuerySet:
        return Answer.objects.filter(attempt__player__game=self.game_id, position=self.number)

    def pose(self, players: Iterable["Player"]) -> None:
        """Give each a blank answer, so that answering is one update of one row."""
        Answer.objects.bulk_create(
            Answer(
                attempt_id=player.pk,
                user_id=player.user_id,
                position=self.number,
                revision=self.revision,
                question_id=self.revision.question_id,
                competency_id=self.competency_id,
                option_order=self.option_order,
            )
            for player in players
        )

    def record(self, player_id: int, response: Response, *, now: datetime) -> bool:
        """Keep a player's first response. It gets no score yet, since other pages would show that."""
        blank = Answer.objects.filter(attempt=player_id, position=self.number, answered_at=None, score=None)
        return bool(blank.update(response=response, answered_at=now))

    def mark(self) -> None:
        same = Answer.objects.marked().filter(user=OuterRef("user"), question=OuterRef("question"))
        mark_closed(self.answers, is_first_attempt=~Exists(same.exclude(pk=OuterRef("pk"))))


class PlayerQuerySet(models.QuerySet["Player"]):
    def present(self) -> Self:
        return self.filter(is_removed=False)


class Player(models.Model):
    attempt = models.OneToOneField(Attempt, models.CASCADE, primary_key=True, related_name="player")
    game = models.ForeignKey(Game, models.CASCADE, related_name="players", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    nickname = models.CharField(max_length=NICKNAME_LENGTH)
    # Without case, width or spaces, which the back of a room cannot tell apart.
    folded_nickname = models.TextField()
    # A keyed hash that knows a visitor's browser again, should the reply to their joining never arrive.
    browser = models.CharField(max_length=64)
    is_removed = models.BooleanField(default=False)

    objects = PlayerQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "user"], name="one_player_per_user"),
            models.UniqueConstraint(fields=["game", "folded_nickname"], name="one_player_per_nickname"),
        ]

    def __str__(self) -> str:
        return self.nickname

    def catch_up(self) -> None:
        """Someone who comes in during a question may still answer it."""
        turn = self.game.current_turn() if self.game.phase == Phase.QUESTION else None
        if turn and not turn.answers.filter(attempt=self.pk).exists():
            turn.pose([self])
