"""Rounds of practice, and the questions that a learner wants to come back to."""

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from quizzes.models import Attempt, Question


class Source(models.TextChoices):
    REVIEW = "review", _("Due for review")
    WEAK = "weak", _("Weak spots")
    MISTAKES = "mistakes", _("Past mistakes")
    BOOKMARKS = "bookmarks", _("Bookmarks")
    MIXED = "mixed", _("A bit of everything")
    READINESS = "readiness", _("Find your readiness")
    LESSON = "lesson", _("Lesson practice")
    COMPETENCY = "competency", _("Competency practice")
    DRILL = "drill", _("Drill")


class Round(models.Model):
    """A few questions with feedback at once. It remembers where they came from, to offer more of the same."""

    attempt = models.OneToOneField(Attempt, models.CASCADE, primary_key=True, related_name="round")
    source = models.CharField(max_length=10, choices=Source)
    # The slug of the lesson, the competency or the family of drills.
    topic = models.SlugField(max_length=100, blank=True, db_index=False)

    def __str__(self) -> str:
        return self.get_source_display()

    def get_absolute_url(self) -> str:
        return reverse("study:round", args=[self.pk])


class Bookmark(models.Model):
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    question = models.ForeignKey(Question, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "question"], name="one_bookmark_per_question")]

    def __str__(self) -> str:
        return f"{self.user}: {self.question}"
