"""Several right options, all of which must be chosen."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from quizzes.question_types.base import Order, Response, place_choices, register
from quizzes.question_types.choice import Choice
from quizzes.question_types.options import Option
from quizzes.question_types.wording import Key, Wording


@register
class MultipleChoice(Choice):
    kind = "multiple"
    label = _("Several choices")
    menu_position = 20
    guidance = _("Tick every right option. The options are shuffled, unless you keep their order.")
    instruction = _("Choose all that apply.")
    key_label = _("Right options")
    can_keep_order = True

    def broken_rule(self, options: Sequence[Option]) -> str:
        is_valid = len(options) >= 2 and self.key_of(options)
        return "" if is_valid else gettext("Give two options or more, of which at least one is right.")

    def response_fields(self, wording: Wording, order: Order) -> dict[str, forms.Field]:
        return {"choice": forms.TypedMultipleChoiceField(choices=place_choices(order), coerce=int)}

    def read_response(self, values: list[Any], order: Order) -> Response:
        return sorted({order[place - 1] for place in values[0]})

    def is_right(self, key: Key, response: list[int]) -> bool:
        return response == key
