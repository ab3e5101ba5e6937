"""A question exactly as learners saw it."""

from random import Random
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from lessons.languages import translated_version
from quizzes.kinds import Kind, Response, fold_answer
from quizzes.models.question import Question


class Revision(models.Model):
    """Never changed, so editing or deleting a question leaves past answers as they were.

    A generated question is a revision that belongs to no question.
    """

    question = models.ForeignKey(Question, models.SET_NULL, null=True, blank=True, related_name="revisions")
    kind = models.CharField(max_length=10, choices=Kind)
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
    def html(self) -> Any:
        return translated_version(self.content)

    @property
    def drill_family(self) -> str:
        return str(self.content.get("drill", {}).get("family", ""))

    def shuffle(self, random: Random) -> list[int]:
        """The options to offer, by their position as written, in the order to show them."""
        options = self.html["options"]
        if self.kind == Kind.MATCH:
            order = sorted(
                {*self.key, *(index for index, option in enumerate(options) if not option["text"])}
            )
        else:
            order = list(range(len(options)))
        if self.kind not in (Kind.TRUE_FALSE, Kind.SHORT) and not self.html.get("keeps_order"):
            random.shuffle(order)
        while self.kind == Kind.ORDER and order == self.key:
            random.shuffle(order)
        return order

    def grade(self, response: Response) -> float:
        """All or nothing, as in the exam. A corrected key may accept more than one single choice."""
        if self.kind in (Kind.SINGLE, Kind.TRUE_FALSE):
            return float(any(response == [index] for index in self.key))
        return float(fold_answer(response) in self.key if isinstance(response, str) else response == self.key)
