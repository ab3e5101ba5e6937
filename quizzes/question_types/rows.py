"""The base of the types in which each row has a menu. A key and a response give an option for each row."""

from abc import abstractmethod
from typing import Any

from django import forms
from django.http import QueryDict

from quizzes.question_types.base import Counted, Order, WholeResponses, place_choices
from quizzes.question_types.display import Input, Share, html_of
from quizzes.question_types.options import Option
from quizzes.question_types.wording import Key, Wording


class Rows(WholeResponses):
    template = "quizzes/types/rows.html"
    has_right_options = False

    @abstractmethod
    def rows(self, wording: Wording, order: Order) -> list[Option]:
        """The options that get a menu each, as the learner sees them."""

    @abstractmethod
    def solved_rows(self, wording: Wording) -> list[tuple[str, str]]:
        """For each entry of the key, the text that shows it and its explanation."""

    def inputs(self, wording: Wording, order: Order, data: QueryDict) -> list[Input]:
        return [
            Input(str(place), html_of(option), selected=data.get(f"row{place}", ""))
            for place, option in enumerate(self.rows(wording, order), start=1)
        ]

    def response_fields(self, wording: Wording, order: Order) -> dict[str, forms.Field]:
        rows = range(1, len(wording.key) + 1)
        return {f"row{row}": forms.TypedChoiceField(choices=place_choices(order), coerce=int) for row in rows}

    def is_right(self, key: Key, response: list[int]) -> bool:
        return response == key

    def read_key(self, values: list[Any]) -> Key:
        return [] if None in values else values

    def public_tally(self, wording: Wording, order: Order, responses: Counted) -> list[Share]:
        """How many got each row right."""
        shares = []
        for row, (text, why) in enumerate(self.solved_rows(wording)):
            right = sum(count for response, count in responses if response[row] == wording.key[row])
            shares.append(Share(text, right, True, why, marker=str(row + 1)))
        return shares


def key_menus(labels: list[str], key: Key, choices: dict[int, str]) -> dict[str, forms.Field]:
    return {
        f"row{row}": forms.TypedChoiceField(
            label=label, choices=choices.items(), coerce=int, initial=right, required=False, empty_value=None
        )
        for row, (label, right) in enumerate(zip(labels, key, strict=True), start=1)
    }
