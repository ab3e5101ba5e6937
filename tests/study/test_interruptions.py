"""Studying carries on through another tab, an exam, or an instructor's edit."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from content.models import Competency, ExamFormat
from lessons.models import Card
from quizzes.drills import FAMILIES
from quizzes.models import Answer, Question, Report
from study.models import StudyPlan
from tests.lessons.factories import make_card, make_lesson
from tests.quizzes.test_lesson_quiz import HTMX, Form
from tests.study.factories import (
    address_of,
    answers_of,
    choice,
    make_questions,
    practise,
    questions_in,
    start_exam,
    start_round,
)

pytestmark = pytest.mark.usefixtures("syllabus")
WITHDRAWALS = {
    "draft": lambda rows: rows.update(is_draft=True),
    "private": lambda rows: rows.update(visibility="private"),
    "deleted": lambda rows: rows.delete(),
}


@pytest.fixture(params=WITHDRAWALS)
def withdraw(request):
    return WITHDRAWALS[request.param]


@pytest.fixture
def lesson(syllabus):
    lesson = make_lesson(competency=Competency.objects.first())
    make_questions(2, lesson=lesson)
    return lesson


def test_an_exam_leaves_an_open_rounds_questions_alone_while_there_are_others(client):
    ExamFormat.objects.update(questions=10)
    make_questions(20)
    practised = questions_in(start_round(client))

    assert not questions_in(answers_of(start_exam(client))) & practised


def test_a_round_goes_on_without_a_question_that_an_exam_drew_and_gets_it_back(client):
    ExamFormat.objects.update(questions=1)
    make_questions(2)
    answers = start_round(client)
    exam = start_exam(client)
    drawn, free = sorted(answers, key=lambda answer: answer.question != answers_of(exam)[0].question)
    address = f"/practice/{free.attempt_id}/"

    refused = client.post(address_of(drawn), choice(drawn), follow=True)
    assert refused.redirect_chain[-1][0] == address_of(free)
    assert "set aside" in refused.text
    client.post(address_of(free), choice(free))
    assert all(part in client.get(address).text for part in ["1 of 1 right", "One question is set aside"])

    client.post(f"/sittings/{exam.pk}/finish/")
    assert client.get(address).url == address_of(drawn)


def test_a_round_goes_on_without_a_question_that_was_withdrawn(client, withdraw):
    make_questions(3)
    answered, gone, last = start_round(client)
    client.post(address_of(answered), choice(answered))

    withdraw(Question.objects.exclude(pk=last.question_id))

    assert client.get(address_of(gone), follow=True).redirect_chain[-1][0] == address_of(last)
    explained = client.get(address_of(answered)).text
    assert ("Correct" in explained, "Bookmark" in explained) == (True, False)
    client.post(address_of(last), choice(last))
    assert "Continue your last round" not in client.get("/practice/").text


def test_an_exam_keeps_a_question_that_was_withdrawn(client, withdraw):
    make_questions(2)
    exam = start_exam(client)
    first, _blank = answers_of(exam)

    withdraw(Question.objects.all())
    client.post(f"/sittings/{exam.pk}/1/", choice(first))

    assert "1 of 2 right" in client.post(f"/sittings/{exam.pk}/finish/", follow=True).text
    assert start_round(client, "mistakes") == []


@pytest.mark.parametrize("headers", [HTMX, {}], ids=["htmx", "plain"])
def test_a_lessons_question_that_was_withdrawn_says_so(client, lesson, withdraw, headers):
    form = Form(client)

    withdraw(Question.objects.filter(pk=lesson.questions.first().pk))

    assert "This question has left the quiz" in form.answer(["kubelet"], headers).text


def test_the_deck_moves_on_from_a_card_that_was_withdrawn(client, withdraw):
    make_card("a")
    make_card("b")

    withdraw(Card.objects.filter(slug="a"))

    assert (
        "What b means"
        in client.post("/practice/flashcards/a/", {"rating": 3, "reviews": 0}, headers=HTMX).text
    )


def test_try_again_on_an_old_page_does_not_end_a_newer_attempt(client, lesson):
    old_page = Form(client).answer(["etcd"]).text
    fields = dict(re.findall(r'name="(attempt)"\s+value="(\d+)"', old_page))
    client.post("/quiz/pods/retry/", fields, headers=HTMX)
    Form(client).answer(["kubelet"])

    assert "1 of 1 right" in client.post("/quiz/pods/retry/", fields, headers=HTMX).text


def test_a_report_from_a_second_tab_adds_to_the_first(client):
    make_questions(1)
    address = f"/report/{practise(client)[0].pk}/"

    for comment in ["A typo.", "Two are right.", "Two are right."]:
        client.post(address, {"comment": comment, "shown": ""})
    assert Report.objects.get().comment == "A typo.\n\nTwo are right."

    client.post(address, {"comment": "Only a typo.", "shown": "A typo.\r\n\r\nTwo are right."})
    assert Report.objects.get().comment == "Only a typo."


def test_mastery_follows_a_question_that_is_moved(client):
    make_questions(2)
    practise(client, is_right=False)

    Question.objects.update(competency=Competency.objects.get(slug="delivery"))

    masteries = client.get("/").context["progress"].masteries
    assert [(each.competency.slug, each.answered) for each in masteries if each.answered] == [("delivery", 2)]
    assert len(start_round(client, "weak")) == 2


def test_a_voided_drill_counts_nowhere(client):
    answered, voided, *unanswered = start_round(client, "drill", next(iter(FAMILIES)))
    client.post(address_of(answered), choice(answered))
    client.post(address_of(voided), choice(voided, is_right=False))

    Answer.objects.exclude(pk=answered.pk).update(is_void=True)

    summary = client.get(f"/practice/{answered.attempt_id}/").text
    assert all(part in summary for part in ["1 of 1 right", f"{len(unanswered)} questions are set aside"])
    assert start_round(client, "mistakes") == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_an_old_page_changes_the_exam_date_only_if_its_user_did(client, language):
    first, second = (timezone.localdate() + timedelta(days=days) for days in (5, 9))
    client.cookies["django_language"] = language
    client.post("/exams/date/", {"exam_date": first})
    old_page = dict(re.findall(r'name="([\w-]*exam_date)"\s+value="(.*?)"', client.get("/exams/date/").text))
    client.post("/exams/date/", {"exam_date": second})

    client.post("/exams/date/", old_page)
    assert StudyPlan.objects.get().exam_date == second
    client.post("/exams/date/", old_page | {"exam_date": ""})
    assert StudyPlan.objects.get().exam_date is None
