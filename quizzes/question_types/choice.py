"""The base of the types in which a learner chooses among options. A key and a response list positions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from content.markup.renderer import plain_text
from quizzes.question_types.base import Counted, Order, QuestionType, Response, place_choices
from quizzes.question_types.display import Input, Share, Verdict, html_of
from quizzes.question_types.options import Option
from quizzes.question_types.wording import Key, Wording, option_texts
from quizzes.similarity import counterparts


class Choice(QuestionType):
    template = "quizzes/types/choice.html"
    has_letters = True
    key_label: ClassVar[StrOrPromise]

    def key_of(self, options: Sequence[Option]) -> Key:
        return [index for index, option in enumerate(options) if option["is_right"]]

    def inputs(self, wording: Wording, order: Order, data: QueryDict) -> list[Input]:
        options, checked = wording.options, data.getlist("choice")
        return [
            Input(str(place), html_of(options[index]), is_checked=str(place) in checked)
            for place, index in enumerate(order, start=1)
        ]

    def response_error(self) -> str:
        return gettext("Choose an answer first.")

    def verdicts(self, wording: Wording, order: Order, response: list[int] | None) -> list[Verdict]:
        options, chosen = wording.options, response or []
        return [
            Verdict(
                html_of(options[index]), html_of(options[index], "why"), index in wording.key, index in chosen
            )
            for index in order
        ]

    def receipt(self, wording: Wording, order: Order, response: list[int]) -> list[tuple[str, str]]:
        lettered = zip(ascii_uppercase, order, strict=False)
        return [(letter, html_of(wording.options[index])) for letter, index in lettered if index in response]

    def key_in_words(self, wording: Wording) -> str:
        return " / ".join(plain_text(wording.options[index]["text"]) for index in wording.key)

    def key_fields(self, wording: Wording) -> dict[str, forms.Field]:
        field = forms.TypedMultipleChoiceField(
            label=self.key_label,
            choices=list(enumerate(map(html_of, wording.options))),
            coerce=int,
            initial=wording.key,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )
        return {"key": field}

    def read_key(self, values: list[Any]) -> Key:
        return sorted(set(values[0]))

    def key_after_edit(self, source: Wording, target: Wording) -> Key | None:
        target_texts = option_texts(target)
        positions = counterparts(option_texts(source), target_texts)
        key = [positions[index] for index in source.key if index in positions]
        # The instructor did not rule on a right option that only the target has, and any option that only it
        # has may be a right one of the source, reworded.
        unpaired = set(range(len(target_texts))) - set(positions.values())
        if unpaired.intersection(target.key) or (unpaired and len(key) < len(source.key)):
            return None
        return sorted(key) or None

    def tally(self, wording: Wording, responses: Counted, *, limit: int | None) -> list[Share]:
        chosen = Counter[int]()
        for response, count in responses:
            chosen.update(dict.fromkeys(response, count))
        return [
            Share(html_of(option), chosen[index], index in wording.key, html_of(option, "why"))
            for index, option in enumerate(wording.options)
        ]

    def public_tally(self, wording: Wording, order: Order, responses: Counted) -> list[Share]:
        shares = self.tally(wording, responses, limit=None)
        lettered = zip(ascii_uppercase, order, strict=False)
        return [replace(shares[index], marker=letter) for letter, index in lettered]


class OneChoice(Choice):
    has_one_right_option = True
    key_label = _("Options to accept")

    def response_fields(self, wording: Wording, order: Order) -> dict[str, forms.Field]:
        return {"choice": forms.TypedChoiceField(choices=place_choices(order), coerce=int)}

    def read_response(self, values: list[Any], order: Order) -> Response:
        return [order[values[0] - 1]]

    def is_right(self, key: Key, response: list[int]) -> bool:
        """A corrected key may accept more than one option."""
        return any(response == [index] for index in key)
