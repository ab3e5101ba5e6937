"""What one player's phone shows."""

from datetime import datetime
from typing import Any
from zlib import crc32

from django.template.loader import render_to_string
from django.utils.translation import get_language

from live.models import Phase, Turn
from live.snapshots import Snapshot
from quizzes.asking import Asked
from quizzes.models import Answer
from quizzes.question_types import Response


def state_of(
    snapshot: Snapshot, player_id: int, *, now: datetime, response: Response | None = None
) -> dict[str, Any]:
    """The screen, with `response` if the player has answered the open question.

    A phone redraws only when `screen` changes, so extra time does not wipe a half-typed answer.
    """
    game, response = snapshot.game, response or snapshot.responses.get(player_id)
    if player_id in snapshot.removed:
        screen, html = "removed", _shared(snapshot, "removed")
    elif game.phase == Phase.LOBBY:
        screen, html = game.step, _shared(snapshot, "lobby")
    elif game.phase == Phase.QUESTION:
        screen, html = game.step, _shared(snapshot, "question" if response is None else "answered", response)
    else:
        # The leaderboard is for the projector: a phone keeps the explanation that its owner is reading.
        html = _result(snapshot, player_id)
        screen = f"result-{game.number}-{crc32(html.encode())}"
    return {
        "version": game.version,
        "screen": screen,
        "html": html,
        "left": game.milliseconds_left(now),
        "isOver": game.is_over,
    }


def _result(snapshot: Snapshot, player_id: int) -> str:
    game, response = snapshot.game, snapshot.responses.get(player_id)
    context = {"game": game, "standing": snapshot.standings.get(player_id)}
    if game.is_over:
        return render_to_string("live/screens.html#over", context)
    verdict, feedback = _shared(snapshot, "verdict", response), _shared(snapshot, "feedback", response)
    return render_to_string("live/screens.html#result", context | {"verdict": verdict, "feedback": feedback})


def _shared(snapshot: Snapshot, name: str, response: Response | None = None) -> str:
    """Rendered once for all who read this language and gave this response."""
    key = (name, get_language(), repr(response))
    if key not in snapshot.fragments:
        context: dict[str, Any] = {"game": snapshot.game}
        if turn := snapshot.turn:
            is_open = snapshot.game.phase == Phase.QUESTION
            context["asked"] = (
                Asked(turn.revision, turn.option_order) if is_open else _as_answered(turn, response)
            )
            if response:
                context["given"] = turn.revision.type.receipt(turn.revision, turn.option_order, response)
        snapshot.fragments[key] = render_to_string(f"live/screens.html#{name}", context)
    return snapshot.fragments[key]


def _as_answered(turn: Turn, response: Response | None) -> Asked:
    """The question with its key, as it looks to anyone who gave this response."""
    score = 0 if response is None else turn.revision.grade(response)
    answer = Answer(response=response, score=score, is_void=turn.is_void)
    return Asked(turn.revision, turn.option_order, answer)
