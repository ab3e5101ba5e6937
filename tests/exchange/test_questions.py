"""Importing and exporting questions, by command and in the admin."""

import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse

from content.models import Image
from exchange.exporting import export_questions
from exchange.formats import FORMATS
from exchange.management.base import ExchangeCommand
from exchange.models import Upload
from quizzes.models import Question
from quizzes.revisions import current_revisions
from tests.content.test_images import picture
from tests.exchange.support import imported, read, workbook
from tests.lessons.factories import make_lesson
from tests.quizzes.factories import OPTIONS, make_question

pytestmark = pytest.mark.django_db
GIFT = "Which?{=etcd ~Helm}\n\nTell.{}\n"
IMPORT_PAGE = "/admin/exchange/upload/"


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setattr(ExchangeCommand, "prepare_database", lambda command: None)

    def run(*arguments):
        output, errors = io.StringIO(), io.StringIO()
        call_command(*arguments, stdout=output, stderr=errors)
        return output.getvalue(), errors.getvalue()

    return run


def test_the_command_lists_what_it_skips_and_a_dry_run_stores_nothing(run, tmp_path):
    (path := tmp_path / "quiz").write_text(GIFT)
    report = "Skipped line 3: There is no “essay” type of question here. [Tell.{}]\n1 imported, 1 skipped\n"

    assert run("import_questions", path, "--dry-run") == (report, "")
    assert not Question.objects.exists()
    assert run("import_questions", path) == (report, "")
    assert run("import_questions", path)[0].endswith("\n0 imported, 2 skipped\n")
    assert Question.objects.get().visibility == "private"


def test_the_command_names_a_file_that_is_not_there(run, tmp_path):
    with pytest.raises(CommandError, match="Cannot read"):
        run("import_questions", tmp_path / "absent")


def test_what_a_format_cannot_hold_is_listed_on_standard_error(run):
    make_question(None, "single")
    make_question(None, "order")

    output, errors = run("export_questions", "--format", "aiken")

    assert read(output) == ["single: Which is it? | +kubelet | etcd | CoreDNS | Helm"]
    assert errors.splitlines() == [
        "Left out order: This format has no “Ordering” type. [Which is it?]",
        "Note on single: Explanations are left out. [Which is it?]",
        "1 exported, 1 left out",
    ]


@pytest.mark.parametrize("name", FORMATS)
def test_importing_an_export_adds_nothing(name):
    for kind in OPTIONS:
        make_question(None, kind, prompt_en="Is `a` **so** <none>?")
    export = export_questions(Question.objects.all(), name, "en")

    plan = imported(export.data)

    assert export.count == len(FORMATS[name].kinds)
    assert (len(plan.accepted), len(plan.skipped)) == (0, export.count)


def test_a_question_stored_with_decomposed_letters_is_exported_and_known_again():
    make_question(None, prompt_en="Which cafe\u0301?", why_en="Voila\u0300.")

    export = export_questions(Question.objects.all(), "gift", "en")

    assert (export.count, imported(export.data).accepted) == (1, [])


def test_moodle_xml_carries_images_code_and_the_source():
    (image := Image.from_bytes(picture())).store()
    fields = {"prompt_en": f"![Pod]({image.get_absolute_url()})", "code": "a: 1", "source": "https://k8s.io/"}
    before = make_question(None, **fields).authored()
    data = export_questions(Question.objects.all(), "moodle-xml", "en").data
    Question.objects.all().delete()
    Image.objects.all().delete()

    imported(data)

    assert Question.objects.get().authored() == before | {"order": 1}
    assert bytes(Image.objects.get().data) == picture()


def test_an_edited_question_is_not_imported_again_but_a_colleague_gets_their_own(instructor, colleague):
    imported(GIFT, owner=instructor)
    Question.objects.update(prompt_en="Which one?")

    assert not imported(GIFT, owner=instructor).accepted
    assert imported(GIFT, owner=colleague).accepted


def test_a_short_answer_is_graded_as_it_was_typed_in_the_language_of_its_script():
    imported("変数は？{=$_[0]}".encode("cp932"))

    question = Question.objects.get()

    assert (question.prompt_en, question.prompt_ja) == ("", "変数は？")
    assert current_revisions([question])[0].grade("$_[0]") == 1


def test_a_question_too_long_to_edit_is_skipped():
    (skipped,) = imported(f"Which?{{=a ~{'b' * 2001}}}").skipped

    assert skipped.message == "One of its texts has more than 2000 characters."


def upload(client, text):
    return client.post(IMPORT_PAGE, {"file": SimpleUploadedFile("quiz.txt", text.encode())}, follow=True)


def test_the_admin_previews_and_then_imports_for_the_instructor(client, instructor):
    client.force_login(instructor)
    lesson = make_lesson()

    preview = upload(client, GIFT)

    assert "1 to import, 1 to skip" in preview.text
    assert not Question.objects.exists()

    client.post(preview.request["PATH_INFO"], {"import": "", "visibility": "private", "lesson": lesson.pk})

    question = Question.objects.get()
    assert (question.owner, question.visibility, question.competency) == (
        instructor,
        "private",
        lesson.competency,
    )
    assert not Upload.objects.exists()


def test_the_admin_says_why_a_file_is_unreadable(client, instructor):
    client.force_login(instructor)

    assert "“quiz.txt”: This is not GIFT" in upload(client, "Dear all").text


def test_an_upload_is_its_owners_alone(client, instructor, colleague):
    client.force_login(instructor)
    address = upload(client, GIFT).request["PATH_INFO"]
    client.force_login(colleague)

    assert client.post(address, {"import": "", "visibility": "public"}).url == IMPORT_PAGE
    assert not Question.objects.exists()


def test_staff_who_may_not_add_questions_may_not_import(client, django_user_model):
    client.force_login(django_user_model.objects.create_user("clerk", is_staff=True))

    assert client.get(IMPORT_PAGE).status_code == 403


def test_an_instructor_exports_only_what_they_may_read_once_they_have_seen_the_losses(
    client, instructor, colleague
):
    own = make_question(None, slug="own", owner=instructor, visibility="private")
    other = make_question(None, slug="other", owner=colleague, visibility="private", prompt_en="Secret?")
    client.force_login(instructor)
    address = reverse("admin:quizzes_question_changelist")
    form = {"action": "export_selection", "_selected_action": [own.pk, other.pk], "download": ""}
    form |= {"format": "aiken", "language": "en"}

    assert "Explanations are left out." in client.post(address, form).text
    assert read(client.post(address, form | {"previewed": "aiken en"}).content) == [
        "single: Which is it? | +kubelet | etcd | CoreDNS | Helm"
    ]


def test_remarks_name_the_sheet_when_several_have_questions():
    headings, which = ["Question", "A", "B", "Answer"], ["Which?", "etcd", "Helm", "B"]
    faulty = [headings, ["Why?", "this", "that", ""]]

    several = imported(workbook([headings, which], [*faulty, which])).skipped
    alone = imported(workbook([["A cover"]], faulty)).skipped

    assert [(remark.place, remark.message) for remark in several] == [
        ("line 2 of the sheet “Sheet1”", "It does not say which answer is right."),
        ("line 3 of the sheet “Sheet1”", "It repeats the question at line 2 of the sheet “Sheet”."),
    ]
    assert [remark.place for remark in alone] == ["line 2"]
