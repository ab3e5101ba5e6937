"""A lab that is set: its solution, the help that was used, and when a check counts."""

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.guests import merge_guest
from accounts.models import User
from labs.models import LabAttempt
from tests.classroom.factories import client_of, extend, grades, make_assignment, make_member, url
from tests.conftest import PASSWORD
from tests.labs.factories import make_lab
from tests.sandbox.driver import Tab

PAGE, SOLUTION = "/labs/two-pods/", "--replicas"


@pytest.fixture
def lab(db):
    return make_lab(setup="")


class Student:
    def __init__(self, client):
        self.client = client
        client.post(f"{PAGE}start/")

    @property
    def attempt(self):
        return LabAttempt.objects.current().get(user=self.client.session["_auth_user_id"])

    @property
    def page(self):
        return self.client.get(PAGE).text

    def reveal(self, **data):
        address = reverse("labs:reveal", args=[self.attempt.pk])
        return self.client.post(address, data, headers={"HX-Request": "true"}).text

    def check(self, *goals_met):
        self.attempt.record(goals_met, b"", now=timezone.now())


@pytest.fixture
def aiko(lab, student_client):
    return Student(student_client)


def test_the_solution_is_hidden_until_the_lab_counts_for_nobody(teacher_client, classroom, lab, aiko, wait):
    assignment = make_assignment(classroom, lab=lab)
    assert SOLUTION not in aiko.reveal(solution="")
    aiko.check(True, True)
    assert SOLUTION not in aiko.page
    assert SOLUTION in Student(client_of(User.objects.create_user("outsider"))).reveal(solution="")

    extend(teacher_client, assignment, ben := make_member(classroom, "ben"), due_at="2099-01-01T09:00")
    wait(hours=2)
    assert SOLUTION not in aiko.page
    extend(teacher_client, assignment, ben, due_at="")
    assert SOLUTION in aiko.page
    assert grades(teacher_client, classroom)["Aiko"] == ["100.0"]


def test_with_no_due_time_the_solution_waits_until_the_student_has_solved_it(classroom, lab, aiko):
    make_assignment(classroom, lab=lab, due_at=None)
    assert SOLUTION not in aiko.reveal(solution="")

    aiko.check(True, True)

    assert SOLUTION in aiko.page


def test_the_instructor_may_allow_the_solution_and_sees_who_used_it(
    teacher_client, classroom, member, lab, aiko
):
    terms = {"lab": lab.pk, "opens_at": "2020-01-01T09:00", "shows_solution": "on"}
    summary = teacher_client.post(url("assign", classroom.pk, "lab"), terms).url

    assert SOLUTION in aiko.reveal(solution="")
    aiko.check(True, True)

    assert grades(teacher_client, classroom) == {"Aiko": ["100.0", "Saw the solution"]}
    for page in (url("gradebook", classroom.pk), summary, url("student", member.pk)):
        assert "Saw the solution" in teacher_client.get(page).text


@pytest.mark.parametrize(("asked", "remark"), [({"solution": ""}, "Saw the solution"), ({}, "Hints: 1")])
def test_help_from_before_it_was_set_and_before_starting_over_shows(
    teacher_client, classroom, lab, aiko, asked, remark
):
    aiko.reveal(**asked)
    make_assignment(classroom, lab=lab)
    aiko.client.post(f"{PAGE}start/", {"over": ""})
    assert SOLUTION not in aiko.page

    aiko.check(True, True)

    assert grades(teacher_client, classroom) == {"Aiko": ["100.0", remark]}


def test_signing_out_does_not_show_the_solution(classroom, lab, wait):
    make_assignment(classroom, lab=lab)
    guest, solver = Student(Client()), Student(Client())

    assert SOLUTION not in guest.reveal(solution="")
    solver.check(True, True)
    assert SOLUTION in solver.page
    wait(hours=2)
    assert SOLUTION in guest.reveal(solution="")


@pytest.mark.parametrize("is_solved_as_guest", [True, False])
def test_a_guests_check_counts_on_signing_in_with_the_help_that_they_used(
    teacher_client, classroom, member, lab, is_solved_as_guest
):
    member.user.set_password(PASSWORD)
    member.user.save()
    guest = Student(Client())
    guest.reveal(solution="")
    make_assignment(classroom, lab=lab)
    if is_solved_as_guest:
        guest.check(True, True)

    guest.client.post(reverse("accounts:sign_in"), {"username": "aiko", "password": PASSWORD})
    if not is_solved_as_guest:
        guest.client.post(f"{PAGE}start/", {"over": ""})
        guest.check(True, True)

    assert grades(teacher_client, classroom) == {"Aiko": ["100.0", "Saw the solution"]}


