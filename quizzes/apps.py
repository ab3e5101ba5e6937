"""The quizzes app."""

from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from design import slots


class QuizzesConfig(AppConfig):
    name = "quizzes"
    verbose_name = _("Quizzes")

    def ready(self) -> None:
        import quizzes.content_kinds
        import quizzes.signals  # noqa: F401
        from quizzes import fragments

        slots.fill("lessons.contents", "quizzes/lesson_contents.html")
        slots.fill("lessons.after_text", "quizzes/lesson_quiz.html", fragments.lesson_quiz, order=1)
        slots.fill("lessons.admin_tools", "quizzes/authoring/lesson_tools.html")
