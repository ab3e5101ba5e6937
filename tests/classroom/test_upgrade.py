"""What the first release left in the database is mended by the migrations."""

from importlib import import_module

from django.apps import apps
from django.utils import timezone

from classroom.models import Correction
from lessons.models import LessonProgress
from quizzes.corrections.regrading import rekeyed
from quizzes.models import Answer, Attempt
from tests.classroom.factories import HOUR, grades, make_assignment, make_member, sit
from tests.classroom.test_wordings import edit

mending = import_module("classroom.migrations.0004_mend_stored_grades")


def test_the_latest_correction_reaches_the_wording_that_it_missed(
    teacher_client, member, assignment, questions
):
    sit(member, assignment, 0, 0)
    edit(questions[0], "Reworded?", ["CoreDNS", "Helm", "*kubelet", "etcd"])
    sit(make_member(assignment.classroom, "ben"), assignment, 3, 0)
    answer = Answer.objects.get(user=member.user, position=1)
    for key in ([2], [1]):
        replacement = rekeyed(answer.revision, key, "Mine was wrong.")
        assignment.corrections.create(action="correct", revision=answer.revision, replacement=replacement)
        answer.revision = replacement
    Answer.objects.filter(pk=answer.pk).update(revision=replacement, response=[1])

    mending.carry_corrections(apps, None)

    assert grades(teacher_client, assignment.classroom) == {"Aiko": ["100.0"], "Ben": ["100.0"]}
    assert list(Correction.objects.values_list("papers_changed", flat=True)) == [0, 1]


def test_a_student_who_was_removed_is_listed_and_their_extra_time_locks_nothing(member, assignment):
    sit(member, assignment, 0, 0)
    sit(make_member(assignment.classroom, "ben"), assignment, 0, 0)
    Attempt.objects.update(reveals_at=assignment.due_at + 99 * HOUR)
    member.delete()

    mending.list_removed_students(apps, None)
    mending.unlock_results(apps, None)

    assert assignment.classroom.former_members.get().user == member.user
    assert set(Attempt.objects.values_list("reveals_at", flat=True)) == {assignment.due_at}


def test_a_completed_lesson_keeps_its_grade(teacher_client, member, lesson):
    make_assignment(member.classroom, lesson=lesson)
    now = timezone.now()
    LessonProgress.objects.create(user=member.user, lesson=lesson, visited_at=now, completed_at=now)

    import_module("lessons.migrations.0005_first_completion").copy_completions(apps, None)

    assert grades(teacher_client, member.classroom) == {"Aiko": ["100.0"]}
