"""Learners can take their data away, and erase it."""

import pytest
from django.test import Client

from accounts.models import User
from quizzes.models import Answer
from sandbox.models import Sandbox, Share
from tests.conftest import PASSWORD
from tests.lessons.factories import make_lesson
from tests.study.factories import make_questions, make_syllabus, sit_exam


@pytest.fixture
def studied(learner_client):
    """The learner and a guest have each sat an exam."""
    make_syllabus()
    make_questions(1)
    sit_exam(learner_client)
    sit_exam(Client())


def test_the_download_has_the_learners_rows_and_their_parts_and_nobody_elses(client, learner, studied):
    sandbox = Sandbox.objects.create(owner=learner, name="mine", snapshot=b"\xff")
    Share.objects.create(sandbox=sandbox, snapshot=b"")

    response = client.get("/account/data/")

    data = response.json()
    account = data.pop("account")
    assert {label: len(rows) for label, rows in data.items()} == dict.fromkeys(
        [
            "quizzes.answer",
            "quizzes.attempt",
            "sandbox.sandbox",
            "sandbox.share",
            "study.questionmemory",
            "study.sitting",
        ],
        1,
    )
    assert (data["quizzes.answer"][0]["question_slug"], data["sandbox.sandbox"][0]["snapshot"]) == (
        "q0",
        "/w==",
    )
    assert account["username"] == "aiko"
    assert learner.password not in response.text


def test_the_download_names_what_its_rows_are_about(learner_client):
    make_lesson("probes", title_en="Probes", title_ja="プローブ")
    learner_client.post("/lessons/probes/complete/", {"complete": "1"})

    [row] = learner_client.get("/account/data/").json()["lessons.lessonprogress"]

    assert (row["lesson_slug"], row["lesson_title_en"], row["lesson_title_ja"]) == (
        "probes",
        "Probes",
        "プローブ",
    )


def test_deleting_needs_the_password_and_erases_only_that_learner(client, learner, studied):
    assert "The password is wrong." in client.post("/account/delete/", {"password": "no"}).text
    assert Answer.objects.count() == 2

    page = client.post("/account/delete/", {"password": PASSWORD}, follow=True)

    assert "have been deleted" in page.text
    assert not page.context["user"].is_authenticated
    assert [user.is_guest for user in User.objects.all()] == [True]
    assert Answer.objects.count() == 1


def test_a_guest_deletes_without_a_password(client, db):
    client.force_login(User.objects.create_guest(), "django.contrib.auth.backends.ModelBackend")

    client.get("/account/delete/")
    assert User.objects.exists()
    client.post("/account/delete/")
    assert not User.objects.exists()


def test_the_last_owner_cannot_leave(learner_client):
    User.objects.update(is_superuser=True)

    assert "only owner" in learner_client.post("/account/delete/", {"password": PASSWORD}).text
    assert User.objects.exists()


@pytest.mark.parametrize("address", ["/account/data/", "/account/delete/"])
def test_a_visitor_is_asked_to_sign_in(client, db, address):
    assert client.get(address).url == f"/account/sign-in/?next={address}"
