"""`render_content`: renders and stores pages ahead of time, so that their first reader need not wait."""

from typing import Any

from django.core.management import BaseCommand

from lessons.cards import with_html
from lessons.models import Card, Lesson
from lessons.pages import stored_pages
from quizzes.models import Question
from quizzes.revisions import current_revisions


class Command(BaseCommand):
    help = "Render the published lessons, cards and questions that are not stored yet."
    requires_system_checks = ()

    def handle(self, **options: Any) -> None:
        with_html(Card.objects.published())
        # One at a time, so that each is read when its turn comes and no write keeps a learner waiting.
        for pk in list(Lesson.objects.published().values_list("pk", flat=True)):
            for lesson in Lesson.objects.filter(pk=pk, rendered={}):
                stored_pages(lesson)
            current_revisions(Question.objects.published().filter(lesson=pk, revision=None))
