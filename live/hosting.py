"""What a host does to a game. Each change is made inside `changing`."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from random import Random

from django.db import transaction

from live.models import PIN_LENGTH, Game, Phase, Player, Turn
from quizzes.models import Attempt, Revision
from study.posing import competencies_of

EXTRA_TIME = timedelta(seconds=15)


@transaction.atomic
def open_lobby(game: Game, revisions: Sequence[Revision], random: Random) -> None:
    """Save a new game with these questions, under a PIN that no running game has."""
    game.length, game.pin = len(revisions), _free_pin()
    game.save()
    competencies = competencies_of(revisions)
    Turn.objects.bulk_create(
        Turn(
            game=game,
            number=index + 1,
            revision=revision,
            competency_id=competencies[index],
            option_order=revision.shuffle(random),
        )
        for index, revision in enumerate(revisions)
    )


def _free_pin() -> str:
    lowest = 10 ** (PIN_LENGTH - 1)
    while True:
        pin = str(lowest + secrets.randbelow(9 * lowest))
        if not Game.objects.running().filter(pin=pin).exists():
            return pin


@contextmanager
def changing(game: Game) -> Iterator[None]:
    """Hold the game's row against joins and the host's other tabs, and tell every screen afterwards."""
    with transaction.atomic():
        game.refresh_from_db(from_queryset=Game.objects.select_for_update())
        yield
        game.version += 1
        game.save()


def advance(game: Game, *, now: datetime) -> None:
    if game.phase == Phase.QUESTION:
        _reveal(game)
    elif game.is_over or game.number == game.length:
        finish(game, now=now)
    elif game.phase == Phase.REVEAL and game.has_leaderboard:
        game.phase = Phase.LEADERBOARD
    else:
        _ask_next(game, now=now)


def finish(game: Game, *, now: datetime) -> None:
    """A game may end at any point. Answers to an open question still count."""
    if game.phase == Phase.QUESTION:
        _reveal(game)
    game.phase = Phase.OVER
    Attempt.objects.open().filter(player__game=game).update(finished_at=now)


def finish_if_abandoned(game: Game, *, now: datetime) -> None:
    """This frees its PIN. Nothing runs when the time passes, so the hosts' pages call it."""
    if game.is_abandoned(now):
        with changing(game):
            if game.is_abandoned(now):
                finish(game, now=now)


def add_time(game: Game, *, now: datetime) -> None:
    """This also opens a question again whose time ran out, as it may while the network is down."""
    if game.closes_at:
        game.closes_at = max(game.closes_at, now) + EXTRA_TIME


def set_removed(player: Player, *, is_removed: bool) -> None:
    """Their answers are kept, in case it was a slip, but count nowhere while they are out."""
    player.is_removed = is_removed
    player.save(update_fields=["is_removed"])
    if not is_removed:
        player.catch_up()


def _ask_next(game: Game, *, now: datetime) -> None:
    game.phase, game.number = Phase.QUESTION, game.number + 1
    game.closes_at = now + timedelta(seconds=game.seconds)
    turn = game.turns.select_related("revision").get(number=game.number)
    turn.opened_at = now
    turn.save(update_fields=["opened_at"])
    turn.pose(game.players.present().only("game", "user"))


def _reveal(game: Game) -> None:
    game.phase, game.closes_at = Phase.REVEAL, None
    game.turns.select_related("revision").get(number=game.number).mark()
