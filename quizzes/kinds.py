"""The types of question: what options each needs, and how its key follows from them."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any, assert_never

from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lessons.languages import LANGUAGES, in_each_language, translated

# The texts of `OPTION_TEXTS`, and `is_right`.
Option = Mapping[str, Any]
OPTION_TEXTS = in_each_language("text", "match", "why")
MAX_OPTIONS = 20

# A typed answer; or positions in the question's options, as written: those chosen, all of them in
# the order given, or for each item the option whose match was chosen.
Response = str | list[int]


class Kind(models.TextChoices):
    SINGLE = "single", _("Single choice")
    MULTIPLE = "multiple", _("Several choices")
    TRUE_FALSE = "true-false", _("True or false")
    SHORT = "short", _("Short answer")
    ORDER = "order", _("Ordering")
    MATCH = "match", _("Matching")


# The kinds whose author chooses whether the options are shuffled.
CHOICES = (Kind.SINGLE, Kind.MULTIPLE)


def options_problem(kind: Kind, options: Sequence[Option]) -> str:
    """Why a question of this kind cannot be asked with these options, if it cannot."""
    texts = [translated(option, "text") for option in options]
    right = sum(option["is_right"] for option in options)
    if len(options) > MAX_OPTIONS:
        return gettext("A question has at most %d options.") % MAX_OPTIONS
    if kind != Kind.MATCH and not all(texts):
        return gettext("Each option needs a text.")
    if kind != Kind.SHORT and len(set(texts) - {""}) < len(texts) - texts.count(""):
        return gettext("Two options have the same text.")

    match kind:
        case Kind.SINGLE:
            is_valid = len(options) >= 2 and right == 1
            rule = gettext("Give two options or more, of which exactly one is right.")
        case Kind.MULTIPLE:
            is_valid = len(options) >= 2 and right >= 1
            rule = gettext("Give two options or more, of which at least one is right.")
        case Kind.TRUE_FALSE:
            is_valid = sorted(text.lower() for text in texts) == ["false", "true"] and right == 1
            rule = gettext("Give the options “true” and “false”, of which one is right.")
        case Kind.SHORT:
            is_valid = right >= 1
            rule = gettext("Give at least one right answer.")
        case Kind.ORDER:
            is_valid = len(options) >= 3
            rule = gettext("Give three steps or more, in the right order.")
        case Kind.MATCH:
            is_valid = len(texts) - texts.count("") >= 2 and all(
                translated(each, "match") for each in options
            )
            rule = gettext("Give two items or more, each with its match.")
        case _:
            assert_never(kind)
    return "" if is_valid else rule


def key_of(kind: Kind, options: Sequence[Option]) -> list[Any]:
    """The right response; for a short answer, each spelling that is accepted."""
    match kind:
        case Kind.SINGLE | Kind.MULTIPLE | Kind.TRUE_FALSE:
            return [index for index, option in enumerate(options) if option["is_right"]]
        case Kind.SHORT:
            return [spelling for option in options if option["is_right"] for spelling in spellings(option)]
        case Kind.ORDER:
            return list(range(len(options)))
        case Kind.MATCH:
            # Items may share a match, which is then offered once. An option with no text is a decoy.
            matches = [option["match_en"] or option["match_ja"] for option in options]
            pairs = zip(options, matches, strict=True)
            return [matches.index(match) for option, match in pairs if translated(option, "text")]
        case _:
            assert_never(kind)


def spellings(option: Option) -> list[str]:
    """A short answer is taken in either language."""
    return sorted({fold_answer(option[f"text_{language}"]) for language in LANGUAGES} - {""})


def fold_answer(text: str) -> str:
    """Case, width, spacing and the backticks of Markdown do not make an answer wrong."""
    return "".join(unicodedata.normalize("NFKC", text).casefold().replace("`", "").split())
