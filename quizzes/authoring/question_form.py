"""The form for a question of any type."""

from collections.abc import Iterable
from random import Random
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from lessons.authoring.content_form import ContentForm
from lessons.authoring.editors import Editor, Snippet, in_both
from lessons.authoring.rows import Row, RowsField
from lessons.authoring.snippets import POD_MANIFEST, TEXT
from lessons.languages import translated
from lessons.problems import Problem
from quizzes.asking import Asked
from quizzes.authoring.advice import giveaways, twin_of
from quizzes.kinds import Kind, options_problem, spellings
from quizzes.models import Answer, Question
from quizzes.revisions import draft_revisions, link_problems

GUIDANCE = {
    Kind.SINGLE: _("Tick the right option. The options are shuffled, unless you keep their order."),
    Kind.MULTIPLE: _("Tick every right option. The options are shuffled, unless you keep their order."),
    Kind.TRUE_FALSE: _("Tick the one that is right."),
    Kind.SHORT: _(
        "Tick each accepted answer. Case, width and spacing do not count. An unticked row explains a mistake."
    ),
    Kind.ORDER: _("Write the steps in the right order. Learners get them shuffled."),
    Kind.MATCH: _("Give each item its match. A match with no item is a decoy."),
}


class QuestionForm(ContentForm[Question]):
    ordered_within = "lesson"
    preview_template = "quizzes/authoring/preview.html"
    controlled_fields = (*ContentForm.controlled_fields, "is_exam_only")

    options = RowsField(
        {
            "is_right": _("Right"),
            "text_en": _("Option (English)"),
            "text_ja": _("Option (Japanese)"),
            "match_en": _("Match (English)"),
            "match_ja": _("Match (Japanese)"),
            "why_en": _("Why (English)"),
            "why_ja": _("Why (Japanese)"),
        },
        blank_rows=4,
        label=_("Options"),
    )

    class Meta:
        widgets = {
            **in_both("prompt", Editor("markdown", 3, TEXT)),
            **in_both("why", Editor("markdown", 2, TEXT)),
            "code": Editor("yaml", 4, [Snippet("Pod", POD_MANIFEST)]),
        }
        help_texts = {
            "is_exam_only": _("Left out of lessons and practice, so that it is new in a mock exam."),
            "lesson": _("It joins the quiz at the end of this lesson."),
            "syntax": _("Such as yaml, console, dockerfile or text."),
        }

    guidance = GUIDANCE

    @property
    def can_be_asked(self) -> bool:
        return not (
            self.has_error("options") or options_problem(Kind(self.instance.kind), self.instance.options)
        )

    def clean_options(self) -> list[Row]:
        """Drop what the page hides for this type, which may have been typed for another."""
        kind = self.data.get("kind")
        hidden: Row = {} if kind == Kind.MATCH else {"match_en": "", "match_ja": ""}
        if kind in (Kind.MATCH, Kind.ORDER):
            hidden["is_right"] = False
        rows = [row | hidden for row in self.cleaned_data["options"]]
        return [row for row in rows if any(cell for name, cell in row.items() if name != "is_right")]

    def problems(self) -> Iterable[Problem]:
        question = self.instance
        if question.kind == Kind.SHORT and not all(map(spellings, question.options)):
            yield Problem(gettext("Each option needs a text."), field="options")
        yield from link_problems([question], self.catalogue)[0]

    def warnings(self) -> Iterable[str]:
        yield from super().warnings()
        if self.can_be_asked:
            yield from dict.fromkeys(giveaways(self.instance))
            if twin := twin_of(self.instance, Question.objects.visible_to(self.author)):
                yield gettext("Nearly the same as “%(question)s” (%(slug)s).") % {
                    "question": twin,
                    "slug": twin.slug,
                }

    def preview_context(self) -> dict[str, Any]:
        (revision,) = draft_revisions([self.instance], self.catalogue)
        options = self.instance.options
        if not self.can_be_asked:
            return {"asked": Asked(revision, range(len(options)) if revision.kind != Kind.MATCH else [])}
        # In the order written, so that options do not jump about while they are typed.
        order = sorted(revision.shuffle(Random()))
        response = revision.key
        if revision.kind == Kind.SHORT:
            response = next(translated(option, "text") for option in options if option["is_right"])
        return {"asked": Asked(revision, order, Answer(response=response, score=1))}
