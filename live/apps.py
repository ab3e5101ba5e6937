"""The live quiz app."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class LiveConfig(AppConfig):
    name = "live"
    verbose_name = _("Live quizzes")

    def ready(self) -> None:
        import live.gradebook
        import live.signals  # noqa: F401
