"""What a learner found wrong with a question."""

from django.conf import settings
from django.db import models
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _

from quizzes.models.revision import Revision


class Report(models.Model):
    """It points at the revision, so it shows what the learner saw even after the question is edited."""

    instructor_permissions = ("view", "change")

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="reports", verbose_name=_("learner")
    )
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="reports")
    comment = models.TextField(_("comment"), max_length=2000)
    created_at = models.DateTimeField(_("reported"), auto_now=True)
    is_resolved = models.BooleanField(_("resolved"), default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "revision"], name="one_report_per_revision")]
        ordering = ("is_resolved", "-created_at")
        verbose_name = _("reported question")
        verbose_name_plural = _("reported questions")

    def __str__(self) -> str:
        return Truncator(self.comment).chars(80)

    def add(self, comment: str) -> None:
        """For a comment that was written without sight of this one."""
        if comment not in self.comment:
            self.comment = comment if self.comment in comment else f"{self.comment}\n\n{comment}"
