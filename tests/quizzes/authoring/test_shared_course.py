"""Any instructor edits the shared course. Only the site's owner takes anything out of it."""

import pytest

from lessons.models import Lesson
from quizzes.models import Question
from tests.content.authoring.pages import act, address, edit, opened, told
from tests.labs.factories import make_lab
from tests.lessons.factories import make_card, make_lesson
from tests.quizzes.factories import make_question

ROUTES = {
    "delete": lambda client, item: client.post(address(item, "delete"), {"post": "yes"}),
    "delete in bulk": lambda client, item: act(client, "delete_selected", [item], post="yes"),
    "unpublish": lambda client, item: edit(client, item, _continue="unpublish"),
    "unpublish in bulk": lambda client, item: act(client, "unpublish", [item]),
    "the draft field": lambda client, item: edit(client, item, is_draft="True"),
    "visibility": lambda client, item: edit(client, item, visibility="private"),
    "slug": lambda client, item: edit(client, item, slug="elsewhere"),
}


def standing(model):
    return list(model.objects.values_list("slug", "is_draft", "visibility", "owner"))


@pytest.mark.parametrize("route", ROUTES)
def test_only_the_owner_withdraws_it(client, admin_client, instructor, route):
    lesson = make_lesson()
    before = standing(Lesson)

    ROUTES[route](client, lesson)
    assert standing(Lesson) == before

    ROUTES[route](admin_client, lesson)
    assert standing(Lesson) != before


def test_the_same_holds_for_every_kind(client, instructor, lesson):
    for item in (make_question(lesson), make_card(), make_lab()):
        before = standing(type(item))
        for route in ("delete in bulk", "unpublish in bulk", "unpublish"):
            ROUTES[route](client, item)
        assert standing(type(item)) == before


def test_an_instructor_is_told_why_and_their_own_items_still_go(client, instructor, lesson):
    response = act(client, "unpublish", [lesson, make_lesson("mine", owner=instructor)])

    assert "Only the site's owner" in told(response)
    assert "Unpublished: 1." in told(response)


def test_a_question_is_not_moved_out_of_learners_reach(client, instructor, lesson):
    question, hidden = make_question(lesson), make_lesson("mine", owner=instructor, is_draft=True)

    act(client, "move", [question], lesson=hidden.pk, confirmed="")
    for changes in ({"lesson": hidden.pk}, {"lesson": ""}, {"is_exam_only": "on"}):
        edit(client, question, **changes)

    assert list(Question.objects.values_list("lesson", "is_exam_only")) == [(lesson.pk, False)]


def test_what_the_owner_withdrew_stays_withdrawn(client, instructor):
    lesson = make_lesson(is_draft=True)

    act(client, "publish", [lesson])
    edit(client, lesson, _continue="publish")

    assert Lesson.objects.get().is_draft


def test_private_and_then_public_takes_nothing_from_others(admin_client, instructor, lesson):
    edit(admin_client, lesson, visibility="private")
    assert not Lesson.objects.editable_by(instructor)

    edit(admin_client, lesson, visibility="public")
    assert list(Lesson.objects.editable_by(instructor)) == [lesson]


def test_a_bundled_item_that_was_given_an_owner_is_shared_all_the_same(instructor, admin_user):
    lesson = make_lesson(owner=admin_user, bundled_hash="abc")

    assert list(Lesson.objects.editable_by(instructor)) == [lesson]


def test_text_typed_into_a_lesson_that_goes_private_is_offered_as_a_private_draft(client, instructor, lesson):
    typed = opened(client, lesson) | {"body_en": "Mine."}
    for locked in ("slug", "is_draft", "visibility"):
        typed.pop(locked, None)
    Lesson.objects.update(visibility="private")

    form = client.post(address(lesson), typed).context["adminform"].form

    assert list(form.errors) == ["__all__"]
    assert [form[name].value() for name in ("body_en", "visibility", "is_draft")] == [
        "Mine.",
        "private",
        "True",
    ]