@pytest.mark.parametrize(("goals_met", "cell"), [((False, False), ""), ((True, False), "50.0")])
def test_only_a_solved_lab_is_done(teacher_client, classroom, lab, aiko, goals_met, cell):
    make_assignment(classroom, lab=lab)

    aiko.check(*goals_met)

    assert "0 of 1 done" in teacher_client.get(classroom.get_absolute_url()).text
    assert grades(teacher_client, classroom) == {"Aiko": [cell]}


def test_a_lab_that_is_solved_late_says_that_it_no_longer_counts(classroom, lab, aiko, wait):
    make_assignment(classroom, lab=lab)
    assert "no longer counts" not in aiko.page
    wait(hours=2)

    aiko.check(True, True)

    assert "no longer counts in Cloud 101" in aiko.page


def test_a_second_tap_shows_no_second_hint_and_an_old_page_discards_no_new_attempt(aiko):
    first = aiko.attempt
    for _tap in range(2):
        aiko.reveal(hint=1)
    aiko.client.post(f"{PAGE}start/", {"over": first.pk})
    second = aiko.attempt

    aiko.client.post(f"{PAGE}start/", {"over": first.pk})

    assert aiko.attempt == second != first
    assert second.hints_shown == 1


def test_goals_that_hold_from_the_start_earn_nothing_alone(teacher_client, classroom, student_client):
    lab = make_lab()
    teacher_client.post(url("assign", classroom.pk, "lab"), {"lab": lab.pk, "opens_at": "2020-01-01T09:00"})
    aiko = Student(student_client)

    student_client.post(reverse("labs:check", args=[aiko.attempt.pk]))

    assert aiko.attempt.goals_met == [False, True]
    assert grades(teacher_client, classroom) == {"Aiko": [""]}
    aiko.check(True, True)
    assert grades(teacher_client, classroom) == {"Aiko": ["100.0"]}


def goals_of(*checks):
    """Each is the shell's `true`, its `false`, or a test of the learner's work."""
    return "\n".join(f"- goal: Goal {at}\n  check:\n    - run: '{run}'" for at, run in enumerate(checks))


@pytest.mark.parametrize(
    ("when_set", "when_checked", "cell"),
    [
        pytest.param(["false", "false"], ["true", "false"], "", id="a goal now holds from the start"),
        pytest.param(["true", "false"], ["kubectl get ns mine", "false"], "50.0", id="it no longer does"),
    ],
)
def test_a_check_is_measured_against_the_start_as_the_lab_now_is(
    teacher_client, classroom, student_client, when_set, when_checked, cell
):
    lab = make_lab(setup="", goals=goals_of(*when_set))
    teacher_client.post(url("assign", classroom.pk, "lab"), {"lab": lab.pk, "opens_at": "2020-01-01T09:00"})
    aiko = Student(student_client)
    Tab(student_client, f"/sandbox/{aiko.attempt.sandbox_id}/").run("kubectl create namespace mine")

    for goals in (when_checked, ["true", "true", "false"]):
        lab.goals = goals_of(*goals)
        lab.save()
        student_client.post(reverse("labs:check", args=[aiko.attempt.pk]))

        assert grades(teacher_client, classroom) == {"Aiko": [cell]}


@pytest.mark.parametrize("is_before", [True, False], ids=["before the check", "after it"])
@pytest.mark.parametrize(("asked", "remark"), [({"solution": ""}, "Saw the solution"), ({}, "Hints: 1")])
def test_a_guests_help_shows_on_a_check_that_already_counts_if_it_came_first(
    teacher_client, classroom, member, lab, aiko, wait, asked, remark, is_before
):
    make_assignment(classroom, lab=lab, shows_solution=True)
    guest = Student(Client())
    steps = [lambda: guest.reveal(**asked), lambda: aiko.check(True, True)]
    for step in steps if is_before else reversed(steps):
        step()
        wait(minutes=1)
    guest.client.post(f"{PAGE}start/", {"over": ""})

    merge_guest(guest.attempt.user, member.user)

    assert grades(teacher_client, classroom) == {"Aiko": ["100.0", remark] if is_before else ["100.0"]}
