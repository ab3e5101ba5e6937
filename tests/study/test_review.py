"""FSRS decides when questions and flashcards come back."""

from datetime import timedelta

import pytest
from django.utils import timezone

from content.models import Competency
from lessons.models import LessonProgress
from study.models import CardMemory, QuestionMemory, StudyPlan
from tests.conftest import PASSWORD
from tests.lessons.factories import make_card, make_lesson
from tests.study.factories import (
    make_questions,
    practise,
    sit_exam,
    start_round,
)

pytestmark = pytest.mark.usefixtures("syllabus")


def interval(memory):
    return (memory.due_at - memory.reviewed_at).days


def in_days(days):
    return timezone.localdate() + timedelta(days=days)


def next_card(client, **query):
    memory = client.get("/practice/flashcards/", query).context["memory"]
    return memory and memory.card.slug


def rate(client, slug, rating, reviews=0):
    return client.post(f"/practice/flashcards/{slug}/", {"rating": rating, "reviews": reviews})


def test_intervals_grow_with_each_success_and_collapse_on_a_mistake(client, let_pass):
    make_questions(1)
    intervals = []
    for source, is_right in [("mixed", True), ("review", True), ("review", True), ("review", False)]:
        practise(client, source, is_right=is_right)
        assert start_round(client, "review") == []
        intervals.append(interval(QuestionMemory.objects.get()))
        let_pass(days=intervals[-1])

    assert intervals == [2, 11, 46, 3]


def test_lesson_quizzes_and_exams_feed_the_schedule_too(client):
    lesson = make_lesson(competency=Competency.objects.first())
    (in_lesson,) = make_questions(1, lesson=lesson)
    client.get(lesson.get_absolute_url())
    in_lesson.refresh_from_db()

    client.post(f"/quiz/{lesson.slug}/{in_lesson.revision_id}/", {"choice": 1})
    assert QuestionMemory.objects.count() == 1
    make_questions(1, is_exam_only=True)
    sit_exam(client)
    assert QuestionMemory.objects.count() == 2


def test_reviews_that_would_miss_the_exam_are_spread_over_the_week_before_it(client, let_pass):
    make_questions(7)
    practise(client)
    QuestionMemory.objects.update(due_at=timezone.now() + timedelta(days=60))
    client.post("/exams/date/", {"exam_date": in_days(9)})

    reviewed = []
    for _day in range(9):
        let_pass(days=1)
        reviewed.append(len(practise(client, "review")))

    assert reviewed == [0, 1, 1, 1, 1, 1, 1, 1, 0]


@pytest.mark.parametrize("day", ["2001-01-01", "9999-12-31", "soon"])
def test_an_impossible_exam_date_keeps_the_old_one(client, day):
    client.post("/exams/date/", {"exam_date": in_days(5)})

    assert client.post("/exams/date/", {"exam_date": day}).context["form"].errors
    assert StudyPlan.objects.get().exam_date == in_days(5)


def test_signing_in_keeps_the_later_review_of_a_question(client, learner):
    make_questions(1)
    client.force_login(learner)
    practise(client)
    client.logout()
    practise(client, is_right=False)

    client.post("/account/sign-in/", {"username": learner.username, "password": PASSWORD})

    assert list(QuestionMemory.objects.values_list("user", "is_missed")) == [(learner.pk, True)]


def test_a_forgotten_card_waits_behind_new_ones_and_a_recalled_one_until_it_is_due(client, let_pass):
    make_card("a")
    make_card("b")
    make_card("draft", is_draft=True)

    rate(client, "a", 1)
    assert next_card(client) == "b"
    rate(client, "b", 4)
    assert next_card(client) == "a"
    rate(client, "a", 3, reviews=1)
    assert next_card(client) is None
    let_pass(days=1)
    assert next_card(client) == "a"
    assert rate(client, "draft", 3).status_code == 404


def test_new_cards_start_with_the_lessons_that_were_opened_and_keep_to_their_category(
    learner, learner_client
):
    opened, other = (make_lesson(slug, competency=Competency.objects.first()) for slug in ["z", "a"])
    make_card("loose", category="probe")
    make_card("later", lesson=other)
    make_card("met", lesson=opened)
    LessonProgress.objects.visit(learner, opened, now=timezone.now())

    assert (next_card(learner_client), next_card(learner_client, category="probe")) == ("met", "loose")


def test_a_double_click_is_one_review_with_the_interval_that_the_button_promised(client):
    make_card("pod")
    assert "in 8 days" in client.get("/practice/flashcards/").text

    rate(client, "pod", 4)
    rate(client, "pod", 4)

    assert rate(client, "pod", 7, reviews=1).status_code == 400
    assert [(memory.reviews, interval(memory)) for memory in CardMemory.objects.all()] == [(1, 8)]
