"""A word or two, typed. The key lists each spelling that is accepted."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from content.languages import LANGUAGES
from content.markup.renderer import Renderer, plain_text
from quizzes.folding import fold_answer
from quizzes.question_types.base import Order, register
from quizzes.question_types.display import Share, Verdict, html_of
from quizzes.question_types.options import Option
from quizzes.question_types.typed import TypedAnswer
from quizzes.question_types.wording import Key, Wording, option_texts


@register
class ShortAnswer(TypedAnswer):
    kind = "short"
    label = _("Short answer")
    menu_position = 40
    guidance = _(
        "Tick each accepted answer. Case, width and spacing do not count. An unticked row explains a mistake."
    )

    def broken_rule(self, options: Sequence[Option]) -> str:
        if not all(map(_spellings, options)):
            return gettext("Each option needs a text.")
        return "" if self.key_of(options) else gettext("Give at least one right answer.")

    def key_of(self, options: Sequence[Option]) -> Key:
        return [spelling for option in options if option["is_right"] for spelling in _spellings(option)]

    def render_option(self, option: Option, renderer: Renderer) -> dict[str, Any]:
        return super().render_option(option, renderer) | {"spellings": _spellings(option)}

    def options_to_explain(self, options: Sequence[Option]) -> Sequence[Option]:
        return [*options[:1], *(option for option in options if not option["is_right"])]

    def is_right(self, key: Key, response: str) -> bool:
        return fold_answer(response) in key

    def verdicts(self, wording: Wording, order: Order, response: str | None) -> list[Verdict]:
        """The wrong answer that the learner typed if the author foresaw it, and the first accepted one."""
        typed = fold_answer(response or "")
        mistakes = [
            Verdict(html_of(option), html_of(option, "why"), is_right=False)
            for option in wording.options
            if typed in option["spellings"] and typed not in wording.key
        ]
        return [*mistakes, _first_accepted(wording)]

    def key_in_words(self, wording: Wording) -> str:
        return " / ".join(_key_as_written(wording))

    def key_fields(self, wording: Wording) -> dict[str, forms.Field]:
        field = forms.CharField(
            label=_("Accepted answers, one on each line"),
            initial="\n".join(_key_as_written(wording)),
            widget=forms.Textarea({"rows": 4}),
            max_length=5000,
            required=False,
        )
        return {"key": field}

    def read_key(self, values: list[Any]) -> Key:
        return list(dict.fromkeys(filter(None, map(fold_answer, values[0].splitlines()))))

    def key_after_edit(self, source: Wording, target: Wording) -> Key | None:
        return list(source.key)

    def foreseen_mistakes(self, wording: Wording, wrong: dict[str, int]) -> list[Share]:
        unclaimed = dict(wrong)
        return [
            Share(html_of(option), count, False, html_of(option, "why"))
            for option in wording.options
            if (count := sum(unclaimed.pop(spelling, 0) for spelling in option["spellings"]))
        ]


def _first_accepted(wording: Wording) -> Verdict:
    """A corrected key may accept an option in one language only, or a text that no option has."""
    for option in wording.options:
        if set(option["spellings"]) <= set(wording.key):
            return Verdict(html_of(option), html_of(option, "why"), is_right=True, is_chosen=False)
    return Verdict(_key_as_written(wording)[0], "", is_right=True, is_chosen=False)


def _key_as_written(wording: Wording) -> list[str]:
    """The key is stored without case or spaces, which the options still have."""
    texts = [" ".join(plain_text(text).split()) for each in option_texts(wording) for text in each]
    written = {fold_answer(text): text for text in reversed(texts)}
    return [written.get(spelling) or spelling for spelling in wording.key]


def _spellings(option: Option) -> list[str]:
    """An answer is taken in either language."""
    return sorted({fold_answer(option[f"text_{language}"]) for language in LANGUAGES} - {""})
