from datetime import UTC, datetime, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.models import Assignment, LabResult, Paper
from labs.models import LabAttempt
from sandbox.creating import blank_sandbox
from sandbox.models import Sandbox
from tests.classroom.factories import (
    HOUR,
    choose,
    client_of,
    extend,
    grades,
    make_assignment,
    make_member,
    make_quiz,
    make_teacher,
    sit,
    start,
    url,
)
from tests.labs.factories import make_lab

TERMS = {"opens_at": "2030-04-01T09:00", "due_at": "2030-04-08T17:00", "attempts": 1, "reveal": "due"}


def test_times_are_entered_and_shown_in_the_zone_of_the_class(teacher_client, teacher, classroom):
    data = TERMS | {"quiz": make_quiz(teacher, []).pk}

    page = teacher_client.post(url("assign", classroom.pk, "quiz"), data, follow=True).text

    assignment = Assignment.objects.get(title="Week 1")
    assert assignment.due_at == datetime(2030, 4, 8, 8, tzinfo=UTC)
    assert "8 Apr 2030, 17:00 JST" in page
    assert 'value="2030-04-08T17:00"' in teacher_client.get(url("edit_assignment", assignment.pk)).text


@pytest.mark.parametrize(
    ("change", "field"),
    [
        pytest.param({"due_at": "2030-03-01T09:00"}, "due_at", id="due before it opens"),
        pytest.param({"due_at": ""}, "due_at", id="answers after a due time that is not there"),
        pytest.param({"due_at": "9999-12-31T23:59"}, "due_at", id="a mistyped year"),
        pytest.param(
            {"reveal": "later", "reveal_at": "2030-04-02T09:00"}, "reveal_at", id="answers too early"
        ),
        pytest.param({"attempts": 0}, "attempts", id="no attempts"),
    ],
)
def test_terms_that_cannot_work_are_refused(teacher_client, teacher, classroom, change, field):
    data = TERMS | {"quiz": make_quiz(teacher, []).pk} | change

    assert list(teacher_client.post(url("assign", classroom.pk, "quiz"), data).context["form"].errors) == [
        field
    ]


def test_another_instructors_private_quiz_cannot_be_set(teacher_client, classroom):
    data = TERMS | {"quiz": make_quiz(make_teacher("other"), []).pk}

    assert list(teacher_client.post(url("assign", classroom.pk, "quiz"), data).context["form"].errors) == [
        "quiz"
    ]


def test_a_student_sees_an_assignment_at_home_from_its_opening_until_it_is_done(
    student_client, member, assignment, wait
):
    Assignment.objects.update(opens_at=timezone.now() + HOUR / 2)
    assert "Homework" not in student_client.get("/").text
    assert student_client.post(url("start", assignment.pk)).status_code == 404

    wait(minutes=31)
    assert "Homework" in student_client.get("/").text
    sit(member, assignment, 0, 0)
    assert "Homework" not in student_client.get("/").text


def test_starting_twice_resumes_and_attempts_run_out(student_client, teacher_client, member, assignment):
    Assignment.objects.update(attempts=2)
    assert start(student_client, assignment) == start(student_client, assignment)

    for options in [(0, 1), (1, 1), (0, 0)]:
        sit(member, assignment, *options)

    assert Paper.objects.count() == 2
    assert grades(teacher_client, assignment.classroom) == {"Aiko": ["50.0"]}


def test_nothing_starts_after_the_due_time_and_the_work_is_missing(
    student_client, teacher_client, assignment, wait
):
    assert grades(teacher_client, assignment.classroom) == {"Aiko": [""]}
    wait(hours=1)

    assert start(student_client, assignment) is None
    assert grades(teacher_client, assignment.classroom) == {"Aiko": ["0.0"]}


def test_an_empty_quiz_uses_no_attempt(student_client, assignment):
    assignment.quiz.fixed.all().delete()

    assert "no questions yet" in student_client.post(url("start", assignment.pk), follow=True).text
    assert not Paper.objects.exists()


@pytest.mark.parametrize(("minutes", "allowed"), [(10, 10), (600, 60), (None, 60)])
def test_a_paper_ends_at_its_limit_or_the_due_time_and_is_marked_unattended(
    student_client, teacher_client, assignment, wait, minutes, allowed
):
    Assignment.objects.update(minutes=minutes)
    sitting = start(student_client, assignment)
    wait(minutes=allowed - 1)
    choose(student_client, sitting, 0)
    assert grades(teacher_client, assignment.classroom) == {"Aiko": [""]}

    wait(minutes=2)

    assert grades(teacher_client, assignment.classroom) == {"Aiko": ["50.0"]}


def test_extra_minutes_reach_a_running_paper_of_that_student_alone(
    student_client, teacher_client, member, assignment
):
    Assignment.objects.update(minutes=10)
    own = start(student_client, assignment)
    other = start(client_of(make_member(assignment.classroom, "ben").user), assignment)

    extend(teacher_client, assignment, member, minutes=5)

    for sitting, minutes in [(own, 15), (other, 10)]:
        sitting.refresh_from_db()
        assert sitting.deadline - sitting.attempt.started_at == timedelta(minutes=minutes)


def test_a_later_due_time_and_an_extra_attempt_reopen_a_closed_quiz(teacher_client, member, assignment, wait):
    sit(member, assignment, 1, 1)
    wait(hours=2)

    extend(teacher_client, assignment, member, due_at="2099-01-01T00:00", attempts=1)
    sit(member, assignment, 0, 0)

    assert grades(teacher_client, assignment.classroom) == {"Aiko": ["100.0"]}


def test_a_lesson_counts_if_it_was_completed_in_time(teacher_client, student_client, classroom, lesson, wait):
    make_assignment(classroom, lesson=lesson)
    late = client_of(make_member(classroom, "ben").user)
    complete = reverse("lessons:complete", args=[lesson.slug])

    student_client.post(complete)
    wait(hours=2)
    late.post(complete)
    student_client.post(complete)

    assert grades(teacher_client, classroom) == {"Aiko": ["100.0"], "Ben": ["0.0"]}


def test_a_lab_keeps_the_best_cluster_from_before_the_deadline(
    teacher_client, teacher, classroom, member, wait
):
    assignment = make_assignment(classroom, lab=make_lab())
    attempt = LabAttempt.objects.create(user=member.user, lab=assignment.lab)
    in_time = blank_sandbox().snapshot

    attempt.record([True, False], in_time, now=timezone.now())
    attempt.record([False, False], b"worse", now=timezone.now())
    wait(hours=2)
    attempt.record([True, True], b"late", now=timezone.now())
    attempt.delete()

    assert grades(teacher_client, classroom) == {"Aiko": ["50.0"]}
    assert (
        teacher_client.post(url("open_cluster", assignment.pk, member.user_id), follow=True).status_code
        == 200
    )
    assert (
        bytes(Sandbox.objects.get(owner=teacher).snapshot)
        == bytes(LabResult.objects.get().snapshot)
        == in_time
    )
