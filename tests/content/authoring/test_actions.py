import pytest
from django.test import Client

from lessons.models import Card, Lesson
from tests.content.authoring.pages import act, address
from tests.lessons.factories import make_card, make_competency, make_lesson

pytestmark = pytest.mark.usefixtures("instructor")


def test_publishing_in_bulk_reaches_the_pages_that_link_to_it(client, instructor):
    card = make_card(is_draft=True, owner=instructor)
    make_lesson(body_en="A [[pod]].")
    assert "What pod means" not in Client().get("/lessons/pods/").text

    act(client, "publish", [card])

    assert "What pod means" in Client().get("/lessons/pods/").text


def test_a_duplicate_is_ones_own_draft_that_upgrades_leave_alone(client, instructor):
    response = act(client, "duplicate", [make_lesson(bundled_hash="abc")])

    copy = Lesson.objects.get(slug="pods-copy")
    assert (copy.title_en, copy.owner, copy.is_draft, copy.bundled_hash) == (
        "Pods (copy)",
        instructor,
        True,
        "",
    )
    assert response.url == address(copy)


def test_moving_asks_where_to(client):
    lesson, card, storage = make_lesson(), make_card(), make_competency("storage")
    assert "Storage" in act(client, "move", [lesson]).text

    act(client, "move", [lesson], competency=storage.pk, confirmed="")
    act(client, "move", [card], lesson=lesson.pk, confirmed="")

    assert (Lesson.objects.get().competency, Card.objects.get().lesson) == (storage, lesson)


def test_arranged_lessons_swap_places_around_the_others(client):
    a, _b, c, d = (
        make_lesson(slug, order=order) for slug, order in zip("abcd", [10, 20, 30, 30], strict=True)
    )
    assert list(act(client, "arrange", [a, c, d]).context["items"]) == [a, c, d]

    act(client, "arrange", [a, c, d], place=[d.pk, c.pk, a.pk], confirmed="")

    assert [lesson.slug for lesson in Lesson.objects.all()] == ["d", "b", "c", "a"]


@pytest.mark.parametrize(
    ("query", "slugs"),
    [
        ("status=draft", ["mine"]),
        ("whose=shared", ["shared"]),
        ("attention=untranslated", ["shared"]),
        ("attention=outdated", ["mine"]),
        ("q=本文", ["mine"]),
        ("status=nonsense", []),
    ],
)
def test_a_list_is_searched_and_filtered(client, instructor, query, slugs):
    make_lesson("shared")
    make_lesson(
        "mine", owner=instructor, is_draft=True, title_ja="題", body_ja="本文", outdated_language="ja"
    )

    listed = client.get(f"/admin/lessons/lesson/?{query}").context["cl"].result_list

    assert [lesson.slug for lesson in listed] == slugs
