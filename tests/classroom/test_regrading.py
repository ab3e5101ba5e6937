import pytest

from classroom.models import Assignment, Reveal
from quizzes.drills import FAMILIES
from quizzes.models import Answer, Question, Revision
from tests.classroom.factories import (
    choose,
    client_of,
    grades,
    make_assignment,
    make_member,
    make_quiz,
    sit,
    start,
    url,
)
from tests.quizzes.factories import make_question


@pytest.fixture
def regrade(teacher_client):
    def post(assignment, action, **key):
        answer = Answer.objects.filter(attempt__paper__assignment=assignment, position=1).first()
        data = {"action": action, "reason": "Mine <was> wrong.", **key}
        return teacher_client.post(url("question", assignment.pk, answer.revision_id), data, follow=True)

    return post


def test_a_corrected_key_regrades_papers_handed_in_running_and_yet_to_start(
    teacher_client, regrade, member, assignment
):
    ben, cy, di = (make_member(assignment.classroom, name) for name in ("ben", "cy", "di"))
    sit(member, assignment, 0, 0)
    sit(ben, assignment, 1, 0)
    choose(client := client_of(cy.user), start(client, assignment), 1, 0)

    page = regrade(assignment, "correct", key=[1]).text
    sit(cy, assignment)
    sit(di, assignment, 1, 0)

    assert grades(teacher_client, assignment.classroom) == {
        "Aiko": ["50.0"],
        "Ben": ["100.0"],
        "Cy": ["100.0"],
        "Di": ["100.0"],
    }
    assert all(
        text in page for text in ("Key corrected", "Mine &lt;was&gt; wrong.", "sensei", "Scores changed: 2")
    )


def test_a_correction_leaves_the_question_and_other_assignments_alone(
    teacher_client, regrade, member, assignment
):
    other = make_assignment(assignment.classroom, quiz=assignment.quiz)
    for each in (assignment, other):
        sit(member, each, 1, 0)

    regrade(assignment, "correct", key=[0, 1])

    assert grades(teacher_client, assignment.classroom) == {"Aiko": ["100.0", "50.0"]}
    assert Question.objects.get(slug="first").revision.key == [0]


def test_the_student_reads_the_reason_in_place_of_the_old_explanation(
    student_client, regrade, member, assignment
):
    Assignment.objects.update(reveal=Reveal.HANDED_IN)
    sitting = sit(member, assignment, 1, 0)

    regrade(assignment, "correct", key=[1])

    page = student_client.get(sitting.get_absolute_url()).text
    assert "2 of 2 right" in page
    assert "Mine &lt;was&gt; wrong." in page
    assert page.count("About kubelet.") == 1


def test_a_voided_question_counts_for_nobody_until_it_is_restored(
    teacher_client, student_client, regrade, member, assignment
):
    Assignment.objects.update(reveal=Reveal.HANDED_IN)
    sitting = sit(member, assignment, 1, 0)

    regrade(assignment, "void")

    assert grades(teacher_client, assignment.classroom) == {"Aiko": ["100.0"]}
    assert "1 of 1 right" in student_client.get(sitting.get_absolute_url()).text
    assert sit(make_member(assignment.classroom, "ben"), assignment, 0).attempt.answers.count() == 1

    regrade(assignment, "restore")

    assert grades(teacher_client, assignment.classroom) == {"Aiko": ["50.0"], "Ben": ["100.0"]}


def test_voiding_the_only_family_of_drills_leaves_no_grade_and_nothing_missing(
    teacher_client, regrade, member, classroom, wait
):
    quiz = make_quiz(classroom.instructor, [])
    quiz.drills.create(family=next(iter(FAMILIES)), count=2)
    assignment = make_assignment(classroom, quiz=quiz)
    sit(member, assignment, 0, 1)

    regrade(assignment, "void")
    wait(hours=2)

    assert grades(teacher_client, classroom) == {"Aiko": [""]}


def test_a_drill_is_corrected_alone(teacher_client, regrade, member, classroom):
    quiz = make_quiz(classroom.instructor, [])
    quiz.drills.create(family=next(iter(FAMILIES)), count=2)
    assignment = make_assignment(classroom, quiz=quiz)
    first, second = sit(member, assignment).attempt.answers.order_by("position")
    wrong = min({0, 1} - set(first.revision.key))
    Answer.objects.filter(pk=first.pk).update(response=[wrong])

    assert "Scores changed: 1" in regrade(assignment, "correct", key=[wrong]).text

    assert grades(teacher_client, classroom) == {"Aiko": ["50.0"]}
    assert Answer.objects.get(pk=second.pk).revision == second.revision
    assert teacher_client.get(url("question", assignment.pk, first.revision_id)).status_code == 302


@pytest.mark.parametrize(
    ("kind", "response", "key"),
    [
        ("short", " <Best> Try", {"key": "BestEffort\r\n<best>try"}),
        ("multiple", [0, 1], {"key": [1, 0]}),
        ("true-false", [0], {"key": [0]}),
        ("order", [1, 0, 2, 3], {"row1": 1, "row2": 0, "row3": 2, "row4": 3}),
        ("match", [0, 1, 3], {"row1": 0, "row2": 1, "row3": 3}),
    ],
)
def test_every_type_of_question_can_be_corrected(
    teacher_client, regrade, member, classroom, lesson, kind, response, key
):
    assignment = make_assignment(
        classroom, quiz=make_quiz(classroom.instructor, [make_question(lesson, kind)])
    )
    start(client_of(member.user), assignment).attempt.answers.update(response=response)
    sit(member, assignment)
    assert grades(teacher_client, classroom) == {"Aiko": ["0.0"]}

    regrade(assignment, "correct", **key)

    assert grades(teacher_client, classroom) == {"Aiko": ["100.0"]}
    work = teacher_client.get(url("work", assignment.pk, member.user_id)).text
    assert "verdict danger" not in work
    assert (
        "<best>"
        not in work
        + teacher_client.get(url("question", assignment.pk, Answer.objects.get().revision_id)).text
    )


@pytest.mark.parametrize("key", [{}, {"key": [0]}, {"key": [9]}])
def test_an_empty_unchanged_or_impossible_key_is_refused(regrade, member, assignment, key):
    sit(member, assignment, 0, 0)

    assert regrade(assignment, "correct", **key).context["form"].errors
    assert not assignment.corrections.exists()


def test_a_drill_with_no_key_cannot_be_counted_again(regrade, member, assignment):
    sit(member, assignment, 0, 0)
    answer = Answer.objects.get(position=1)
    keyless = Revision.objects.create(kind="single", key=[], content=answer.revision.content)
    Answer.objects.filter(pk=answer.pk).update(revision=keyless, is_void=True)

    assert "so it cannot count" in regrade(assignment, "restore").text
    assert not assignment.corrections.exists()
