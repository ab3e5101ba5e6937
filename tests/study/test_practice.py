"""Practice gives feedback at once, and only on what the learner may see."""

import pytest
from django.test import Client

from accounts.models import User
from content.models import Competency
from quizzes.drills import FAMILIES
from quizzes.models import Answer, Question
from study.practice import DRILLS_ALONE, DRILLS_MIXED_IN
from tests.lessons.factories import make_lesson
from tests.study.factories import (
    address_of,
    choice,
    make_questions,
    practise,
    questions_in,
    sit_exam,
    start_round,
)

pytestmark = pytest.mark.usefixtures("syllabus")
HTMX = {"HX-Request": "true"}


@pytest.mark.parametrize("headers", [HTMX, {}], ids=["htmx", "plain"])
def test_the_explanation_comes_with_the_answer_and_not_before(client, headers):
    make_questions(1)
    (answer,) = start_round(client)

    assert "About etcd" not in client.get(address_of(answer)).text
    refused = client.post(address_of(answer), headers=headers).text
    assert "Choose an answer first." in refused
    assert "About etcd" not in refused
    assert "About etcd" in client.post(address_of(answer), choice(answer), headers=headers, follow=True).text


def test_a_round_goes_on_to_its_next_open_question_and_then_to_its_summary(client):
    make_questions(2)
    first, second = start_round(client)
    address = f"/practice/{first.attempt_id}/"

    client.post(address_of(first), choice(first))
    assert client.get(address).url == address_of(second)
    assert "Continue your last round" in client.get("/practice/").text

    client.post(address_of(second), choice(second, is_right=False))
    client.post(address_of(second), choice(second))
    assert "1 of 2 right" in client.get(address).text
    assert "Continue your last round" not in client.get("/practice/").text


def test_a_lesson_or_a_competency_gives_only_its_own_questions_unseen_first(client):
    lesson = make_lesson(competency=Competency.objects.get(slug="delivery"))
    of_lesson = make_questions(2, "delivery", lesson=lesson)
    make_questions(3)
    assert questions_in(practise(client, "lesson", lesson.slug)) == set(of_lesson)

    unseen = make_questions(10, "delivery")

    assert questions_in(start_round(client, "competency", "delivery")) == set(unseen)


def test_weak_spots_are_the_competencies_that_were_missed(client):
    make_questions(3)
    weak = make_questions(3, "delivery")
    assert start_round(client, "weak") == []

    practise(client, "competency", "fundamentals")
    practise(client, "competency", "delivery", is_right=False)

    assert questions_in(start_round(client, "weak")) == set(weak)


def test_a_mistake_stays_until_it_is_put_right(client):
    questions = make_questions(2)
    practise(client, is_right=False)

    assert questions_in(practise(client, "mistakes")) == set(questions)
    assert start_round(client, "mistakes") == []


def test_a_bookmark_is_set_and_cleared_from_an_answer(client):
    make_questions(2)
    kept, dropped = practise(client)

    for answer, button in [(kept, "keep"), (kept, "keep"), (dropped, "keep"), (dropped, "drop")]:
        client.post(f"/practice/bookmarks/{answer.pk}/", {button: 1})

    assert questions_in(start_round(client, "bookmarks")) == {kept.question}
    assert 'aria-pressed="true"' in client.get(address_of(kept)).text


@pytest.mark.parametrize("change", [{"is_exam_only": True}, {"is_draft": True}, {"visibility": "private"}])
def test_a_question_that_is_withdrawn_from_practice_does_not_come_back(client, let_pass, change):
    make_questions(1)
    (answer,) = practise(client, is_right=False)
    client.post(f"/practice/bookmarks/{answer.pk}/", {"keep": 1})
    let_pass(days=1)
    sources = ["mistakes", "bookmarks", "review", "mixed"]
    assert [len(start_round(client, source)) for source in sources] == [1, 1, 1, 1]

    Question.objects.update(**change)

    assert [len(start_round(client, source)) for source in sources] == [0, 0, 0, 0]


def test_an_exam_only_question_comes_back_only_for_the_learner_who_met_it_in_an_exam(client):
    questions = make_questions(1, is_exam_only=True)
    assert start_round(client) == []

    sit_exam(client, is_right=False)

    assert questions_in(start_round(client, "mistakes")) == set(questions)
    assert start_round(client) == start_round(Client(), "mistakes") == []


def test_a_key_that_an_exam_showed_spoils_the_first_attempt(client):
    make_questions(1)
    client.post(client.post("/exams/start/").url + "finish/")

    practise(client)

    assert not Answer.objects.filter(is_first_attempt=True).exists()


def test_drills_count_towards_their_competency_and_open_in_the_sandbox_once_answered(client):
    family = next(iter(FAMILIES.values()))
    Competency.objects.filter(slug="delivery").update(slug=family.competency)
    answers = start_round(client, "drill", family.slug)

    assert "Open in sandbox" not in client.get(address_of(answers[0])).text
    assert 'name="commands"' in client.post(address_of(answers[0]), choice(answers[0]), follow=True).text
    assert len(answers) == DRILLS_ALONE
    home = client.get("/").context
    masteries = home["progress"].masteries
    assert home["progress"].days[-1].answered == 1
    assert [(each.competency.slug, each.right) for each in masteries if each.answered] == [
        (family.competency, 1)
    ]


def test_a_lessons_drills_are_mixed_into_its_practice(client):
    lesson = make_lesson(next(iter(FAMILIES.values())).lesson, competency=Competency.objects.first())
    make_questions(10, lesson=lesson)

    answers = start_round(client, "lesson", lesson.slug)

    assert (len(answers), sum(answer.question is None for answer in answers)) == (10, DRILLS_MIXED_IN)


@pytest.mark.parametrize(
    "fields", [{}, {"source": "odd"}, {"source": "drill"}, {"source": "lesson", "topic": "\0"}]
)
def test_nothing_to_practise_says_so_and_stores_nothing(client, fields):
    make_questions(1)

    response = client.post("/practice/start/", fields, follow=True)

    assert "There is nothing to practise" in response.text
    assert not User.objects.exists()


def test_a_round_is_its_learners_alone(client, admin_client):
    make_questions(1)
    (answer,) = practise(client)

    for stranger in (Client(), admin_client):
        assert stranger.get(address_of(answer)).status_code == 404
        assert stranger.post(f"/practice/bookmarks/{answer.pk}/", {"keep": 1}).status_code == 404
