"""What lessons show of quizzes."""

from typing import Any

from django import template
from django.template import RequestContext
from django.utils import timezone

from lessons.models import Lesson
from quizzes.lesson_quiz import LessonQuiz

register = template.Library()


@register.inclusion_tag("quizzes/lesson_quiz.html", takes_context=True)
def lesson_quiz(context: RequestContext, lesson: Lesson) -> dict[str, Any]:
    request = context.request
    return {"request": request, "quiz": LessonQuiz(lesson, request.user, now=timezone.now())}
