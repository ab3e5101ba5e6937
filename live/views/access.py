"""Fetches a game for its host. To anyone else it does not exist."""

from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils import timezone

from accounts.http import LearnerRequest
from live.hosting import finish_if_abandoned
from live.models import Game


def own_game(request: LearnerRequest, game_id: UUID) -> Game:
    game = get_object_or_404(request.user.hosted_games, pk=game_id)
    finish_if_abandoned(game, now=timezone.now())
    return game
