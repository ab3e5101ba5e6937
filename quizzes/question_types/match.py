"""Items to match. For each item, a key and a response give the option whose match belongs to it."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from django import forms
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from content.languages import translated
from content.markup.renderer import Renderer, plain_text
from quizzes.question_types.base import Order, Response, register
from quizzes.question_types.display import Input, Verdict, html_of
from quizzes.question_types.options import MATCH, Option
from quizzes.question_types.rows import Rows, key_menus
from quizzes.question_types.wording import Key, Wording, option_texts
from quizzes.similarity import counterparts


@register
class Matching(Rows):
    kind = "match"
    label = _("Matching")
    menu_position = 60
    guidance = _("Give each item its match. A match with no item is a decoy.")
    instruction = _("Choose a match for each item.")
    key_caption = _("These are the right matches.")
    extra_fields = (MATCH,)
    has_decoys = True

    def broken_rule(self, options: Sequence[Option]) -> str:
        is_valid = len(self.key_of(options)) >= 2 and all(translated(option, "match") for option in options)
        return "" if is_valid else gettext("Give two items or more, each with its match.")

    def has_lookalikes(self, options: Sequence[Option]) -> bool:
        menu = {_identity(option): translated(option, "match") for option in reversed(options)}
        return super().has_lookalikes(options) or len(set(menu.values())) < len(menu)

    def key_of(self, options: Sequence[Option]) -> Key:
        """Items may share a match, which is then offered once."""
        matches = list(map(_identity, options))
        pairs = zip(options, matches, strict=True)
        return [matches.index(match) for option, match in pairs if translated(option, "text")]

    def render_option(self, option: Option, renderer: Renderer) -> dict[str, Any]:
        rendered = super().render_option(option, renderer)
        # It goes in a <select>, which holds only text.
        return rendered | {"match": plain_text(renderer.inline(translated(option, "match")))}

    def offered(self, wording: Wording) -> list[int]:
        decoys = (index for index, option in enumerate(wording.options) if not option["text"])
        return sorted({*wording.key, *decoys})

    def rows(self, wording: Wording, order: Order) -> list[Option]:
        return _items(wording)

    def menu(self, wording: Wording, order: Order) -> list[Input]:
        return [Input(str(place), match) for place, match in enumerate(_matches(wording, order), start=1)]

    def response_error(self) -> str:
        return str(self.instruction)

    def read_response(self, values: list[Any], order: Order) -> Response:
        return [order[place - 1] for place in values]

    def solved_rows(self, wording: Wording) -> list[tuple[str, str]]:
        whys = [html_of(item, "why") for item in _items(wording)]
        return list(zip(_pairs(wording, wording.key), whys, strict=True))

    def verdicts(self, wording: Wording, order: Order, response: list[int] | None) -> list[Verdict]:
        answers = zip_longest(_matches(wording, response or []), _matches(wording, wording.key), fillvalue="")
        return [
            Verdict(text, why, given == right, is_row=True, given=given)
            for (text, why), (given, right) in zip(self.solved_rows(wording), answers, strict=True)
        ]

    def receipt(self, wording: Wording, order: Order, response: list[int]) -> list[tuple[str, str]]:
        return [("", pair) for pair in _pairs(wording, response)]

    def response_in_words(self, wording: Wording, response: list[int]) -> str:
        return mark_safe(" / ".join(_pairs(wording, response)))

    def key_in_words(self, wording: Wording) -> str:
        return plain_text(self.response_in_words(wording, wording.key))

    def key_fields(self, wording: Wording) -> dict[str, forms.Field]:
        labels = [plain_text(item["text"]) for item in _items(wording)]
        matches = [option["match"] for option in wording.options]
        return key_menus(labels, wording.key, {matches.index(match): match for match in matches})

    def key_after_edit(self, source: Wording, target: Wording) -> Key | None:
        old_items, new_items = (list(filter(any, option_texts(each))) for each in (source, target))
        rows = counterparts(old_items, new_items)
        if len(rows) < min(len(old_items), len(new_items)):
            return None
        old_matches, new_matches = option_texts(source, "match"), option_texts(target, "match")
        old_menu, new_menu = list(dict.fromkeys(old_matches)), list(dict.fromkeys(new_matches))
        renamed = {old_menu[old]: new_menu[new] for old, new in counterparts(old_menu, new_menu).items()}
        key = list(target.key)
        for old_row, new_row in rows.items():
            if (match := renamed.get(old_matches[source.key[old_row]])) is None:
                return None
            key[new_row] = new_matches.index(match)
        return key


def _identity(option: Option) -> str:
    """What makes two options' matches the same one, whoever reads them."""
    return str(option["match_en"] or option["match_ja"])


def _items(wording: Wording) -> list[Option]:
    return [option for option in wording.options if option["text"]]


def _matches(wording: Wording, positions: Sequence[int]) -> list[str]:
    options = wording.options
    return [options[index]["match"] for index in positions]


def _pairs(wording: Wording, response: list[int]) -> list[str]:
    pairs = zip(_items(wording), _matches(wording, response), strict=True)
    return [format_html("{} → {}", html_of(item), match) for item, match in pairs]
