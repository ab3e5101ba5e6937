import pytest
from django.db.models import ProtectedError
from django.test import RequestFactory

from accounts.limits.guesses import WRONG_CODES, TooManyGuesses, find_by_code, trust_code
from accounts.models import User
from classroom.models import Classroom, Member, Paper
from quizzes.models import Answer, Attempt, Mode
from tests.classroom.factories import client_of, grades, sit, url


@pytest.fixture
def newcomer(db):
    return client_of(User.objects.create_user("ben"))


def test_an_instructor_makes_a_class_in_a_real_time_zone(teacher_client):
    assert teacher_client.post(url("new_class"), {"name": "A", "time_zone": "Mars/Base"}).status_code == 200

    page = teacher_client.post(url("new_class"), {"name": "A", "time_zone": "Asia/Tokyo"}, follow=True)

    assert Classroom.objects.get(is_open=True).spaced_code in page.text
    assert "data:image/svg+xml" in teacher_client.get(url("invite", Classroom.objects.get().pk)).text


@pytest.mark.parametrize(
    ("host", "is_warned"), [("localhost", True), ("127.0.0.1", True), ("192.168.1.5", False)]
)
def test_an_address_that_phones_cannot_reach_is_pointed_out(teacher_client, classroom, host, is_warned):
    page = teacher_client.get(url("invite", classroom.pk), headers={"Host": f"{host}:8000"}).text

    assert f"http://{host}:8000/classes/join/{classroom.code}/" in page
    assert ("only on this computer" in page) == is_warned


@pytest.mark.parametrize("typed", ["ABCD2345", " abcd-2345 ", "ａｂｃｄ　２３４５"])
def test_a_student_joins_once_however_the_code_is_typed(newcomer, classroom, typed):
    Classroom.objects.update(code="ABCD2345")

    address = newcomer.get(url("index"), {"code": typed}).url
    for _click in range(2):
        newcomer.post(address, {"name": "Ben Ito", "number": "007"})

    assert list(classroom.members.values_list("name", "number")) == [("Ben Ito", "007")]


def test_a_closed_class_or_a_replaced_code_admits_nobody(newcomer, teacher_client, classroom):
    teacher_client.post(url("replace_code", classroom.pk))
    assert newcomer.post(url("join", classroom.code), {"name": "Ben"}).status_code == 404

    teacher_client.post(url("settings", classroom.pk), {"name": "A", "time_zone": "UTC"})
    assert newcomer.post(url("join", Classroom.objects.get().code), {"name": "Ben"}).status_code == 404
    assert not Member.objects.exists()


def test_guessing_slows_the_guesser_and_nobody_else_at_the_address(newcomer, classroom, monkeypatch):
    monkeypatch.setattr("accounts.limits.guesses.WRONG_CODES.capacity", 3)
    monkeypatch.setattr("accounts.limits.guesses.WRONG_CODES.tokens_per_second", 1 / 60)
    guesser = client_of(User.objects.create_user("guesser"))

    statuses = [guesser.get(url("join", f"WRONG{number}")).status_code for number in range(4)]

    assert statuses == [404, 404, 404, 429]
    assert newcomer.get(url("join", classroom.code)).status_code == 200


def test_a_code_that_is_known_at_an_address_works_there_during_guessing(db, monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1e9)
    request = RequestFactory().get("/")
    request.user = User.objects.create_guest()
    find = {"shown": 1, "used": 2, "elsewhere": 3}.get
    trust_code(request, "shown")
    find_by_code(request, "used", find)
    for number in range(WRONG_CODES.capacity):
        find_by_code(request, str(number), find)

    assert [find_by_code(request, code, find) for code in ("shown", "used")] == [1, 2]
    with pytest.raises(TooManyGuesses, match="3 s"):
        find_by_code(request, "elsewhere", find)
    monkeypatch.setattr("time.time", lambda: 1e9 + 3)
    assert find_by_code(request, "elsewhere", find) == 3


def test_a_removed_student_who_joins_again_has_their_grade_and_no_new_attempt(
    teacher_client, student_client, assignment, member
):
    classroom = assignment.classroom
    sit(member, assignment, 0, 1)
    teacher_client.post(url("remove_student", member.pk))
    assert grades(teacher_client, classroom) == {}

    student_client.post(url("join", classroom.code), {"name": "Aiko"})
    student_client.post(url("start", assignment.pk))

    assert grades(teacher_client, classroom) == {"Aiko": ["50.0"]}
    assert Paper.objects.count() == 1


def test_deleting_a_class_takes_its_papers_and_leaves_accounts_and_self_study(
    teacher_client, assignment, member
):
    sit(member, assignment, 0, 1)
    practice = Attempt.objects.create(user=member.user, mode=Mode.PRACTICE)

    teacher_client.post(url("delete_class", assignment.classroom_id))

    assert list(Attempt.objects.all()) == [practice]
    assert not Answer.objects.exists()


def test_an_instructor_with_a_class_is_not_deleted_until_the_owner_moves_it(
    admin_client, admin_user, classroom, teacher
):
    with pytest.raises(ProtectedError):
        teacher.delete()

    admin_client.post(
        f"/admin/classroom/classroom/{classroom.pk}/change/", {"name": "A", "instructor": admin_user.pk}
    )
    teacher.delete()

    assert Classroom.objects.get().instructor == admin_user
