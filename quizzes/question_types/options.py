"""The options of a question, as its author writes them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from content.languages import in_each_language

MAX_OPTIONS = 20

# The keys of `BLANK_OPTION`, and the columns of any other field that the question's type has.
Option = Mapping[str, Any]
BLANK_OPTION: Option = {"is_right": False, **dict.fromkeys(in_each_language("text", "match", "why"), "")}


@dataclass(frozen=True)
class OptionField:
    """A text that each option has. `name` is its key in a pack, and `columns` label the keys that store it.

    It is stored under its name or, if it is translated, under its name and each language.
    """

    name: str
    columns: Mapping[str, StrOrPromise]
    is_required: bool = False

    @property
    def is_translated(self) -> bool:
        return self.name not in self.columns


TEXT = OptionField("text", {"text_en": _("Option (English)"), "text_ja": _("Option (Japanese)")})
MATCH = OptionField(
    "match", {"match_en": _("Match (English)"), "match_ja": _("Match (Japanese)")}, is_required=True
)
WHY = OptionField("why", {"why_en": _("Why (English)"), "why_ja": _("Why (Japanese)")})
