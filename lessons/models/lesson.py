"""Lessons, and how far a learner has come with each."""

from datetime import datetime
from typing import Self

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import models
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from content.languages import Translated, in_each_language
from content.models.base import Article, ContentQuerySet
from content.models.curriculum import Competency


class LessonQuerySet(ContentQuerySet["Lesson"]):
    def listed(self) -> Self:
        """Only what a list shows, since the texts are large."""
        return self.only(
            "slug", "competency", "is_draft", "visibility", *in_each_language("title", "summary")
        )


class Lesson(Article):
    reserved_slugs = ("cards", "compare", "explorers")
    authored_fields = (
        "competency",
        "order",
        "examples",
        *in_each_language("title", "summary", "body", "links"),
    )

    competency = models.ForeignKey(
        Competency, models.PROTECT, related_name="lessons", verbose_name=_("competency")
    )
    order = models.PositiveSmallIntegerField(_("order"), default=0)
    title_en = models.CharField(_("title (English)"), max_length=200, blank=True)
    title_ja = models.CharField(_("title (Japanese)"), max_length=200, blank=True)
    summary_en = models.TextField(_("summary (English)"), blank=True, max_length=10_000)
    summary_ja = models.TextField(_("summary (Japanese)"), blank=True, max_length=10_000)
    body_en = models.TextField(_("text (English)"), blank=True, max_length=100_000)
    body_ja = models.TextField(_("text (Japanese)"), blank=True, max_length=100_000)
    links_en = models.TextField(_("official links (English)"), blank=True, max_length=10_000)
    links_ja = models.TextField(_("official links (Japanese)"), blank=True, max_length=10_000)
    examples = models.TextField(_("examples"), blank=True, max_length=100_000)

    title = Translated()
    summary = Translated()
    links = Translated()

    objects = LessonQuerySet.as_manager()

    class Meta:
        ordering = ("competency", "order", "slug")
        indexes = [
            # The course's order is read from this alone, which spares reading past each row's long texts.
            models.Index(
                fields=["competency", "order", "slug", "is_draft", "visibility", "title_en", "title_ja"],
                name="course_order",
            )
        ]
        verbose_name = _("lesson")
        verbose_name_plural = _("lessons")

    def __str__(self) -> str:
        return self.title or self.slug

    def get_absolute_url(self) -> str:
        return reverse("lessons:lesson", args=[self.slug])

    def clean(self) -> None:
        if self.slug in self.reserved_slugs:
            raise ValidationError({"slug": _("Another page has this address.")})
        if not ((self.title_en and self.body_en) or (self.title_ja and self.body_ja)):
            raise ValidationError(_("Give a title and a text in at least one language."))

    def names_to_index(self) -> list[str]:
        return [self.title_en, self.title_ja]

    def texts_to_index(self) -> list[str]:
        return [self.summary_en, self.summary_ja, self.body_en, self.body_ja]


COMPLETIONS = ("completed_at", "first_completed_at")


class ProgressQuerySet(models.QuerySet["LessonProgress"]):
    def visit(self, user: User, lesson: Lesson, *, now: datetime) -> "LessonProgress":
        progress, is_new = self.get_or_create(user=user, lesson=lesson, defaults={"visited_at": now})
        if not is_new:
            self.filter(pk=progress.pk).update(visited_at=now)
        return progress

    def mark(self, user: User, lesson: Lesson, *, is_complete: bool, now: datetime) -> None:
        self.visit(user, lesson, now=now)
        row = self.filter(user=user, lesson=lesson)
        if is_complete:
            row.update(**{name: Coalesce(name, models.Value(now)) for name in COMPLETIONS})
        else:
            row.update(completed_at=None)

    def combine(self, guest: User, account: User) -> None:
        """A lesson was completed when either first completed it, and last seen when either last saw it."""
        kept = {progress.lesson_id: progress for progress in self.filter(user=account)}
        for progress in self.filter(user=guest, lesson__in=kept):
            own = kept[progress.lesson_id]
            own.visited_at = max(own.visited_at, progress.visited_at)
            for name in COMPLETIONS:
                moments = [getattr(own, name), getattr(progress, name)]
                setattr(own, name, min(filter(None, moments), default=None))
        LessonProgress.objects.bulk_update(kept.values(), ["visited_at", *COMPLETIONS])


class LessonProgress(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="lesson_progress")
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="progress")
    visited_at = models.DateTimeField()
    completed_at = models.DateTimeField(null=True, blank=True)
    # An assignment is judged by this, which unmarking the lesson leaves alone.
    first_completed_at = models.DateTimeField(null=True, blank=True)

    objects = ProgressQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "lesson"], name="one_progress_per_lesson")]
        verbose_name = _("lesson progress")
        verbose_name_plural = _("lesson progress")

    def __str__(self) -> str:
        return f"{self.user}: {self.lesson}"
