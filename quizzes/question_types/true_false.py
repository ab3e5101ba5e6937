"""A statement that is true or false."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from content.languages import translated
from content.markup.renderer import Renderer
from quizzes.question_types.base import register
from quizzes.question_types.choice import OneChoice
from quizzes.question_types.options import Option
from quizzes.question_types.wording import Key, Wording, asks_the_same


@register
class TrueOrFalse(OneChoice):
    kind = "true-false"
    label = _("True or false")
    menu_position = 30
    guidance = _("Tick the one that is right.")
    fixed_options = ("true", "false")

    def broken_rule(self, options: Sequence[Option]) -> str:
        texts = sorted(translated(option, "text").lower() for option in options)
        is_valid = texts == sorted(self.fixed_options) and len(self.key_of(options)) == 1
        return "" if is_valid else gettext("Give the options “true” and “false”, of which one is right.")

    def render_option(self, option: Option, renderer: Renderer) -> dict[str, Any]:
        text = gettext("True") if translated(option, "text").lower() == "true" else gettext("False")
        return super().render_option(option, renderer) | {"text": renderer.inline(text)}

    def key_after_edit(self, source: Wording, target: Wording) -> Key | None:
        """The options say nothing, so a statement that was rewritten may have either key."""
        return super().key_after_edit(source, target) if asks_the_same(source, target) else None
