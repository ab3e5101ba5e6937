"""What a visitor, a guest or a student can make the server do or keep."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from accounts.limits.cpu import PER_WORKER
from accounts.models import RateLimitEntry, User
from quizzes.drills import FAMILIES
from quizzes.models import Attempt, Report, Revision
from sandbox import limits
from sandbox.models import Sandbox
from tests.classroom.factories import client_of
from tests.lessons.factories import make_lesson
from tests.quizzes.factories import make_question
from tests.sandbox.driver import Tab
from tests.site.rules import NEW_ACCOUNT
from tests.site.visiting import HTMX
from tests.study.factories import make_questions, make_syllabus, practise

pytestmark = pytest.mark.django_db

ELSEWHERE = {"REMOTE_ADDR": "192.0.2.7"}
LONG_AGO = timedelta(days=366)
DRILL = min(FAMILIES)


@pytest.fixture
def guest_client():
    return client_of(User.objects.create_guest())


@pytest.fixture
def bank():
    make_syllabus()
    make_questions(2)
    make_question(make_lesson())


def test_sign_ups_and_guests_share_an_allowance_for_their_address(monkeypatch):
    monkeypatch.setattr("accounts.limits.quotas.NEW_USERS_PER_ADDRESS_PER_DAY", 2)
    guest = Client()
    guest.post("/sandbox/new/")
    Client().post("/account/sign-up/", NEW_ACCOUNT)

    assert Client().post("/account/sign-up/", NEW_ACCOUNT | {"username": "dai"}).status_code == 429
    assert Client().post("/sandbox/new/").status_code == 429
    assert guest.post("/account/sign-up/", NEW_ACCOUNT | {"username": "dai"}).status_code == 302
    assert (
        Client().post("/account/sign-up/", NEW_ACCOUNT | {"username": "emi"}, **ELSEWHERE).status_code == 302
    )


@pytest.mark.parametrize("address", ["/practice/start/", "/exams/start/", "/quiz/pods/retry/"])
def test_a_guest_starts_fewer_attempts_in_a_day(bank, guest_client, learner_client, monkeypatch, address):
    monkeypatch.setattr("quizzes.models.answer.GUEST_ATTEMPTS_PER_DAY", 1)
    for client in (guest_client, learner_client):
        client.post("/practice/start/", {"source": "mixed"})

    refused = guest_client.post(address, {"source": "mixed"}, headers=HTMX)
    assert refused.status_code == 429
    assert "Come back tomorrow" in refused.json()["refusal"]
    assert learner_client.post(address, {"source": "mixed"}).status_code == 302

    Attempt.objects.update(started_at=timezone.now() - timedelta(days=1))
    assert guest_client.post(address, {"source": "mixed"}).status_code == 302


def test_a_learner_reports_only_so_many_questions_in_a_day(bank, learner_client, monkeypatch):
    monkeypatch.setattr("quizzes.views.reports.REPORTS_PER_DAY", 1)
    first, second, *_others = practise(learner_client)

    statuses = [
        learner_client.post(f"/report/{answer.pk}/", {"comment": "Wrong."}).status_code
        for answer in (first, second, first)
    ]

    assert statuses == [302, 429, 302]
    assert Report.objects.count() == 1


@pytest.mark.parametrize(
    ("method", "address"),
    [
        ("get", "/lessons/explorers/qos/"),
        ("get", "/sandbox/"),
        ("post", "/lessons/pods/examples/greet/"),
        ("post", "/sandbox/complete/"),
        ("post", "/sandbox/field/"),
        ("post", "/practice/start/"),
    ],
)
def test_visitors_who_keep_the_simulator_busy_wait_while_others_go_on(
    learner_client, monkeypatch, method, address
):
    make_lesson(examples="greet: {run: echo hello}")
    monkeypatch.setattr(PER_WORKER, "capacity", 1)
    monkeypatch.setattr(PER_WORKER, "tokens_per_second", 1e-6)
    getattr(Client(), method)(address)

    assert getattr(Client(), method)(address).status_code == 429
    assert getattr(Client(), method)(address, **ELSEWHERE).status_code < 400
    assert getattr(learner_client, method)(address).status_code < 400


def test_an_example_stops_once_its_commands_have_done_enough_work(client, monkeypatch):
    make_lesson(examples="greet: {run: echo hello}")
    monkeypatch.setattr("lessons.examples.running.SCRIPT_STEPS", 1)
    commands = "kubectl run web --image=nginx:1.27\necho $((6 * 7))"

    response = client.post("/lessons/pods/examples/greet/", {"commands": commands})

    first, second = response.context["run"].exchanges
    assert not first.failed
    assert "too much work" in second.text


def test_only_rate_limits_that_have_run_out_are_cleared():
    now = timezone.now().timestamp()
    RateLimitEntry.objects.bulk_create(
        [RateLimitEntry("over", now - 1), RateLimitEntry("in force", now + 60)]
    )

    call_command("clear_expired", verbosity=0)

    assert RateLimitEntry.objects.get().key == "in force"


def test_a_guest_keeps_fewer_sandboxes(guest_client, learner_client, learner):
    for client in (guest_client, learner_client):
        for _time in range(limits.GUEST_SANDBOXES + 1):
            client.post("/sandbox/new/")

    assert Sandbox.objects.exclude(owner=learner).count() == limits.GUEST_SANDBOXES
    assert learner.sandboxes.count() == limits.GUEST_SANDBOXES + 1


def test_a_guest_keeps_smaller_clusters(guest_client, learner_client, monkeypatch):
    monkeypatch.setattr(limits, "GUEST_SNAPSHOT_BYTES", 100)

    assert "sign up" in Tab(guest_client).post("enter", line="true").json()["refusal"]
    assert Tab(learner_client).run("echo kept") == "kept"


def test_a_guest_is_deleted_with_their_work_once_no_cookie_can_reach_them(learner_client, learner):
    gone, renewed, recent = (User.objects.create_guest() for _guest in range(3))
    gone_client = client_of(gone)
    for client in (gone_client, learner_client):
        client.post("/practice/start/", {"source": "drill", "topic": DRILL})
    gone_client.post("/sandbox/new/")
    Session.objects.update(expire_date=timezone.now())
    client_of(renewed)
    User.objects.exclude(pk=recent.pk).update(date_joined=timezone.now() - LONG_AGO)
    Revision.objects.update(created_at=timezone.now() - LONG_AGO)

    call_command("clear_expired", verbosity=0)

    assert set(User.objects.all()) == {learner, renewed, recent}
    assert not Sandbox.objects.exists()
    assert set(Revision.objects.all()) == {answer.revision for answer in learner.answers.all()} != set()
