import pytest
from bs4 import BeautifulSoup
from django.db import connection

from content.authoring.differences import Difference
from content.markup.renderer import Renderer
from content.models import Domain
from lessons.forms import LessonForm
from lessons.models import Lesson
from tests.content.authoring.pages import act, address, edit, errors_of, opened, told
from tests.lessons.factories import form_data, make_competency, make_lesson

pytestmark = pytest.mark.usefixtures("instructor")


def test_edits_to_different_fields_are_both_kept(client, instructor):
    lesson = make_lesson(owner=instructor)
    stale = opened(client, lesson)
    edit(client, lesson, body_ja="訳")
    act(client, "unpublish", [lesson])

    client.post(address(lesson), stale | {"body_en": "Mine"})

    assert list(Lesson.objects.values_list("body_en", "body_ja", "is_draft")) == [("Mine", "訳", True)]


def test_edits_to_one_field_are_shown_side_by_side_before_either_is_lost(client):
    lesson = make_lesson()
    stale = opened(client, lesson)
    edit(client, lesson, body_en="Theirs", summary_en="Also theirs")

    refused = client.post(address(lesson), stale | {"body_en": "Mine"})
    assert "<del>Theirs</del>" in refused.text
    assert "<ins>Mine</ins>" in refused.text
    assert Lesson.objects.get().body_en == "Theirs"

    client.post(address(lesson), form_data(refused))
    assert list(Lesson.objects.values_list("body_en", "summary_en")) == [("Mine", "Also theirs")]


@pytest.mark.parametrize("start", ["", "[1]", "{", "7"])
def test_a_form_that_cannot_say_what_it_started_from_overwrites_nothing(client, start):
    assert "Someone else" in str(errors_of(edit(client, make_lesson(), body_en="Mine", opened_as=start)))


def test_what_was_typed_outlives_the_deletion_of_its_lesson(client):
    lesson = make_lesson()
    page, stale = address(lesson), opened(client, lesson)
    lesson.delete()

    refused = client.post(page, stale | {"body_en": "Mine"})
    assert "Save again to add it" in refused.text

    client.post(refused.context["form_url"], form_data(refused))
    assert list(Lesson.objects.values_list("body_en", "is_draft")) == [("Mine", True)]


def test_saving_a_draft_that_was_published_meanwhile_says_so(client, instructor):
    lesson = make_lesson(owner=instructor, is_draft=True)
    stale = opened(client, lesson)
    act(client, "publish", [lesson])

    assert "learners see what you save" in told(client.post(address(lesson), stale | {"body_en": "Half"}))


@pytest.mark.parametrize("view", ["change", "preview"])
def test_nothing_is_rendered_in_a_transaction(client, monkeypatch, view):
    lesson, depths, block = make_lesson(), [], Renderer.block
    outside = len(connection.atomic_blocks)
    monkeypatch.setattr(
        Renderer, "block", lambda *args: depths.append(len(connection.atomic_blocks)) or block(*args)
    )

    client.post(address(lesson, view), opened(client, lesson) | {"body_en": "New"})

    assert set(depths) == {outside}


def test_an_edit_that_lands_during_validation_is_merged_too(client, monkeypatch):
    lesson, problems = make_lesson(), LessonForm.problems

    def changed_meanwhile(form):
        Lesson.objects.update(summary_en="Theirs")
        return problems(form)

    monkeypatch.setattr(LessonForm, "problems", changed_meanwhile)
    edit(client, lesson, body_en="Mine")

    assert list(Lesson.objects.values_list("body_en", "summary_en")) == [("Mine", "Theirs")]


@pytest.mark.parametrize(
    ("old", "new", "shown"),
    [
        ("abcdefgh", "aXcdefYh", " a-b+X c@ f-g+Y h"),
        ("abcd", "abXcd", " b+X c"),
        ("abc", "XbY", "-a+X b-c+Y"),
        ("ab", "Xab", "+X a"),
    ],
)
def test_a_difference_shows_a_line_on_either_side(old, new, shown):
    lines = Difference.between("", "\n".join(old), "\n".join(new)).lines

    assert "".join(sign + text for sign, text in lines) == shown


def test_a_huge_difference_is_cut_short_and_says_so():
    lines = Difference.between("", "a\nb\n" * 2000, "a\nc\n" * 2000).lines

    assert (len(lines), lines[-1][1]) == (601, "Only the first 600 lines are shown.")


def test_a_stale_page_of_the_curriculum_changes_only_what_was_changed_on_it(admin_client):
    domain = make_competency().domain
    fields = BeautifulSoup(admin_client.get(address(domain)).text, "html.parser").select("#domain_form input")
    stale = {field["name"]: field.get("value", "") for field in fields if field["type"] != "submit"}
    Domain.objects.update(weight=50)

    admin_client.post(address(domain), stale | {"title_en": "Mine"})

    assert list(Domain.objects.values_list("title_en", "weight")) == [("Mine", 50)]
