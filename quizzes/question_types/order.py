"""Steps to put in order. A key and a response list the steps from first to last."""

from collections.abc import Sequence
from random import Random
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from content.markup.renderer import plain_text
from quizzes.question_types.base import Order, Response, register
from quizzes.question_types.display import Input, Verdict, html_of
from quizzes.question_types.options import Option
from quizzes.question_types.rows import Rows, key_menus
from quizzes.question_types.wording import Key, Wording, option_texts
from quizzes.similarity import counterparts


@register
class Ordering(Rows):
    kind = "order"
    label = _("Ordering")
    menu_position = 50
    guidance = _("Write the steps in the right order. Learners get them shuffled.")
    instruction = _("Number these in the right order.")
    key_caption = _("This is the right order.")
    is_sequence = True

    def broken_rule(self, options: Sequence[Option]) -> str:
        return "" if len(options) >= 3 else gettext("Give three steps or more, in the right order.")

    def key_of(self, options: Sequence[Option]) -> Key:
        return list(range(len(options)))

    def shuffle(self, wording: Wording, random: Random) -> list[int]:
        """Never into the right order."""
        order = super().shuffle(wording, random)
        while order == wording.key:
            random.shuffle(order)
        return order

    def rows(self, wording: Wording, order: Order) -> list[Option]:
        options = wording.options
        return [options[index] for index in order]

    def menu(self, wording: Wording, order: Order) -> list[Input]:
        return [Input(str(rank), str(rank)) for rank in range(1, len(order) + 1)]

    def response_error(self) -> str:
        return gettext("Give each step a different number.")

    def read_response(self, values: list[Any], order: Order) -> Response:
        if len(set(values)) < len(order):
            raise forms.ValidationError(self.response_error())
        return [option for _rank, option in sorted(zip(values, order, strict=True))]

    def solved_rows(self, wording: Wording) -> list[tuple[str, str]]:
        return [(html_of(step), html_of(step, "why")) for step in self.rows(wording, wording.key)]

    def verdicts(self, wording: Wording, order: Order, response: list[int] | None) -> list[Verdict]:
        ranks = {index: str(rank) for rank, index in enumerate(response or [], start=1)}
        verdicts = []
        for row, (text, why) in enumerate(self.solved_rows(wording)):
            rank, given = str(row + 1), ranks.get(wording.key[row], "")
            numbered = format_html("{}. {}", rank, text)
            verdicts.append(Verdict(numbered, why, given == rank, is_row=True, given=given))
        return verdicts

    def receipt(self, wording: Wording, order: Order, response: list[int]) -> list[tuple[str, str]]:
        return [("", html_of(step)) for step in self.rows(wording, response)]

    def response_in_words(self, wording: Wording, response: list[int]) -> str:
        return mark_safe(" → ".join(map(html_of, self.rows(wording, response))))

    def key_in_words(self, wording: Wording) -> str:
        return plain_text(self.response_in_words(wording, wording.key))

    def key_fields(self, wording: Wording) -> dict[str, forms.Field]:
        labels = [gettext("Step %d") % step for step in range(1, len(wording.key) + 1)]
        steps = {index: plain_text(option["text"]) for index, option in enumerate(wording.options)}
        return key_menus(labels, wording.key, steps)

    def read_key(self, values: list[Any]) -> Key:
        key = super().read_key(values)
        if len(set(key)) < len(key):
            raise forms.ValidationError(gettext("Use each step once."))
        return key

    def key_after_edit(self, source: Wording, target: Wording) -> Key | None:
        target_steps = option_texts(target)
        positions = counterparts(option_texts(source), target_steps)
        key = [positions[index] for index in source.key if index in positions]
        return key if len(key) == len(target_steps) else None
