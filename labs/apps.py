from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from design import slots


class LabsConfig(AppConfig):
    name = "labs"
    verbose_name = _("Labs")

    def ready(self) -> None:
        import labs.content_kinds
        import labs.signals  # noqa: F401
        from labs import fragments

        slots.fill("lessons.after_text", "labs/of_lesson.html", fragments.lesson_labs, order=2)
