from io import StringIO

import pytest
from django.core.management import call_command

from content.models import Domain
from lessons.models import Card, Lesson
from quizzes.models import Question
from tests.content.authoring.pages import edit
from tests.content.conftest import TOPICS
from tests.lessons.factories import make_card

pytestmark = pytest.mark.django_db


def load():
    output = StringIO()
    call_command("load_content", stdout=output, stderr=output)
    return output.getvalue()


def test_the_files_become_a_course_that_can_be_read_and_searched(files, client):
    assert load() == "Content: 11 added.\n"

    assert "Who binds?" in client.get("/lessons/pods/").text
    assert "最小の単位です。" in client.get("/search/?q=最小", headers={"Accept-Language": "ja"}).text
    assert [option["text_ja"] for option in Question.objects.first().options] == ["yes", "no", "1.30", "null"]


def test_files_from_windows_load_as_the_same_content(files):
    load()
    for path in files.root.rglob("*.*"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))

    assert load() == "Content: up to date.\n"


def test_an_unchanged_bundle_costs_one_query(files, django_assert_num_queries):
    load()

    with django_assert_num_queries(1):
        load()


def test_a_newer_bundle_updates_what_nobody_edited(files, client):
    load()
    client.get("/lessons/pods/")
    files.change("lessons/pods/en.md", "holds containers", "groups containers")
    files.change("questions/pods.yaml", "Who binds?", "What binds?")

    assert load() == "Content: 2 updated.\n"

    text = client.get("/lessons/pods/").text
    assert "groups containers" in text
    assert "What binds?" in text


def test_an_edit_survives_restarts_and_upgrades(files):
    load()
    Lesson.objects.update(title_en="Mine")
    Domain.objects.update(weight=50)
    files.change("lessons/pods/en.md", "title: Pods", "title: Theirs")
    files.change("curriculum.yaml", "The basics", "The start")

    assert load() == "Content: 2 kept.\n"
    assert (Lesson.objects.get().title_en, Domain.objects.get().weight) == ("Mine", 50)


@pytest.mark.parametrize("model", [Lesson, Card, Question])
def test_saving_an_untouched_form_is_not_an_edit(files, admin_client, model):
    load()
    item = model.objects.first()

    assert edit(admin_client, item).status_code == 302
    assert not model.objects.get(pk=item.pk).is_edited


def test_what_an_instructor_deleted_or_hid_stays_so(files):
    load()
    Lesson.objects.all().delete()
    Card.objects.update(is_draft=True)
    files.change("lessons/pods/en.md", "title: Pods", "title: Newer")
    files.change("cards/pods.yaml", "smallest", "least")
    files.write_questions([*TOPICS, "evicts"])

    load()

    assert not Lesson.objects.exists()
    assert Card.objects.get().is_draft


def test_an_instructors_item_keeps_a_slug_that_the_bundle_later_wants(files):
    make_card("pod", summary_en="Mine.")

    load()

    assert Card.objects.get().summary_en == "Mine."


def test_an_item_is_a_draft_while_it_is_out_of_the_bundle(files):
    load()
    files.write_questions(TOPICS[:-1])
    assert load() == "Content: 1 withdrawn.\n"
    assert Question.objects.get(slug=TOPICS[-1]).is_draft

    files.write_questions(TOPICS)
    load()
    assert not Question.objects.get(slug=TOPICS[-1]).is_draft


def test_a_faulty_file_is_named_and_withdraws_nothing(files):
    load()
    files.write("questions/pods.yaml", "binds:\n  ask: `code` first")

    assert "questions/pods.yaml:2: Invalid YAML" in load()
    assert Question.objects.published().count() == len(TOPICS)
