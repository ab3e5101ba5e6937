"""A learner's progress through a round of practice."""

from datetime import datetime

from content.models import Reader
from quizzes.models import Answer
from study.models import Round
from study.results import Marks, answers_to_review


class RoundProgress:
    """A question is set aside if it was withdrawn unanswered, or is in the learner's exam or assignment."""

    def __init__(self, practice: Round, reader: Reader, *, now: datetime) -> None:
        self.answers = list(answers_to_review(practice.attempt))
        on_papers = Answer.objects.secret_from(reader, now)
        self._secret = set(on_papers.values_list("question", flat=True))

    def is_set_aside(self, answer: Answer) -> bool:
        is_offered = getattr(answer, "is_published", False) or answer.revision.drill_family
        is_withdrawn = answer.score is None and (answer.is_void or not is_offered)
        return is_withdrawn or answer.question_id in self._secret

    @property
    def next(self) -> Answer | None:
        return next(
            (each for each in self.answers if each.score is None and not self.is_set_aside(each)), None
        )

    @property
    def marks(self) -> Marks:
        return Marks([answer for answer in self.answers if answer.score is not None])

    @property
    def unanswered(self) -> int:
        return sum(answer.score is None for answer in self.answers)
