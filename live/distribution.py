"""The distribution of the players' answers to one question."""

from dataclasses import dataclass

from live.models import Turn
from quizzes.question_types.display import Share
from quizzes.tally import Tally


@dataclass(frozen=True)
class Distribution:
    turn: Turn
    tally: Tally

    def bars(self) -> list[Share]:
        return self.tally.public_shares(self.turn.option_order)


def distribution_of(turn: Turn) -> Distribution:
    marked = turn.game.answers.marked().filter(position=turn.number)
    return Distribution(turn, Tally.of(turn.revision, marked.values_list("response", flat=True)))
