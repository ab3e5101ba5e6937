"""What is recorded when an instructor corrects a key or voids a question."""

from collections.abc import Iterable

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from quizzes.models.revision import Revision


class Action(models.TextChoices):
    CORRECT = "correct", _("Key corrected")
    VOID = "void", _("Voided")
    RESTORE = "restore", _("Counted again")


class AbstractCorrection(models.Model):
    """A corrected key, or a voided question. A subclass ties it to an assignment or a game."""

    action = models.CharField(max_length=10, choices=Action)
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    # The same wording with the corrected key.
    replacement = models.ForeignKey(Revision, models.PROTECT, null=True, blank=True, related_name="+")
    # For a question whose other wordings ask something else.
    is_for_one_wording = models.BooleanField(default=False)
    reason = models.CharField(_("reason"), max_length=500)
    made_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    made_at = models.DateTimeField(default=timezone.now)
    papers_changed = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True
        ordering = ("pk",)

    def __str__(self) -> str:
        return self.reason

    def wordings_met(self) -> Iterable[Revision]:
        """The wordings that students had been given by then, and so the instructor was shown."""
        return [self.revision]
