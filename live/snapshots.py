"""A worker's copy of a game, from which it serves a whole room for a few queries a second.

Nothing is kept only here. A copy is checked against the database once it is `FRESH_SECONDS` old, or
at once if a phone has heard of a newer version from another worker.
"""

import threading
import time
from uuid import UUID

from live.models import Game, Phase
from live.standings import Standing, standings_of
from quizzes.question_types import Response

FRESH_SECONDS = 0.1
IDLE_SECONDS = 60


class Snapshot:
    """One version of a game. While a question is open, it lacks the responses that came later."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.checked_at = time.monotonic()
        self.turn = game.current_turn()
        self.removed = set(game.players.filter(is_removed=True).values_list("pk", flat=True))
        self.standings: dict[int, Standing] = {}
        answers = game.answers.filter(position=game.number)
        self.responses: dict[int, Response | None] = dict(answers.values_list("attempt", "response"))
        # HTML that many players have in common.
        self.fragments: dict[tuple[str | None, ...], str] = {}
        if game.phase not in (Phase.LOBBY, Phase.QUESTION):
            self.standings = {standing.player_id: standing for standing in standings_of(game)}

    def is_fresh(self, version: int) -> bool:
        return self.game.version >= version and time.monotonic() - self.checked_at < FRESH_SECONDS


_snapshots: dict[UUID, Snapshot] = {}
# When a game changes every thread hears of it at once, and one of them is enough to read it.
_reading = threading.Lock()


def snapshot_of(game_id: UUID, *, at_least: int) -> Snapshot:
    """The game, at this version or a later one. Raises `Game.DoesNotExist` once it is deleted."""
    snapshot = _snapshots.get(game_id)
    if snapshot and snapshot.is_fresh(at_least):
        return snapshot
    with _reading:
        snapshot = _snapshots.get(game_id)
        return snapshot if snapshot and snapshot.is_fresh(at_least) else _refresh(game_id, snapshot)


def _refresh(game_id: UUID, snapshot: Snapshot | None) -> Snapshot:
    now = time.monotonic()
    game = Game.objects.get(pk=game_id)
    if snapshot and snapshot.game.version == game.version:
        snapshot.checked_at = now
        return snapshot
    for idle in [key for key, kept in _snapshots.items() if now - kept.checked_at > IDLE_SECONDS]:
        del _snapshots[idle]
    _snapshots[game_id] = Snapshot(game)
    return _snapshots[game_id]
