"""How the room answered one question."""

from dataclasses import dataclass

from live.models import Turn
from quizzes.question_types.display import Share
from quizzes.tally import Tally


@dataclass(frozen=True)
class Spread:
    turn: Turn
    tally: Tally

    def bars(self) -> list[Share]:
        return self.tally.public_shares(self.turn.option_order)


def spread_of(turn: Turn) -> Spread:
    marked = turn.game.answers.marked().filter(position=turn.number)
    return Spread(turn, Tally.of(turn.revision, marked.values_list("response", flat=True)))
