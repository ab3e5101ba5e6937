"""The base of the types in which a learner types a line. A response is that line."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from content.languages import translated
from quizzes.folding import fold_answer
from quizzes.question_types.base import Counted, Order, Response, WholeResponses
from quizzes.question_types.display import Input, Share
from quizzes.question_types.options import Option
from quizzes.question_types.wording import Wording

MAX_TYPED_LENGTH = 200


class TypedAnswer(WholeResponses):
    template = "quizzes/types/typed.html"
    instruction = _("Type your answer.")
    is_typed = True

    def right_response(self, options: Sequence[Option]) -> Response:
        return next(translated(option, "text") for option in options if option["is_right"])

    def inputs(self, wording: Wording, order: Order, data: QueryDict) -> list[Input]:
        return []

    def response_fields(self, wording: Wording, order: Order) -> dict[str, forms.Field]:
        return {"text": forms.CharField(max_length=MAX_TYPED_LENGTH)}

    def response_error(self) -> str:
        return gettext("Type an answer of at most %d characters.") % MAX_TYPED_LENGTH

    def read_response(self, values: list[Any], order: Order) -> Response:
        return str(values[0])

    def receipt(self, wording: Wording, order: Order, response: str) -> list[tuple[str, str]]:
        return [("", response)]

    def response_in_words(self, wording: Wording, response: str) -> str:
        return fold_answer(response)

    def tally(self, wording: Wording, responses: Counted, *, limit: int | None) -> list[Share]:
        """Responses that are counted together go by their commonest spelling."""
        typed = Counter[str]()
        for response, count in responses:
            typed[response] += count
        spelling = {self.response_in_words(wording, each): each for each, _n in reversed(typed.most_common())}
        shares = super().tally(wording, responses, limit=limit)
        return [replace(share, text=spelling[share.text]) for share in shares]

    def public_tally(self, wording: Wording, order: Order, responses: Counted) -> list[Share]:
        """The right answer, the mistakes that the author foresaw, and all others together."""
        shares = super().tally(wording, responses, limit=None)
        right = sum(share.count for share in shares if share.is_right)
        wrong = {share.text: share.count for share in shares if not share.is_right}
        foreseen = self.foreseen_mistakes(wording, wrong)
        others = sum(wrong.values()) - sum(share.count for share in foreseen)
        best = self.verdicts(wording, order, None)[0]
        return [
            Share(best.text, right, True, best.why),
            *foreseen,
            Share(gettext("Other answers"), others, False),
        ]

    def foreseen_mistakes(self, wording: Wording, wrong: dict[str, int]) -> list[Share]:
        """Of these wrong responses in words, with their counts, those that the author wrote an option for."""
        return []
