"""An instructor's games: starting one, and what came of it."""

from random import Random
from uuid import UUID

from django.db.models import Count, Q
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from accounts.http import LearnerRequest
from accounts.instructors import instructor_required
from live.forms import GameForm
from live.hosting import finish_if_abandoned, open_lobby
from live.models import Game
from live.results import Results
from live.views.access import own_game

LISTED_GAMES = 50


@require_http_methods(["GET", "HEAD", "POST"])
@instructor_required
def games(request: LearnerRequest) -> HttpResponse:
    now = timezone.now()
    for game in Game.objects.abandoned(now):
        finish_if_abandoned(game, now=now)

    form = GameForm(request.user, data=request.POST or None, initial=request.GET.dict())
    if form.is_valid():
        open_lobby(form.instance, form.revisions, Random())
        return redirect(form.instance)
    hosted = request.user.hosted_games.select_related("classroom").order_by("-created_at")
    hosted = hosted.annotate(player_count=Count("players", filter=Q(players__is_removed=False)))
    return render(request, "live/games.html", {"form": form, "games": hosted[:LISTED_GAMES]})


@require_GET
@instructor_required
def results(request: LearnerRequest, game_id: UUID) -> HttpResponse:
    game = own_game(request, game_id)
    return render(request, "live/results.html", {"game": game, "results": Results(game)})


@require_POST
@instructor_required
def delete(request: LearnerRequest, game_id: UUID) -> HttpResponse:
    """Players keep their answers, as part of their own progress."""
    own_game(request, game_id).delete()
    return redirect("live:games")
