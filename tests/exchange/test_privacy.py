"""What was private, a draft or kept for exams is still so after an export and an import."""

import pytest
from django.urls import reverse

from content.packs.formats import pack_formats
from exchange.exporting import export_questions
from exchange.formats import FORMATS
from exchange.importing import Destination
from exchange.packs.archive import unzip_pack, zip_files
from exchange.packs.exporting import export_pack
from exchange.packs.importing import plan_pack
from labs.models import Lab
from lessons.models import Lesson
from quizzes.models import Question
from tests.exchange.support import imported
from tests.exchange.test_packs import LESSON, everything
from tests.exchange.test_reading import answers, xml
from tests.lessons.factories import make_card, make_lesson
from tests.quizzes.factories import make_question

pytestmark = pytest.mark.django_db
STATES = [{}, {"is_draft": True}, {"visibility": "private"}, {"is_exam_only": True}, {"keeps_order": True}]
HIDDEN_LESSON = LESSON.replace(b"order: 1", b"order: 1\ndraft: true\nprivate: True")


def states():
    return set(
        Question.objects.values_list("prompt_en", "is_draft", "visibility", "is_exam_only", "keeps_order")
    )


@pytest.mark.parametrize("name", FORMATS)
def test_a_question_file_imported_for_everyone_keeps_each_state(name, instructor):
    for number, state in enumerate(STATES):
        make_question(None, slug=f"q{number}", prompt_en=f"Which is number {number}?", **state)
    before, data = states(), export_questions(Question.objects.all(), name, "en").data
    Question.objects.all().delete()

    imported(data, owner=instructor, visibility="public")

    assert states() == before


def test_a_question_that_moodle_hid_is_a_draft():
    imported(xml("truefalse", "<hidden>1</hidden>" + answers(true=100, false=0)), visibility="public")

    assert Question.objects.get().is_draft


@pytest.mark.parametrize("state", STATES[:3], ids=["published", "draft", "private"])
def test_a_pack_imported_for_everyone_keeps_the_state_of_each_kind_of_item(instructor, state):
    lesson = make_lesson(**state)
    make_card(lesson=lesson, **state)
    make_question(lesson, is_exam_only=True, keeps_order=True, **state)
    goals = "- {goal: G, check: [run: cat done]}"
    Lab.objects.create(
        slug="lab", lesson=lesson, competency=lesson.competency, style="build", title_en="T", task_en="T",
        goals=goals, solution="touch done", **state,
    )  # fmt: skip

    def described():
        return {item.bundle_key: (item.authored(), item.is_draft, item.visibility) for item in everything()}

    before, data = described(), export_pack(everything()).data
    for model in reversed(pack_formats()):
        model.objects.all().delete()

    plan_pack(data, Destination(instructor, "public")).save()

    assert described() == before


def test_replacing_a_published_item_does_not_publish_a_hidden_text(instructor):
    make_lesson(owner=instructor)

    plan_pack(
        zip_files({"lessons/pods/en.md": HIDDEN_LESSON}), Destination(instructor), may_replace=True
    ).save()

    assert Lesson.objects.values_list("is_draft", "visibility").get() == (True, "private")


@pytest.mark.parametrize(
    ("is_site_owner", "text"),
    [(False, LESSON), (False, HIDDEN_LESSON), (True, HIDDEN_LESSON)],
    ids=["taking over", "withdrawing", "withdrawing as the site's owner"],
)
def test_a_pack_leaves_the_shared_course_as_it_is(instructor, is_site_owner, text):
    make_lesson(bundled_hash="x")
    before = Lesson.objects.values().get()
    instructor.is_superuser = is_site_owner

    plan_pack(
        zip_files({"lessons/pods/en.md": text}), Destination(instructor, "public"), may_replace=True
    ).save()

    assert Lesson.objects.values().get(slug="pods") == before


def test_the_sites_owner_exports_nothing_that_another_keeps_hidden(admin_client, colleague):
    lesson = make_lesson()
    hidden = [make_question(lesson, slug=f"q{n}", owner=colleague, **STATES[n]).pk for n in (1, 2)]
    form = {"action": "export_selection", "download": "", "language": "en", "format": "gift"}
    questions, lessons = (
        reverse(f"admin:{name}_changelist") for name in ("quizzes_question", "lessons_lesson")
    )

    assert "0 to export, 2 left out" in admin_client.post(questions, form | {"_selected_action": hidden}).text
    data = admin_client.post(lessons, form | {"_selected_action": lesson.pk}).content
    assert list(unzip_pack(data)[0]) == ["lessons/pods/en.md"]
