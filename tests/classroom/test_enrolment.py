import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.instructors import appoint
from accounts.models import User
from classroom.models import Member
from tests.classroom.factories import client_of, grades, make_classroom, make_member, make_teacher, sit, url


class QuickHasher(PBKDF2PasswordHasher):
    iterations = 2000


@pytest.fixture(autouse=True)
def real_hasher(settings):
    settings.PASSWORD_HASHERS = [f"{__name__}.QuickHasher"]


@pytest.fixture
def preview(teacher_client, classroom):
    def upload(text):
        roster = SimpleUploadedFile("roster.csv", text.encode())
        return teacher_client.post(url("roster", classroom.pk), {"roster": roster})

    return upload


@pytest.fixture
def enrol(teacher_client, classroom, preview):
    def confirm(text):
        ticket = preview(text).context["ticket"]
        return teacher_client.post(url("enrol", classroom.pk), {"ticket": ticket}).context["slips"]

    return confirm


def signs_in(slip):
    data = {"username": slip.member.user.username, "password": slip.password}
    return Client().post(reverse("accounts:sign_in"), data).status_code == 302


def reset(client, member):
    ticket = client.get(url("student", member.pk)).context["ticket"]
    return client.post(url("reset_password", member.pk), {"ticket": ticket})


def test_the_preview_explains_each_row_and_creates_nothing(preview, member):
    rows = "Name,ID\nAda,01\nada ,01\nBen,01\n,02\nAiko,03\nCy,1.23E+11\nDi,Fox,04"

    planned = preview(rows).context["planned"]

    assert [(each.entry.line, each.username, each.note.split(".")[0]) for each in planned] == [
        (2, "01", ""),
        (3, "", "Same as line 2"),
        (4, "01-2", "Another student has this number"),
        (5, "", "There is no name"),
        (6, "", "Already in this class"),
        (7, "", "Excel has rounded this number"),
        (8, "fox", "This row has more cells than there are headings"),
    ]
    assert Member.objects.get() == member


def test_a_file_that_cannot_be_read_gets_its_reason(preview):
    assert "No column of names" in preview("a,b\n1,2").text


def test_a_printed_password_signs_in_and_is_then_hashed_in_full(enrol):
    (slip,) = enrol("氏名,学籍番号\n山田 太郎,007")

    assert (slip.member.name, slip.member.user.username) == ("山田 太郎", "007")
    assert signs_in(slip)
    assert User.objects.get(username="007").password.startswith("pbkdf2_sha256$2000$")


def test_a_roster_never_adopts_an_account(enrol):
    existing = User.objects.create_user("Ada", password="her own password")

    (slip,) = enrol("Name,Username\nAda King,ada")

    assert slip.member.user.username == "ada-2"
    assert User.objects.get(pk=existing.pk).check_password("her own password")
    assert not existing.memberships.exists()


def test_confirming_twice_shows_the_same_slips(teacher_client, classroom, preview):
    data = {"ticket": preview("Name\n山田\n佐藤").context["ticket"]}

    first, second = (
        teacher_client.post(url("enrol", classroom.pk), data).context["slips"] for _click in range(2)
    )

    assert first == second
    assert len({slip.password for slip in first}) == Member.objects.count() == 2


def test_a_longer_roster_adds_only_the_new_students(enrol):
    (ada,) = enrol("Name,ID\nAda,1")

    assert [slip.member.name for slip in enrol("Name,ID\nAda,1\nBen,2")] == ["Ben"]
    assert signs_in(ada)


def test_accounts_are_created_together(enrol):
    with CaptureQueriesContext(connection) as queries:
        slips = enrol("Name\n" + "\n".join(f"Student {number}" for number in range(200)))

    assert len(slips) == 200
    assert len(queries) < 35


def test_a_damaged_ticket_is_refused(teacher_client, classroom):
    assert teacher_client.post(url("enrol", classroom.pk), {"ticket": "x"}).status_code == 400


def test_new_slips_go_only_to_those_who_never_signed_in(teacher_client, classroom, enrol):
    ada, ben = enrol("Name,ID\nAda,1\nBen,2")
    signs_in(ada)

    ticket = teacher_client.get(url("students", classroom.pk)).context["ticket"]
    (new,) = teacher_client.post(url("reissue", classroom.pk), {"ticket": ticket}).context["slips"]

    assert [signs_in(slip) for slip in (ada, ben, new)] == [True, False, True]


