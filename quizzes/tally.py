"""What people answered to one wording of a question: in the admin, in a class's analysis and in a game."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from quizzes.models import Revision
from quizzes.question_types import Response
from quizzes.question_types.base import Counted, Order
from quizzes.question_types.display import Share

COMMONEST_RESPONSES = 10


@dataclass(frozen=True)
class Tally:
    revision: Revision
    responses: Counted

    @classmethod
    def of(cls, revision: Revision, responses: Iterable[Response | None]) -> Self:
        """Blanks are left out."""
        return cls(revision, [(response, 1) for response in responses if response])

    @property
    def total(self) -> int:
        return sum(count for _response, count in self.responses)

    @property
    def right(self) -> int:
        return sum(count for response, count in self.responses if self.revision.grade(response))

    def shares(self, limit: int | None = COMMONEST_RESPONSES) -> list[Share]:
        """Each option, or the commonest responses. These may hold what learners typed."""
        return self.revision.type.tally(self.revision, self.responses, limit=limit)

    def mistakes(self) -> list[Share]:
        """The wrong answers that were given, the commonest first."""
        wrong = [share for share in self.shares(limit=None) if share.count and not share.is_right]
        return sorted(wrong, key=lambda share: -share.count)

    def public_shares(self, order: Order) -> list[Share]:
        """What a whole room may see, in the order in which it saw the options."""
        return self.revision.type.public_tally(self.revision, order, self.responses)
