"""The lessons app."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from design import slots


class LessonsConfig(AppConfig):
    name = "lessons"
    verbose_name = _("Lessons")

    def ready(self) -> None:
        import lessons.content_kinds
        import lessons.signals  # noqa: F401

        slots.fill("sandbox.further_reading", "lessons/read_the_lesson.html")
