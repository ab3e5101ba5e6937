"""A player's page, and the two requests that it makes during a game."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from accounts.http import Request
from live.models import Game, Player
from live.screens import state_of
from live.snapshots import Snapshot, snapshot_of
from live.tickets import holder_of, ticket_for
from quizzes.forms import ResponseForm
from quizzes.models import Answer
from quizzes.question_types import Response

POLL_MILLISECONDS = 1000
UNCACHED = {"Cache-Control": "no-store"}


@require_GET
@never_cache
def play(request: Request, game_id: UUID) -> HttpResponse:
    player = Player.objects.select_related("game", "user").for_user(request.user, game_id)
    if player is None:
        return redirect("live:join")
    snapshot = snapshot_of(game_id, at_least=player.game.version)
    response = _stored_response(player.pk, snapshot.game.number)
    context = {
        "player": player,
        "ticket": ticket_for(player),
        "interval": POLL_MILLISECONDS,
        "state": state_of(snapshot, player.pk, now=timezone.now(), response=response),
    }
    return render(request, "live/play.html", context)


def ticket_required(
    view: Callable[[HttpRequest, Snapshot, int], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Pass on the game and the player that `X-Ticket` names.

    No cookie is read, so these views need no session and another site cannot forge a request to them.
    """

    @wraps(view)
    def wrapper(request: HttpRequest) -> HttpResponse:
        holder = holder_of(request.META.get("HTTP_X_TICKET", ""))
        if holder is None:
            return _tersely(HTTPStatus.FORBIDDEN)
        try:
            snapshot = snapshot_of(holder.game_id, at_least=_whole_number(request.META.get("HTTP_X_SEEN")))
        except Game.DoesNotExist:
            return _tersely(HTTPStatus.GONE)
        return view(request, snapshot, holder.player_id)

    return wrapper


@require_GET
@ticket_required
def poll(request: HttpRequest, snapshot: Snapshot, player_id: int) -> HttpResponse:
    """`X-Seen` is the version that the phone shows. Nearly always it is the newest."""
    if request.META.get("HTTP_X_SEEN") == str(snapshot.game.version):
        return _tersely(HTTPStatus.NO_CONTENT)
    with _phone_language(request):
        return _json(state_of(snapshot, player_id, now=timezone.now()))


@require_POST
@ticket_required
def answer(request: HttpRequest, snapshot: Snapshot, player_id: int) -> HttpResponse:
    """200 means that the player has an answer in the database: this one, or one that they sent before."""
    number, turn, now = _whole_number(request.POST.get("number")), snapshot.turn, timezone.now()
    with _phone_language(request):
        if turn and snapshot.game.takes_answers(number, now) and player_id not in snapshot.removed:
            form = ResponseForm(turn.revision, turn.option_order, request.POST)
            if not form.is_valid():
                return _json({"error": form.non_field_errors()[0]}, status=HTTPStatus.UNPROCESSABLE_ENTITY)
            if turn.record(player_id, form.response, now=now):
                return _json(state_of(snapshot, player_id, now=now, response=form.response))

        earlier = _stored_response(player_id, number)
        if earlier is None:
            if player_id in snapshot.removed:
                refusal = _("Your answer to question %d was not saved.")
            else:
                refusal = _("Your answer to question %d arrived too late, and was not saved.")
            return _json({"error": refusal % number}, status=HTTPStatus.CONFLICT)
        is_current = number == snapshot.game.number
        return _json(state_of(snapshot, player_id, now=now, response=earlier if is_current else None))


def _stored_response(player_id: int, number: int) -> Response | None:
    answers = Answer.objects.filter(attempt=player_id, position=number)
    response: Response | None = answers.values_list("response", flat=True).first()
    return response


def _whole_number(text: str | None) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 10 else 0


def _phone_language(request: HttpRequest) -> translation.override:
    """The page's script sends the page's own language."""
    language = request.META.get("HTTP_ACCEPT_LANGUAGE")
    return translation.override(language if language in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE)


def _tersely(status: int) -> HttpResponse:
    return HttpResponse(status=status, content_type="text/plain", headers=UNCACHED)


def _json(body: object, status: int = HTTPStatus.OK) -> HttpResponse:
    response = JsonResponse(body, status=status, headers=UNCACHED, json_dumps_params={"ensure_ascii": False})
    response["Content-Length"] = len(response.content)
    return response
