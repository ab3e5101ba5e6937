"""A guest who signs in keeps their own work and the account's."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from content.models import Competency
from labs.models import LabAttempt
from quizzes.models import Answer, Report
from sandbox.models import Sandbox
from study.models import CardMemory, StudyPlan
from tests.conftest import PASSWORD
from tests.labs.factories import make_lab
from tests.lessons.factories import make_card, make_lesson
from tests.quizzes.test_lesson_quiz import Form
from tests.study.factories import make_questions, practise, questions_in, start_exam, start_round

pytestmark = pytest.mark.usefixtures("syllabus")


@pytest.fixture
def account(learner_client):
    return learner_client


@pytest.fixture
def guest():
    return Client()


def sign_in(guest):
    assert guest.post("/account/sign-in/", {"username": "aiko", "password": PASSWORD}).status_code == 302


@pytest.mark.parametrize(
    ("own", "as_guest", "score", "is_complete"),
    [
        pytest.param("++-", "+", "2 of 3", True, id="the account had finished"),
        pytest.param("++-", "-", "2 of 3", True, id="the guest did worse"),
        pytest.param("-", "++", "2 of 2", False, id="the guest did better"),
        pytest.param("+", "-+-", "2 of 3", True, id="the guest went further"),
    ],
)
def test_a_lessons_quiz_keeps_the_better_answer_to_each_question(
    learner, account, guest, own, as_guest, score, is_complete
):
    lesson = make_lesson(competency=Competency.objects.first())
    make_questions(3, lesson=lesson)
    for client, outcomes in [(account, own), (guest, as_guest)]:
        for outcome in outcomes:
            Form(client).answer(["kubelet" if outcome == "+" else "etcd"])

    sign_in(guest)

    assert f"{score} right" in guest.get("/lessons/pods/").text
    assert bool(lesson.progress.get().completed_at) == is_complete
    assert learner.answers.filter(attempt__user=learner).count() == len(own + as_guest)


def test_two_halves_of_a_quiz_complete_the_lesson(account, guest):
    lesson = make_lesson(competency=Competency.objects.first())
    make_questions(2, lesson=lesson)
    Form(account).answer(["kubelet"])
    second = lesson.questions.last()
    guest.post(f"/quiz/pods/{second.revision_id}/", {"choice": 1})

    sign_in(guest)

    assert lesson.progress.get().completed_at == second.answers.get().answered_at


@pytest.mark.parametrize(
    ("own", "expected"), [(None, 9), (-3, 9), (5, 5), (9, 9)], ids=["empty", "past", "to come", "same"]
)
def test_the_guests_exam_date_stands_unless_the_account_has_one_to_come(learner, guest, own, expected):
    today = timezone.localdate()
    StudyPlan.objects.create(user=learner, exam_date=own and today + timedelta(days=own))
    guest.post("/exams/date/", {"exam_date": today + timedelta(days=9)})

    sign_in(guest)

    assert StudyPlan.objects.get().exam_date == today + timedelta(days=expected)
    assert ("as a guest, was not kept" in guest.get("/").text) == (expected != 9)


def test_a_guests_review_adds_to_a_cards_history(learner, guest):
    card, now = make_card(), timezone.now()
    for reviews, age in enumerate([50, 42]):
        CardMemory.objects.record(learner, card, 4, reviews=reviews, now=now - timedelta(days=age))
    before = CardMemory.objects.get().stability
    guest.post("/practice/flashcards/pod/", {"rating": 3, "reviews": 0})

    sign_in(guest)

    memory = CardMemory.objects.get()
    assert (memory.reviews, memory.stability > before, memory.reviewed_at >= now) == (3, True, True)


def test_the_reports_and_bookmarks_of_both_are_kept(account, guest):
    questions = make_questions(2)
    for client, comment, question in zip(
        [account, guest], ["A typo.", "Two are right."], questions, strict=True
    ):
        answers = {answer.question: answer for answer in practise(client)}
        client.post(f"/report/{answers[questions[0]].pk}/", {"comment": comment})
        client.post(f"/practice/bookmarks/{answers[question].pk}/", {"keep": 1})
    Report.objects.filter(comment="A typo.").update(is_resolved=True)

    sign_in(guest)

    assert list(Report.objects.values_list("comment", "is_resolved")) == [
        ("A typo.\n\nTwo are right.", False)
    ]
    assert questions_in(start_round(guest, "bookmarks")) == set(questions)


def test_both_running_exams_can_be_resumed(account, guest):
    make_questions(2)
    sittings = [start_exam(account), start_exam(guest)]

    sign_in(guest)

    for page in ["/", "/exams/"]:
        assert all(f'href="{each.get_absolute_url()}"' in guest.get(page).text for each in sittings)


def test_a_key_that_the_accounts_exam_showed_spoils_the_guests_first_attempt(account, guest):
    make_questions(1)
    account.post(f"/sittings/{start_exam(account).pk}/finish/")
    practise(guest)

    sign_in(guest)

    assert not Answer.objects.filter(is_first_attempt=True).exists()


def test_a_lab_keeps_the_cluster_last_used_and_lists_the_other(learner, account, guest):
    lab = make_lab()
    for client in (account, guest):
        client.post(f"{lab.get_absolute_url()}start/")
    own, as_guest = LabAttempt.objects.order_by("pk")
    LabAttempt.objects.filter(pk=own.pk).update(hints_shown=2, saw_solution=True)
    Sandbox.objects.filter(pk=own.sandbox_id).update(why_opened_at=timezone.now())

    sign_in(guest)

    current = LabAttempt.objects.current().get()
    assert (current, current.hints_so_far, current.saw_solution) == (as_guest, 3, True)
    assert list(learner.sandboxes.listed()) == [own.sandbox]
