"""A game's results, by player and by question."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from classroom.models import Member
from live.models import Game
from live.spread import Spread
from live.standings import Standing, standings_of
from quizzes.kinds import Response


@dataclass(frozen=True)
class PlayerResult:
    standing: Standing
    answered: int
    # Who they are in the game's class, if they are in it.
    member: Member | None


class Results:
    """Only questions whose key has been shown count, so a game can be looked at while it runs."""

    def __init__(self, game: Game) -> None:
        asked = game.answers.filter(position__lte=game.revealed)
        responses: dict[int, list[Response]] = defaultdict(list)
        answered: Counter[int] = Counter()
        for player_id, number, response in asked.values_list("attempt", "position", "response"):
            if response:
                responses[number].append(response)
                answered[player_id] += 1

        turns = game.turns.filter(number__lte=game.revealed).select_related("revision")
        self.questions = [Spread(turn, responses[turn.number]) for turn in turns]

        members = {member.user_id: member for member in Member.objects.filter(classroom=game.classroom_id)}
        self.players = [
            PlayerResult(standing, answered[standing.player_id], members.get(standing.user_id))
            for standing in sorted(standings_of(game), key=lambda standing: -standing.right)
        ]

    @property
    def right(self) -> int:
        return sum(player.standing.right for player in self.players)

    @property
    def possible(self) -> int:
        return len(self.players) * len(self.questions)
