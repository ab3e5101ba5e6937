"""A question as one learner sees it, for `quizzes/fields.html` and `quizzes/feedback.html`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from django.http import QueryDict

from quizzes.models import Answer, Revision
from quizzes.question_types.display import Input, Verdict


@dataclass(frozen=True)
class Asked:
    revision: Revision
    order: Sequence[int]
    answer: Answer | None = None
    # What was sent, and why it was refused, so that the learner can correct it.
    data: QueryDict | None = None
    error: str = ""

    @classmethod
    def of(cls, answer: Answer) -> Self:
        return cls(answer.revision, answer.option_order, answer)

    def inputs(self) -> list[Input]:
        return self.revision.type.inputs(self.revision, self.order, self.data or QueryDict())

    def menu(self) -> list[Input]:
        return self.revision.type.menu(self.revision, self.order)

    def verdicts(self) -> list[Verdict]:
        if self.answer is None or self.answer.score is None:
            return []
        return self.revision.type.verdicts(self.revision, self.order, self.answer.response)
