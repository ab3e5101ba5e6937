"""Answers are saved as they are given, and marked only at the end."""

from datetime import timedelta
from random import Random

import pytest
from django.test import Client
from django.utils import timezone

from quizzes.models import Attempt
from quizzes.revisions import revisions_of
from study.blank_answers import create_blank_answers
from study.models import Sitting
from tests.quizzes.factories import OPTIONS, make_question
from tests.study.factories import (
    answers_of,
    choice,
    make_questions,
    run_out_of_time,
    save,
    start_exam,
    start_round,
)


@pytest.fixture
def sitting(syllabus, learner_client):
    make_questions(2)
    make_questions(1, "delivery")
    return start_exam(learner_client)


@pytest.fixture
def first(sitting):
    return answers_of(sitting)[0]


def finish(client, sitting):
    return client.post(f"/sittings/{sitting.pk}/finish/", follow=True)


def scores(sitting):
    return [answer.score for answer in answers_of(sitting)]


def assign(learner, kinds, **attempt):
    questions = [make_question(None, kind) for kind in kinds]
    attempt = Attempt.objects.create(user=learner, mode="assignment", **attempt)
    create_blank_answers(attempt, revisions_of([question.pk for question in questions]), Random(1))
    return Sitting.objects.create(attempt=attempt, title="Week 1", return_url="/")


def test_the_last_choice_is_marked_and_a_blank_is_wrong(client, sitting):
    first, second, _blank = answers_of(sitting)
    for answer, is_right in [(first, False), (first, True), (second, True), (second, False)]:
        save(client, answer, **choice(answer, is_right))

    text = finish(client, sitting).text

    assert scores(sitting) == [1, 0, 0]
    assert [answer.is_first_attempt for answer in answers_of(sitting)] == [True, True, False]
    assert all(part in text for part in ["33%", "1 of 3 right", "Delivery", "Not answered", "About etcd."])


def test_nothing_tells_a_right_choice_from_a_wrong_one_before_the_end(client, sitting, first):
    replies = [save(client, first, version=1 + right, **choice(first, right)).json() for right in (0, 1)]

    assert replies[0] == replies[1] == {"isSaved": True, "isAnswered": True, "problem": ""}
    assert "About etcd" not in client.get(sitting.get_absolute_url()).text
    assert "quizzes.answer" not in client.get("/account/data/").json()
    assert "1 / 1" not in client.get("/").text
    assert client.get(f"/report/{first.pk}/").status_code == 404
    assert client.get(f"/practice/{sitting.pk}/1/").status_code == 404
    assert start_round(client) == []


def test_a_late_retry_does_not_overwrite_a_newer_choice(client, sitting, first):
    save(client, first, version=200, **choice(first))

    late = save(client, first, version=100, **choice(first, is_right=False))
    repeated = save(client, first, version=200, **choice(first))

    assert (late.json()["isSaved"], repeated.json()["isSaved"]) == (False, True)
    finish(client, sitting)
    assert scores(sitting)[0] == 1


@pytest.mark.parametrize("fields", [{"choice": 9}, {"choice": "\0"}, {"version": "x"}, {"version": 2**70}])
def test_a_malformed_save_loses_nothing(client, sitting, first, fields):
    save(client, first, **choice(first))

    assert save(client, first, **fields).status_code == 400
    assert answers_of(sitting)[0].response == first.revision.key


def test_a_plain_form_saves_moves_on_and_can_clear(client, sitting, first):
    moved = save(client, first, at=3, flag="on", **choice(first))
    assert client.get(moved.url).context["at"] == 3

    save(client, first, clear=1, flag="on", **choice(first))

    cleared = answers_of(sitting)[0]
    assert (cleared.response, cleared.is_flagged) == (None, True)


def test_another_device_resumes_at_the_first_blank(client, learner, sitting, first):
    save(client, first, choice=2)
    phone = Client()
    phone.force_login(learner)

    page = phone.get(sitting.get_absolute_url())

    assert page.context["at"] == 2
    assert page.text.count('value="2" checked') == 1


