"""What a lesson shows of its labs."""

from typing import Any

from accounts.http import Request
from labs.models import Lab
from labs.progress import with_progress
from lessons.models import Lesson


def lesson_labs(request: Request, lesson: Lesson) -> dict[str, Any]:
    labs = Lab.objects.published().listed().filter(lesson=lesson).order_by("order", "slug")
    return {"rows": with_progress(labs, request.user)}
