"""How the room answered one question."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from string import ascii_uppercase

from django.utils.translation import gettext as _

from live.models import Turn
from quizzes.asking import Asked
from quizzes.kinds import Kind, Response, fold_answer
from quizzes.models import Answer


@dataclass(frozen=True)
class Bar:
    """An option and how many chose it; or a step or an item, and how many placed it rightly."""

    marker: str
    text: str
    why: str
    is_right: bool
    count: int
    match: str = ""


def as_answered(turn: Turn, response: Response | None) -> Asked:
    """The question with its key, as it looks to anyone who gave this response."""
    score = 0 if response is None else turn.revision.grade(response)
    return Asked(
        turn.revision, turn.option_order, Answer(response=response, score=score, is_void=turn.is_void)
    )


@dataclass(frozen=True)
class Spread:
    turn: Turn
    responses: Sequence[Response]

    @property
    def right(self) -> int:
        return int(sum(map(self.turn.revision.grade, self.responses)))

    def typed_wrongly(self) -> list[tuple[str, int]]:
        """For the host alone, who may want to accept one."""
        is_typed = self.turn.revision.kind == Kind.SHORT
        return self._wrong_spellings().most_common() if is_typed else []

    def bars(self) -> list[Bar]:
        match self.turn.revision.kind:
            case Kind.SHORT:
                return self._typed_bars()
            case Kind.ORDER | Kind.MATCH:
                return self._placed_bars()
        return self._chosen_bars()

    def _chosen_bars(self) -> list[Bar]:
        chosen = [index for response in self.responses for index in response]
        verdicts = as_answered(self.turn, None).verdicts()
        return [
            Bar(letter, verdict.text, verdict.why, verdict.is_right, chosen.count(index))
            for letter, index, verdict in zip(ascii_uppercase, self.turn.option_order, verdicts, strict=False)
        ]

    def _placed_bars(self) -> list[Bar]:
        key, is_match = self.turn.revision.key, self.turn.revision.kind == Kind.MATCH
        bars = []
        for row, verdict in enumerate(as_answered(self.turn, None).verdicts()):
            count = sum(response[row] == key[row] for response in self.responses)
            match = verdict.expected if is_match else ""
            bars.append(Bar(str(row + 1), verdict.text, verdict.why, True, count, match))
        return bars

    def _typed_bars(self) -> list[Bar]:
        """Only the author's own words are listed: what a player typed never goes up before the room."""
        key, options = self.turn.revision.key, self.turn.revision.html["options"]
        best = next(option for option in options if option["spellings"][0] in key)
        bars = [Bar("", best["text"], best["why"], True, self.right)]
        wrong = self._wrong_spellings()
        for option in options:
            if count := sum(wrong.pop(spelling, 0) for spelling in option["spellings"]):
                bars.append(Bar("", option["text"], option["why"], False, count))
        return [*bars, Bar("", _("Other answers"), "", False, wrong.total())]

    def _wrong_spellings(self) -> Counter[str]:
        spellings = (fold_answer(str(response)) for response in self.responses)
        return Counter(spelling for spelling in spellings if spelling not in self.turn.revision.key)


def spread_of(turn: Turn) -> Spread:
    marked = turn.game.answers.marked().filter(position=turn.number)
    return Spread(turn, [response for response in marked.values_list("response", flat=True) if response])