def test_a_choice_after_the_deadline_is_refused_and_the_saved_one_is_marked(client, sitting, first):
    save(client, first, version=1, **choice(first))
    run_out_of_time(sitting)

    late = save(client, first, version=2, **choice(first, is_right=False))

    assert (late.status_code, late.json()["isSaved"]) == (410, False)
    assert scores(sitting) == [1, 0, 0]
    assert "Time ran out" in client.get(sitting.get_absolute_url()).text


@pytest.mark.parametrize("page", ["/", "/exams/", "/practice/"])
def test_an_abandoned_exam_is_marked_as_of_its_deadline(client, sitting, first, let_pass, page):
    save(client, first, **choice(first))
    let_pass(days=2)

    client.get(page)

    assert scores(sitting) == [1, 0, 0]
    assert answers_of(sitting)[0].answered_at == sitting.deadline


def test_a_sitting_is_its_learners_alone(sitting, first, admin_client):
    for stranger in (Client(), admin_client):
        assert stranger.get(sitting.get_absolute_url()).status_code == 404
        assert save(stranger, first, choice=1).status_code == 404
        assert finish(stranger, sitting).status_code == 404


@pytest.mark.parametrize(("shown", "positions"), [("missed", [2, 3]), ("flagged", [1]), ("odd", [1, 2, 3])])
def test_the_review_can_be_narrowed(client, sitting, first, shown, positions):
    save(client, first, flag="on", **choice(first))
    finish(client, sitting)

    page = client.get(sitting.get_absolute_url(), {"show": shown})

    assert [answer.position for answer in page.context["reviewed"].answers] == positions


def test_every_type_of_question_can_be_left_blank_and_still_shows_its_key(learner, learner_client):
    sitting = assign(learner, OPTIONS)

    text = finish(learner_client, sitting).text

    assert text.count("Not answered") == len(OPTIONS)
    assert all(f"About {option}." in text for option in ["kubelet", "Job", "push", "Node"])


def test_half_an_ordering_is_kept_but_counts_only_when_whole(learner, learner_client):
    sitting = assign(learner, ["order", "short"])
    ordering, short = answers_of(sitting)

    reply = save(learner_client, ordering, version=1, row1=3, row2="").json()
    assert reply == {"isSaved": True, "isAnswered": False, "problem": "Give each step a different number."}
    assert 'value="3" selected' in learner_client.get(sitting.get_absolute_url()).text

    save(
        learner_client,
        ordering,
        **{f"row{row}": step + 1 for row, step in enumerate(ordering.option_order, 1)},
    )
    save(learner_client, short, text="besteffort")
    finish(learner_client, sitting)
    assert scores(sitting) == [1, 1]


def test_results_can_be_held_back_until_a_set_time(learner, learner_client, let_pass):
    sitting = assign(learner, ["single"], reveals_at=timezone.now() + timedelta(days=1))
    save(learner_client, answers_of(sitting)[0], choice=1)

    assert "About etcd" not in finish(learner_client, sitting).text
    assert "quizzes.answer" not in learner_client.get("/account/data/").json()
    assert start_round(learner_client) == []
    let_pass(days=1)
    assert "About etcd" in learner_client.get(sitting.get_absolute_url()).text


def test_of_papers_that_end_together_each_keeps_its_deadline_and_one_has_the_first_attempt(
    learner, learner_client, let_pass
):
    revisions = revisions_of([make_question(None).pk])
    deadlines = [timezone.now() + timedelta(hours=hours) for hours in (1, 2, 9)]
    for deadline in deadlines:
        attempt = Attempt.objects.create(user=learner, mode="assignment")
        create_blank_answers(attempt, revisions, Random(1))
        (answer,) = answers_of(Sitting.objects.create(attempt=attempt, deadline=deadline))
        save(learner_client, answer, **choice(answer))
    let_pass(hours=3)

    learner_client.get("/")

    assert list(
        learner.answers.order_by("attempt").values_list("score", "answered_at", "is_first_attempt")
    ) == [
        (1, deadlines[0], True),
        (1, deadlines[1], False),
        (None, None, False),
    ]
