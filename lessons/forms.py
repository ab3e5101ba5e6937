"""The forms for lessons and cards."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from django.utils.translation import gettext_lazy as _

from content.authoring.content_form import ContentForm
from content.authoring.editors import Editor, Snippet, for_each_language
from content.authoring.rows import RowsField
from content.catalogue import Catalogue
from content.languages import preferred_languages, translated_version
from content.problems import Problem
from lessons import snippets
from lessons.authoring import LessonPartForm
from lessons.cards import card_problems, render_card
from lessons.models import Card, Lesson
from lessons.pages import Composition, compose


class LessonForm(ContentForm[Lesson]):
    preview_template = "lessons/preview_lesson.html"

    class Meta:
        widgets = {
            **for_each_language("body", Editor("markdown", 16, snippets.LESSON)),
            "examples": Editor("yaml", 4),
        }
        help_texts = {
            "examples": _(
                "Insert an example in the text, then adapt it here. “run” holds its commands, and “shows” "
                "or “fails” what they must print. The simulator supplies the output."
            ),
            "links_en": _("One Markdown link on each line."),
        }

    @cached_property
    def composition(self) -> Composition:
        self.catalogue.add(self.instance)
        return compose(self.instance, self.catalogue)

    def problems(self) -> Iterable[Problem]:
        return self.composition.problems

    def preview_context(self) -> dict[str, Any]:
        pages = self.composition.pages
        return {"lesson": self.instance, "page": pages and translated_version(pages)}


class CardForm(LessonPartForm[Card]):
    preview_template = "lessons/preview_card.html"

    facts = RowsField(
        {
            "label_en": _("Label (English)"),
            "label_ja": _("Label (Japanese)"),
            "value_en": _("Value (English)"),
            "value_ja": _("Value (Japanese)"),
        },
        label=_("Facts"),
        help_text=_("Cards that use the same label can be compared by it."),
    )

    class Meta:
        widgets = {
            **for_each_language("body", Editor("markdown", 5, snippets.TEXT)),
            "manifest": Editor("yaml", 5, [Snippet("Pod", snippets.POD_MANIFEST)]),
        }

    @cached_property
    def catalogue(self) -> Catalogue:
        catalogue = Catalogue.for_writing(self.instance)
        catalogue.add(self.instance)
        return catalogue

    def problems(self) -> Iterable[Problem]:
        return card_problems(self.instance, self.catalogue)

    def preview_context(self) -> dict[str, Any]:
        language = preferred_languages()[0]
        self.instance.rendered = {language: render_card(self.instance, self.catalogue.renderer())}
        return {"card": self.instance}
