"""The host's actions on a game. Each runs inside `changing`."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta
from itertools import chain, count
from random import Random

from django.db import transaction

from accounts.models import User
from live.models import PIN_LENGTH, Game, GameCorrection, HostActionType, Phase, Player, Turn
from quizzes.corrections import regrading
from quizzes.models import Action, Attempt, Revision
from study.blank_answers import competencies_of

EXTRA_TIME = timedelta(seconds=15)
# A press that would close a question sooner is the second half of a double press.
SHORTEST_QUESTION = timedelta(seconds=2)


@transaction.atomic
def open_lobby(game: Game, revisions: Sequence[Revision], random: Random) -> None:
    """Save a new game with these questions, under a PIN that no running game has."""
    game.length, game.pin, game.title = len(revisions), _free_pin(), _free_title(game)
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


def _free_title(game: Game) -> str:
    """It heads a column of the class's gradebook."""
    taken = set(game.classroom.games.values_list("title", flat=True)) if game.classroom else set()
    numbered = (f"{game.title[:190]} ({number})" for number in count(2))
    return next(title for title in chain([game.title], numbered) if title not in taken)


def _free_pin() -> str:
    lowest = 10 ** (PIN_LENGTH - 1)
    while True:
        pin = str(lowest + secrets.randbelow(9 * lowest))
        if not Game.objects.running().filter(pin=pin).exists():
            return pin


@contextmanager
def changing(game: Game) -> Iterator[None]:
    """Lock the game's row against joins and the host's other tabs, then raise its version."""
    with transaction.atomic():
        game.refresh_from_db(from_queryset=Game.objects.select_for_update())
        yield
        game.version += 1
        game.save()


def advance(game: Game, *, now: datetime) -> None:
    if game.is_asking:
        if _was_open_long_enough(game, now):
            _reveal(game)
    elif game.is_over or game.revealed == game.length:
        finish(game, by=None, now=now)
    elif game.phase == Phase.REVEAL and game.has_leaderboard:
        game.phase = Phase.LEADERBOARD
    else:
        _ask(game, game.turns.get(number=game.revealed + 1), now=now)


def finish(game: Game, *, by: User | None, now: datetime) -> None:
    """End the game. A question with time left counts only for those who have answered it."""
    if game.is_asking:
        is_early = bool(game.milliseconds_left(now)) or game.is_abandoned(now)
        if (turn := _reveal(game, is_early=is_early)).is_cut_short:
            game.acts.create(action=HostActionType.CUT_SHORT, turn=turn, made_by=by, made_at=now)
    game.phase = Phase.OVER
    Attempt.objects.open().filter(player__game=game).update(finished_at=now)


def finish_if_abandoned(game: Game, *, now: datetime) -> None:
    """Frees the PIN. There is no background job, so the hosts' pages call this."""
    if game.is_abandoned(now):
        with changing(game):
            if game.is_abandoned(now):
                finish(game, by=None, now=now)


def can_reopen(game: Game, turn: Turn) -> bool:
    return turn.number <= game.revealed and not game.is_asking and not turn.is_void


def reopen(game: Game, turn: Turn, *, by: User, now: datetime) -> None:
    """For those who have not answered. A game that was over runs again, and goes on from where it stopped."""
    if not can_reopen(game, turn):
        return
    if game.is_over and Game.objects.running().filter(pin=game.pin).exists():
        game.pin = _free_pin()
    turn.answers.filter(answered_at=None).update(score=None)
    _ask(game, turn, now=now)
    game.acts.create(action=HostActionType.REOPEN, turn=turn, made_by=by, made_at=now)


def regrade(correction: GameCorrection) -> None:
    """Apply a correction to everyone's answer, and record it."""
    turn = correction.turn
    outcomes = turn.answers.values_list("pk", "score", "is_void")
    before = set(outcomes.all())
    regrading.apply([correction], turn.answers)
    correction.papers_changed = len(set(outcomes.all()) - before)
    correction.save()
    if correction.replacement:
        turn.revision = correction.replacement
    else:
        turn.is_void = correction.action == Action.VOID or not turn.revision.key
    turn.save()


def add_time(game: Game, *, now: datetime) -> None:
    """Also reopens a question whose time ran out, as it may have while the network was down."""
    if game.closes_at:
        game.closes_at = max(game.closes_at, now) + EXTRA_TIME


def set_removed(player: Player, *, is_removed: bool, by: User) -> None:
    """A removed player's answers are kept, so that it can be undone, but count nowhere."""
    if player.is_removed == is_removed:
        return
    player.is_removed = is_removed
    player.save(update_fields=["is_removed"])
    action = HostActionType.REMOVE if is_removed else HostActionType.LET_BACK
    player.game.acts.create(action=action, nickname=player.nickname, made_by=by)
    if not is_removed:
        player.catch_up()


def set_withdrawn(game: Game, *, is_withdrawn: bool, by: User) -> None:
    if game.is_withdrawn != is_withdrawn:
        game.is_withdrawn = is_withdrawn
        game.acts.create(
            action=HostActionType.WITHDRAW if is_withdrawn else HostActionType.PUT_BACK, made_by=by
        )


def _ask(game: Game, turn: Turn, *, now: datetime) -> None:
    game.phase, game.number = Phase.QUESTION, turn.number
    game.opened_at, game.closes_at = now, now + timedelta(seconds=game.seconds)
    turn.opened_at = turn.opened_at or now
    turn.save(update_fields=["opened_at"])
    turn.pose(game.players.present())


def _was_open_long_enough(game: Game, now: datetime) -> bool:
    if game.opened_at is None or now >= game.opened_at + SHORTEST_QUESTION:
        return True
    answers = game.answers.filter(position=game.number)
    return answers.exists() and not answers.filter(answered_at=None).exists()


def _reveal(game: Game, *, is_early: bool = False) -> Turn:
    turn = game.turns.get(number=game.number)
    turn.mark()
    # A question whose countdown has ever run out still counts for everyone.
    has_run = turn.number <= game.revealed and not turn.is_cut_short
    blanks = turn.answers.filter(answered_at=None)
    turn.is_cut_short = is_early and not has_run and blanks.exists()
    turn.save(update_fields=["is_cut_short"])
    if turn.is_cut_short:
        blanks.delete()
    game.phase, game.opened_at, game.closes_at = Phase.REVEAL, None, None
    game.revealed = max(game.revealed, turn.number)
    return turn
