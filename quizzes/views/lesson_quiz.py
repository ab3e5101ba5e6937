"""Answering a lesson's quiz, and starting it again."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST
from django_htmx.http import reswap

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
    revision = revisions.select_related("question").filter(pk=revision_id).first()
    if revision is None:
        return reswap(_reply(request, quiz, status=404), "outerHTML")
    form = ResponseForm(revision, quiz.option_order(revision), request.POST)
    if form.is_valid():
        asked = Asked.of(quiz.submit(ensure_learner(request), revision, form, now=now))
        if not request.htmx:
            return redirect(f"{lesson.get_absolute_url()}#question-{revision.question_id}")
    else:
        asked = Asked(revision, form.order, data=request.POST, error=str(form.non_field_errors()[0]))

    return _reply(request, quiz, asked=asked, number=quiz.number_of(revision))


@require_POST
def retry(request: Request, slug: str) -> HttpResponse:
    lesson, now = _lesson(request, slug), timezone.now()
    Attempt.objects.require_room(request.user, now=now)
    if request.user.is_authenticated:
        attempts = request.user.attempts.open_at_lessons().filter(lesson=lesson)
        # An old page must not end an attempt that was started since.
        shown = [each.pk for each in attempts if request.POST.get("attempt") in (None, str(each.pk))]
        attempts.filter(pk__in=shown).update(finished_at=now)
    if not request.htmx:
        return redirect(f"{lesson.get_absolute_url()}#quiz")
    quiz = LessonQuiz(lesson, request.user, now=now)
    return render(request, "quizzes/lesson_quiz.html#quiz", {"quiz": quiz})


def _reply(request: Request, quiz: LessonQuiz, status: int = 200, **question: object) -> HttpResponse:
    template = "quizzes/answered.html" if request.htmx else "quizzes/refused.html"
    return render(request, template, {"lesson": quiz.lesson, "quiz": quiz, **question}, status=status)


def _lesson(request: Request, slug: str) -> Lesson:
    return get_object_or_404(Lesson.objects.visible_to(request.user).listed(), slug=slug)
