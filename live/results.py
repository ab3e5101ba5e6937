"""A game's results, by player and by question."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from classroom.models import Member
from live.distribution import Distribution
from live.models import Game, GameCorrection, HostAction
from live.standings import Standing, standings_of
from quizzes.question_types import Response
from quizzes.tally import Tally


@dataclass(frozen=True)
class PlayerResult:
    standing: Standing
    answered: int
    # Who they are in the game's class, if they are in it.
    member: Member | None
    # They also played under another nickname, which gives their grade.
    is_second_place: bool


class Results:
    """Only questions whose key has been shown count, so a game can be looked at while it runs."""

    def __init__(self, game: Game) -> None:
        self.game = game
        asked = game.answers.marked()
        responses: dict[int, list[Response]] = defaultdict(list)
        answered: Counter[int] = Counter()
        rows = asked.values_list("attempt", "position", "response", "is_void")
        for player_id, number, response, is_void in rows:
            if response:
                responses[number].append(response)
                answered[player_id] += not is_void

        turns = game.turns.filter(number__lte=game.revealed).select_related("revision")
        self.questions = [
            Distribution(turn, Tally.of(turn.revision, responses[turn.number])) for turn in turns
        ]

        members = {member.user_id: member for member in Member.objects.filter(classroom=game.classroom_id)}
        graded = set(game.players.graded().values_list("pk", flat=True))
        self.players = [
            PlayerResult(
                each, answered[each.player_id], members.get(each.user_id), each.player_id not in graded
            )
            for each in sorted(standings_of(game), key=lambda standing: -standing.right)
        ]

    @property
    def right(self) -> int:
        return sum(player.standing.right for player in self.players)

    @property
    def possible(self) -> int:
        return sum(player.standing.possible for player in self.players)

    def record(self) -> list[HostAction | GameCorrection]:
        """The host's actions and corrections that affect grades, oldest first."""
        corrections = GameCorrection.objects.filter(turn__game=self.game).select_related("turn", "made_by")
        acts = self.game.acts.select_related("turn", "made_by").order_by("pk")
        entries: list[HostAction | GameCorrection] = [*acts, *corrections]
        return sorted(entries, key=lambda entry: entry.made_at)
