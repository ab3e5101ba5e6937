"""Choosing what to practise, and a round of it."""

from random import Random
from typing import Any

from django import forms
from django.contrib import messages
from django.db.models import Count
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.http import Request, ensure_learner, next_url
from accounts.limits.cpu import limit_worker_cpu
from lessons.models import Lesson
from quizzes.asking import Asked
from quizzes.drills import FAMILIES
from quizzes.forms import ResponseForm
from quizzes.models import Answer, Attempt
from study.flashcards import Deck
from study.mastery import mastery_of, weak_spots
from study.models import Bookmark, Round, Sitting, Source
from study.practice import Pool, start_round
from study.rounds import RoundProgress


class SourceForm(forms.Form):
    source = forms.TypedChoiceField(choices=Source.choices, coerce=Source)
    topic = forms.SlugField(required=False, max_length=100)


@require_safe
def menu(request: Request) -> HttpResponse:
    now = timezone.now()
    Sitting.objects.of(request.user).finish_overdue(now=now)
    pool, masteries = Pool(request.user, now=now), mastery_of(request.user, now=now)
    counts = dict(pool.fresh.values_list("lesson").annotate(Count("pk")))
    lessons = [lesson for lesson in Lesson.objects.published().listed() if lesson.pk in counts]
    latest = Round.objects.filter(attempt__user=request.user.pk).select_related("attempt").last()
    is_open = latest and not latest.attempt.finished_at and RoundProgress(latest, request.user, now=now).next
    context = {
        "unfinished": latest if is_open else None,
        "due": pool.question_ids(Source.REVIEW).count(),
        "mistakes": pool.question_ids(Source.MISTAKES).count() + pool.missed_drills.count(),
        "bookmarks": pool.question_ids(Source.BOOKMARKS).count(),
        "cards": Deck(request.user, now=now).due.count(),
        "weak_spots": weak_spots(masteries),
        "topics": [
            {
                "mastery": mastery,
                "lessons": [lesson for lesson in lessons if lesson.competency_id == mastery.competency.pk],
                "families": [
                    each for each in FAMILIES.values() if each.competency == mastery.competency.slug
                ],
            }
            for mastery in masteries
        ],
    }
    return render(request, "study/practice.html", context)


@require_POST
@limit_worker_cpu
def start(request: Request) -> HttpResponse:
    Attempt.objects.require_room(request.user, now=timezone.now())
    form, random = SourceForm(request.POST), Random()
    if form.is_valid():
        source, topic = form.cleaned_data["source"], form.cleaned_data["topic"]
        if revisions := Pool(request.user, now=timezone.now()).choose(source, topic, random):
            started = start_round(ensure_learner(request), source, topic, revisions, random)
            return redirect("study:question", started.pk, 1)
    messages.info(request, _("There is nothing to practise there at the moment."))
    return redirect("study:practice")


@require_safe
def resume(request: Request, pk: int) -> HttpResponse:
    """The first question that is still open, or the round's summary when there is none."""
    practice = _round(request, pk)
    progress = RoundProgress(practice, request.user, now=timezone.now())
    if answer := progress.next:
        return redirect("study:question", pk, answer.position)
    return render(
        request, "study/round.html", {"round": practice, "progress": progress, "marks": progress.marks}
    )


@require_http_methods(["GET", "HEAD", "POST"])
def question(request: Request, pk: int, position: int) -> HttpResponse:
    practice = _round(request, pk)
    progress = RoundProgress(practice, request.user, now=timezone.now())
    answers = progress.answers
    if not 1 <= position <= len(answers):
        raise Http404
    answer = answers[position - 1]
    if progress.is_set_aside(answer):
        messages.info(
            request,
            _("That question is set aside. It was withdrawn, or it is in one of your exams or assignments."),
        )
        onward = practice.get_absolute_url()
        return HttpResponseClientRedirect(onward) if request.htmx else redirect(onward)
    asked = Asked(answer.revision, answer.option_order)
    if request.method == "POST":
        form = ResponseForm(answer.revision, answer.option_order, request.POST)
        if form.is_valid():
            answer.submit(form.response, now=timezone.now())
            if not progress.unanswered:
                Attempt.objects.open().filter(pk=pk).update(finished_at=answer.answered_at)
            if not request.htmx:
                return redirect(request.path)
        else:
            asked = Asked(
                answer.revision, form.order, data=request.POST, error=str(form.non_field_errors()[0])
            )

    context = {
        "round": practice,
        "answers": answers,
        "answer": answer,
        "asked": asked if answer.score is None else Asked.of(answer),
    }
    is_fragment = request.htmx and request.method == "POST"
    return render(request, "study/question.html#card" if is_fragment else "study/question.html", context)


@require_POST
def bookmark(request: Request, answer_id: int) -> HttpResponse:
    answers = Answer.objects.revealed(timezone.now()).filter(user=request.user.pk, question__isnull=False)
    answer = get_object_or_404(answers, pk=answer_id)
    subject: dict[str, Any] = {"user_id": answer.user_id, "question_id": answer.question_id}
    if is_bookmarked := "keep" in request.POST:
        Bookmark.objects.get_or_create(**subject)
    else:
        Bookmark.objects.filter(**subject).delete()
    if request.htmx:
        return render(request, "study/feedback.html#bookmark", {"answer": answer, "is_on": is_bookmarked})
    return redirect(next_url(request, "study:practice"))


def _round(request: Request, pk: int) -> Round:
    return get_object_or_404(Round.objects.select_related("attempt"), pk=pk, attempt__user=request.user.pk)
