"""A question exactly as learners saw it."""

from random import Random
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from content.languages import translated_version
from quizzes.models.question import Question
from quizzes.question_types import QUESTION_TYPES, QuestionType, Response, kind_choices
from quizzes.question_types.options import Option


class Revision(models.Model):
    """Never changed, so editing or deleting a question leaves past answers as they were.

    A generated question is a revision that belongs to no question.
    """

    question = models.ForeignKey(Question, models.SET_NULL, null=True, blank=True, related_name="revisions")
    kind = models.CharField(max_length=10, choices=kind_choices)
    key = models.JSONField()
    digest = models.CharField(max_length=64)
    created_at = models.DateTimeField(auto_now_add=True)
    # By language, as `quizzes.revisions.render_question` makes it.
    content = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["question", "digest"], name="one_revision_per_wording")
        ]
        verbose_name = _("revision")
        verbose_name_plural = _("revisions")

    def __str__(self) -> str:
        return self.digest[:12]

    def save(self, **kwargs: Any) -> None:
        if not self._state.adding:
            raise TypeError("A revision cannot change. Save the question, which makes a new one.")
        super().save(**kwargs)

    @property
    def type(self) -> QuestionType:
        return QUESTION_TYPES[self.kind]

    @property
    def html(self) -> Any:
        return translated_version(self.content)

    @property
    def options(self) -> list[Option]:
        return list(self.html["options"])

    @property
    def drill_family(self) -> str:
        return str(self.content.get("drill", {}).get("family", ""))

    def shuffle(self, random: Random) -> list[int]:
        """The options to offer, by their position as written, in the order to show them."""
        return self.type.shuffle(self, random)

    def grade(self, response: Response) -> float:
        """All or nothing, as in the exam."""
        return float(self.type.is_right(self.key, response))
