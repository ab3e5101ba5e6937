"""What lessons show of quizzes."""

from typing import Any

from django.utils import timezone

from accounts.http import Request
from lessons.models import Lesson
from quizzes.lesson_quiz import LessonQuiz


def lesson_quiz(request: Request, lesson: Lesson) -> dict[str, Any]:
    return {"quiz": LessonQuiz(lesson, request.user, now=timezone.now())}
