"""A type that only the tests have: a number, with a tolerance. Its key is that pair."""

import re
from decimal import Decimal

from django import forms

from content.languages import translated
from quizzes.question_types.display import Verdict, html_of
from quizzes.question_types.options import OptionField
from quizzes.question_types.typed import TypedAnswer

NUMBER = re.compile(r"\A\d{1,9}(\.\d{1,9})?\Z")


class Number(TypedAnswer):
    kind = "number"
    label = "Number"
    template = "number.html"
    guidance = "Give the number, and by how much an answer may miss it."
    instruction = "Type a number."
    extra_fields = (OptionField("tolerance", {"tolerance": "Tolerance"}, is_required=True),)

    def broken_rule(self, options):
        key = self.key_of(options)
        is_valid = len(options) == 1 and key and all(map(NUMBER.match, key))
        return "" if is_valid else "Give one right number and its tolerance."

    def key_of(self, options):
        right = [option for option in options if option["is_right"]]
        return [translated(right[0], "text"), right[0]["tolerance"]] if right else []

    def response_fields(self, wording, order):
        return {"amount": forms.RegexField(NUMBER)}

    def response_error(self):
        return "That is not a number."

    def is_right(self, key, response):
        value, tolerance = map(Decimal, key)
        return abs(Decimal(response) - value) <= tolerance

    def verdicts(self, wording, order, response):
        why = html_of(wording.options[0], "why")
        return [Verdict(self.key_in_words(wording), why, is_right=True, is_chosen=False)]

    def key_in_words(self, wording):
        return " ± ".join(wording.key)

    def key_fields(self, wording):
        return {
            name: forms.RegexField(NUMBER, initial=initial, required=False)
            for name, initial in zip(("value", "tolerance"), wording.key, strict=True)
        }

    def read_key(self, values):
        return values if all(values) else []

    def key_after_edit(self, source, target):
        return None
