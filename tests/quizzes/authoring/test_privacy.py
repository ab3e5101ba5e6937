"""One instructor's unpublished content, as another tries every page of the admin on it."""

import pytest
from django.contrib.contenttypes.models import ContentType
from reversion.models import Version

from content.authoring.history import record
from lessons.models import Card, Lesson
from quizzes.models import Question, Quiz, Report
from quizzes.revisions import current_revisions
from tests.content.authoring.pages import act, address, edit, errors_of, list_address, opened
from tests.labs.factories import make_lab
from tests.lessons.factories import make_card, make_instructor, make_lesson, rows_data
from tests.quizzes.factories import OPTIONS, make_question

SECRET = "zanzibar"


@pytest.fixture(
    params=[{"is_draft": True, "visibility": "public"}, {"visibility": "private"}], ids=["draft", "private"]
)
def theirs(request, instructor):
    hidden = {"slug": SECRET, "owner": make_instructor("other"), **request.param}
    lesson = make_lesson(**hidden)
    question = make_question(lesson, prompt_en=f"Which starts containers in {SECRET} at night?", **hidden)
    Report.objects.create(user=question.owner, revision=current_revisions([question])[0], comment=SECRET)
    items = [lesson, question, make_card(**hidden), make_lab(title_en=SECRET, **hidden)]
    record(*items, user=question.owner)
    return [*items, Quiz.objects.create(title_en=SECRET, **hidden)]


def assert_nothing_leaks(client, *paths):
    for path in paths:
        response = client.get(path)
        assert SECRET not in f"{response.text} {response.headers}".lower(), path


def test_no_page_shows_it(client, theirs):
    lesson = theirs[0]
    picker = "app_label=quizzes&model_name=quizquestion&field_name=question"
    assert_nothing_leaks(
        client,
        "/admin/",
        f"/admin/autocomplete/?{picker}",
        "/admin/quizzes/report/",
        address(Report.objects.get()),
        f"/admin/quizzes/question/add/?lesson={lesson.pk}",
    )
    for item in theirs:
        home, kind = list_address(type(item)), ContentType.objects.get_for_model(item)
        version = Version.objects.filter(content_type=kind).values_list("pk", flat=True).first()
        assert_nothing_leaks(
            client,
            *(f"{home}{rest}" for rest in ("", "deleted/", f"add/?version={version}")),
            *(address(item, view) for view in ("change", "history", "delete")),
            f"/admin/r/{kind.pk}/{item.pk}/",
        )


def test_no_request_changes_or_copies_it(client, theirs):
    for item in theirs:
        model, before = type(item), list(type(item).objects.values())
        responses = [
            client.post(address(item), {"title_en": "Taken", "visibility": "public"}),
            client.post(address(item, "preview")),
            client.post(address(item, "delete"), {"post": "yes"}),
            act(client, "arrange", [item]),
            *(act(client, name, [item], post="yes") for name in ("publish", "duplicate", "delete_selected")),
        ]

        assert not [each for each in responses if SECRET in each.text.lower()]
        assert list(model.objects.values()) == before


def test_ones_own_content_is_no_way_in(client, instructor, theirs):
    lesson, question, *_others = theirs
    mine, card = make_lesson(owner=instructor), make_card("shared", lesson=lesson)
    quiz = Quiz.objects.create(slug="mine", title_en="Mine", owner=instructor)
    quiz.fixed.create(question=question)
    version = Version.objects.get_for_object(lesson).get()
    twin = {
        "kind": "single",
        "prompt_en": "Which starts containers at night?",
        **rows_data("options", OPTIONS["single"]),
    }

    assert_nothing_leaks(
        client, f"{address(mine)}?version={version.pk}", address(card), address(quiz), address(quiz, "delete")
    )
    assert SECRET not in client.post("/admin/quizzes/question/preview/", twin).text
    assert "Zanzibar" not in client.post(address(mine, "preview"), {"body_en": f"[[{SECRET}]]"}).text
    assert "lesson" in errors_of(edit(client, make_card("mine", owner=instructor), lesson=lesson.pk))
    assert (
        "Zanzibar"
        not in act(client, "move", [Card.objects.get(slug="mine")], lesson=lesson.pk, confirmed="").text
    )


def test_shared_content_keeps_a_lesson_that_the_editor_cannot_see(client, theirs):
    card = make_card("shared", lesson=theirs[0])

    client.post(address(card), opened(client, card) | {"name_en": "Renamed"})

    assert Card.objects.get(name_en="Renamed").lesson == theirs[0]


def test_a_bundled_lesson_that_they_own_is_no_way_in(client, theirs):
    shared = make_lesson(owner=theirs[0].owner, bundled_hash="abc")

    preview = client.post(address(shared, "preview"), opened(client, shared) | {"body_en": f"[[{SECRET}]]"})

    assert "leads nowhere" in preview.text
    assert f"What {SECRET} means" not in preview.text


def test_deleting_it_gives_nobody_else_a_way_in(client, theirs):
    version = Version.objects.get_for_object(theirs[1]).get()
    Question.objects.all().delete()

    assert_nothing_leaks(
        client,
        "/admin/quizzes/report/",
        "/admin/quizzes/question/deleted/",
    )
    assert client.post(f"/admin/quizzes/question/deleted/{version.pk}/").status_code == 404


def test_it_stays_hidden_when_its_owner_leaves(client, theirs):
    theirs[0].owner.delete()

    assert_nothing_leaks(client, *(list_address(type(item)) for item in theirs))


def test_what_they_build_on_is_not_deleted_from_under_them(client, instructor, theirs):
    lesson = make_lesson("mine", owner=instructor)
    question = make_question(lesson, slug="mine", owner=instructor)
    Card.objects.update(lesson=lesson)
    theirs[-1].fixed.create(question=question)

    for item in (lesson, question):
        response = client.post(address(item, "delete"), {"post": "yes"})
        assert "Unpublish it instead" in response.text
        assert SECRET not in response.text.lower()
    assert Lesson.objects.filter(questions=question).exists()


def test_a_quiz_may_use_what_another_instructor_published(client, instructor):
    make_question(make_lesson(), owner=make_instructor("other"))

    found = client.get("/admin/autocomplete/?app_label=quizzes&model_name=quizquestion&field_name=question")

    assert [each["text"] for each in found.json()["results"]] == ["Which is it?"]


@pytest.mark.parametrize("view", ["preview", "image"])
def test_staff_who_may_not_write_get_no_editor(client, django_user_model, view):
    client.force_login(django_user_model.objects.create_user("clerk", is_staff=True))

    assert client.post(f"/admin/lessons/lesson/{view}/").status_code == 403
