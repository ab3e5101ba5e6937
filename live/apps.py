"""The live quiz app."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from design import slots


class LiveConfig(AppConfig):
    name = "live"
    verbose_name = _("Live quizzes")

    def ready(self) -> None:
        import live.gradebook
        import live.signals  # noqa: F401

        slots.fill("classroom.class_actions", "live/class_actions.html")
        slots.fill("classroom.index_actions", "live/index_actions.html")