def test_a_reset_replaces_the_password_and_signs_the_student_out(teacher_client, teacher, enrol):
    (old,) = enrol("Name\nAda")
    Member.objects.create(classroom=make_classroom(teacher, "Also mine"), user=old.member.user, name="Ada")
    session = client_of(old.member.user)

    (new,) = reset(teacher_client, old.member).context["slips"]

    assert (signs_in(old), signs_in(new)) == (False, True)
    assert session.get(reverse("accounts:account")).status_code == 302


def test_an_account_that_joined_by_code_cannot_be_reset(teacher_client, classroom):
    assert reset(teacher_client, make_member(classroom, "ben")).status_code == 404


def test_an_account_that_ever_had_staff_rights_cannot_be_reset(teacher_client, enrol):
    (slip,) = enrol("Name\nAda")

    appoint(slip.member.user)
    assert reset(teacher_client, slip.member).status_code == 404
    User.objects.filter(pk=slip.member.user_id).update(is_staff=False)
    assert reset(teacher_client, slip.member).status_code == 404
    assert signs_in(slip)


def test_once_in_another_instructors_class_neither_can_reset_it(teacher_client, enrol):
    (slip,) = enrol("Name\nAda")
    other = make_classroom(make_teacher("other"))
    client_of(slip.member.user).post(url("join", other.code), {"name": "Ada"})

    assert reset(client_of(other.instructor), other.members.get()).status_code == 404
    assert reset(teacher_client, slip.member).status_code == 404
    other.members.all().delete()
    assert reset(teacher_client, slip.member).status_code == 404
    assert signs_in(slip)


def test_a_roster_brings_a_removed_student_back_to_their_own_account(teacher_client, assignment, enrol):
    (slip,) = enrol("Name,ID\nAda,1")
    sit(slip.member, assignment, 0, 1)
    teacher_client.post(url("remove_student", slip.member.pk))

    assert enrol("Name,ID\nAda,1") == []

    assert grades(teacher_client, assignment.classroom) == {"Ada": ["50.0"]}
    assert signs_in(slip)


@pytest.mark.parametrize(
    "roster",
    [
        pytest.param("Name\nAda King", id="without the numbers"),
        pytest.param("Name,ID,Username\nAda Lovelace,1,ada", id="another name"),
        pytest.param("Name,ID,Username\nAda King,2,ADA", id="another number"),
    ],
)
def test_a_roster_knows_a_student_again(enrol, roster):
    enrol("Name,ID,Username\nAda King,1,ada")

    assert enrol(roster) == []


def test_a_namesake_above_a_student_does_not_take_their_place(enrol):
    enrol("Name,ID\nAda,1")

    assert [slip.member.number for slip in enrol("Name,ID\nAda,\nAda,1")] == [""]


def test_reloading_old_slips_kills_no_newer_ones(teacher_client, classroom, enrol):
    enrol("Name\nAda")
    old, new = (teacher_client.get(url("students", classroom.pk)).context["ticket"] for _tab in range(2))

    pages = [teacher_client.post(url("reissue", classroom.pk), {"ticket": it}) for it in (old, new, old)]

    assert [[signs_in(slip) for slip in page.context["slips"]] for page in pages] == [[False], [True], []]


def test_reloading_the_slips_adds_nobody_again(teacher_client, classroom, preview):
    data = {"ticket": preview("Name\nAda\nBen").context["ticket"]}
    ada, ben = teacher_client.post(url("enrol", classroom.pk), data).context["slips"]
    teacher_client.post(url("student", ada.member.pk), {"name": "Ada King"})
    teacher_client.post(url("remove_student", ben.member.pk))

    teacher_client.post(url("enrol", classroom.pk), data)

    assert Member.objects.get() == ada.member


def test_a_student_who_deleted_their_account_gets_a_new_one_once_they_are_removed(teacher_client, enrol):
    (old,) = enrol("Name\nAda")
    old.member.user.delete()
    assert enrol("Name\nAda") == []

    teacher_client.post(url("remove_student", old.member.pk))

    assert [signs_in(slip) for slip in enrol("Name\nAda")] == [True]


def test_a_roster_knows_a_removed_student_of_whom_only_the_username_was_kept(
    teacher_client, assignment, enrol
):
    (slip,) = enrol("Name,ID\n佐藤 花,26A1")
    sit(slip.member, assignment, 0, 1)
    slip.member.delete()
    assignment.classroom.former_members.create(user=slip.member.user, name="26a1")

    assert [each.member.name for each in enrol("Name,ID\n鈴木 陸,26A2\n佐藤 花,26A1")] == ["鈴木 陸"]

    assert grades(teacher_client, assignment.classroom) == {"佐藤 花": ["50.0"], "鈴木 陸": [""]}
