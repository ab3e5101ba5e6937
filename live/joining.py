"""Joining a game, and rejoining it as the same player."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from accounts.guests import start_session
from accounts.http import ensure_learner
from accounts.models import User
from live.models import EMOJI_JOINER, Game, Player
from quizzes.folding import fold_answer
from quizzes.models import Answer, Attempt, Mode

MAX_PLAYERS = 1000
HELD_BY_GUEST = "held_by_guest"


@transaction.atomic
def join_game(request: HttpRequest, game: Game, nickname: str, rejoin_code: str) -> Player:
    """Create the player, or return the existing one, even in a locked room. A refusal stores nothing."""
    game.refresh_from_db(from_queryset=Game.objects.select_for_update())
    folded, browser = fold_answer(nickname).replace(EMOJI_JOINER, ""), _browser_digest(request, game)
    holder = game.players.filter(folded_nickname=folded).first()
    if holder and rejoin_code and constant_time_compare(rejoin_code, holder.rejoin_code):
        reassign_player(holder, ensure_learner(request))
        return holder
    is_anothers = holder and holder.user != request.user and holder.browser != browser
    if not is_anothers and (own := _returning_player(request, game, browser)):
        return own

    if holder:
        raise _nickname_taken(holder, rejoin_code)
    if game.is_locked or game.is_over:
        raise ValidationError(_("This room is locked. Ask the host to let you in."))
    if game.players.count() >= MAX_PLAYERS:
        raise ValidationError(_("This game is full."))

    user = ensure_learner(request)
    attempt = Attempt.objects.create(user=user, mode=Mode.LIVE)
    player = game.players.create(
        attempt=attempt, user=user, nickname=nickname, folded_nickname=folded, browser=browser
    )
    player.catch_up()
    return player


def reassign_player(player: Player, user: User) -> None:
    """Move a guest's player to another user. A grade that this user has already earned stays."""
    if player.user == user:
        return
    others = Player.objects.filter(game=player.game_id, user=user)
    if precedences := list(others.values_list("precedence", flat=True)):
        has_earned = not user.is_guest and Answer.objects.given().filter(attempt__player__in=others).exists()
        player.precedence = max(precedences) + 1 if has_earned else min(precedences) - 1
        # Coming back under another name does not undo a removal.
        player.is_removed |= not others.present().exists()
    player.user, player.browser = user, ""
    player.save()
    Attempt.objects.filter(pk=player.pk).update(user=user)
    Answer.objects.filter(attempt=player.pk).update(user=user)
    Game.objects.filter(pk=player.game_id).update(version=F("version") + 1)


def _nickname_taken(holder: Player, rejoin_code: str) -> ValidationError:
    if not holder.rejoin_code:
        return ValidationError(
            {
                "nickname": _(
                    "Someone in this game has that nickname. Choose another, or sign in if it is yours."
                )
            }
        )
    if rejoin_code:
        return ValidationError({"rejoin_code": _("That is not the rejoin code of this nickname.")})
    refusal = _(
        "Someone in this game has that nickname. Choose another, or give your rejoin code if it is yours."
    )
    return ValidationError({"nickname": ValidationError(refusal, code=HELD_BY_GUEST)})


def _returning_player(request: HttpRequest, game: Game, browser: str) -> Player | None:
    if request.user.is_authenticated:
        return Player.objects.for_user(request.user, game.pk)
    # After a double tap or a dropped connection, the guest exists but their browser has no session.
    player = game.players.filter(browser=browser, user__is_guest=True).first()
    if player:
        start_session(request, player.user)
    return player


def _browser_digest(request: HttpRequest, game: Game) -> str:
    """Identifies a browser by its CSRF secret, which it has before it has a session."""
    get_token(request)
    return salted_hmac("live.joining", f"{game.pk}:{request.META['CSRF_COOKIE']}").hexdigest()
