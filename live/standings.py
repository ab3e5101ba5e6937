"""How each player is doing, worked out from their answers so that a regrade changes it too."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import timedelta

from live.models import Game

POINTS_FOR_RIGHT = 500
POINTS_FOR_SPEED = 500


@dataclass
class Standing:
    """`right` is accuracy alone. Speed counts only in `points`, and so in `rank`."""

    player_id: int
    user_id: int
    nickname: str
    right: int
    possible: int
    points: int = 0
    # The points for the question that was asked last.
    gain: int = 0
    rank: int = 0


def points_for(taken: timedelta, allowed: timedelta) -> int:
    """A right answer after 6 seconds of 30 earns 500, and four fifths of another 500."""
    share_left = min(max(1 - taken / allowed, 0), 1)
    return POINTS_FOR_RIGHT + round(POINTS_FOR_SPEED * share_left)


def standings_of(game: Game) -> list[Standing]:
    """Most points first. Players with the same points share a rank."""
    players = game.players.present().with_accuracy().order_by("pk")
    by_player = {
        row[0]: Standing(*row) for row in players.values_list("pk", "user", "nickname", "right", "possible")
    }
    opened_at = dict(game.turns.values_list("number", "opened_at"))
    allowed = timedelta(seconds=game.seconds)

    right = game.answers.filter(score=1, is_void=False)
    for player_id, number, answered_at in right.values_list("attempt", "position", "answered_at"):
        if standing := by_player.get(player_id):
            asked_at = opened_at[number]
            points = points_for(answered_at - asked_at, allowed) if answered_at and asked_at else 0
            standing.points += points
            if number == game.number:
                standing.gain = points

    ascending = sorted(standing.points for standing in by_player.values())
    for standing in by_player.values():
        standing.rank = len(ascending) - bisect_right(ascending, standing.points) + 1
    return sorted(by_player.values(), key=lambda standing: standing.rank)
