"""Answering a lesson's quiz, and starting it again."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from accounts.http import Request, ensure_learner
from lessons.models import Lesson
from quizzes.asking import Asked
from quizzes.forms import ResponseForm
from quizzes.lesson_quiz import LessonQuiz
from quizzes.models import Attempt, Revision


@require_POST
def answer(request: Request, slug: str, revision_id: int) -> HttpResponse:
    lesson, now = _lesson(request, slug), timezone.now()
    quiz = LessonQuiz(lesson, request.user, now=now, seed=request.POST.get("seed", ""))
    # Any revision will do: the question may have been edited since the learner's page showed it.
    revisions = Revision.objects.filter(question__in=quiz.question_ids)
    revision = get_object_or_404(revisions.select_related("question"), pk=revision_id)
    form = ResponseForm(revision, quiz.option_order(revision), request.POST)
    if form.is_valid():
        asked = Asked.of(quiz.submit(ensure_learner(request), revision, form, now=now))
        if not request.htmx:
            return redirect(f"{lesson.get_absolute_url()}#question-{revision.question_id}")
    else:
        asked = Asked(revision, form.order, data=request.POST, error=str(form.non_field_errors()[0]))

    context = {"lesson": lesson, "quiz": quiz, "asked": asked, "number": quiz.number_of(revision)}
    return render(request, "quizzes/answered.html" if request.htmx else "quizzes/refused.html", context)


@require_POST
def retry(request: Request, slug: str) -> HttpResponse:
    lesson, now = _lesson(request, slug), timezone.now()
    Attempt.objects.require_room(request.user, now=now)
    if request.user.is_authenticated:
        request.user.attempts.open_at_lessons().filter(lesson=lesson).update(finished_at=now)
    if not request.htmx:
        return redirect(f"{lesson.get_absolute_url()}#quiz")
    quiz = LessonQuiz(lesson, request.user, now=now)
    return render(request, "quizzes/lesson_quiz.html#quiz", {"quiz": quiz})


def _lesson(request: Request, slug: str) -> Lesson:
    return get_object_or_404(Lesson.objects.visible_to(request.user).listed(), slug=slug)
