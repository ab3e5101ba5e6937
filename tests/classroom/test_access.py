"""What a refusal gives away. tests/site walks every address as every kind of user."""

from tests.classroom.factories import client_of, make_classroom, make_member, make_teacher, url


def test_a_student_of_another_class_finds_no_task(teacher, assignment):
    client = client_of(make_member(make_classroom(teacher, "Other"), "ben").user)

    assert client.get(url("task", assignment.pk)).status_code == 404
    assert client.post(url("start", assignment.pk)).status_code == 404


def test_to_another_instructor_a_class_and_all_in_it_do_not_exist(classroom, member, assignment):
    client = client_of(make_teacher("other"))
    pages = [url("class", classroom.pk), url("student", member.pk), url("assignment", assignment.pk)]

    assert {client.get(page).status_code for page in pages} == {404}
    assert "Cloud 101" not in client.get(url("index")).text
