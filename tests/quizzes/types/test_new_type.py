"""A type that is one module and its template works everywhere, with no other change."""

import copy
import re
from pathlib import Path

import pytest
from django.urls import reverse

from exchange.exporting import export_questions
from exchange.formats import FORMATS
from exchange.importing import Destination
from exchange.packs.exporting import export_pack
from exchange.packs.importing import plan_pack
from live import snapshots
from quizzes.models import Answer, Question
from quizzes.question_types import QUESTION_TYPES
from quizzes.question_types.base import register
from quizzes.revisions import current_revisions
from tests.classroom import factories as classes
from tests.lessons.factories import rows_data
from tests.live.conftest import Host, Phone
from tests.quizzes.factories import OPTIONS, option
from tests.quizzes.types.number import Number

MEBIBYTES = [option("512", True, tolerance="12")]


@pytest.fixture(autouse=True)
def number_type(settings):
    (engine,) = copy.deepcopy(settings.TEMPLATES)
    engine["DIRS"] = [*engine.get("DIRS", []), Path(__file__).parent / "templates"]
    settings.TEMPLATES = [engine]
    register(Number)
    yield
    del QUESTION_TYPES[Number.kind]


@pytest.fixture
def write(admin_client, lesson):
    def post(options, page="add", **fields):
        data = {"slug": "half", "lesson": lesson.pk, "kind": "number", "prompt_en": "How many Mi in 0.5Gi?"}
        data |= {"syntax": "yaml", "visibility": "public", **rows_data("options", options), **fields}
        return admin_client.post(f"/admin/quizzes/question/{page}/", data)

    return post


@pytest.fixture
def question(write):
    write(MEBIBYTES)
    return Question.objects.get()


def lines_of(shares):
    return [(share.text, share.count, share.is_right) for share in shares]


def test_the_admin_offers_it_with_its_own_field_and_stores_that(admin_client, question):
    page = admin_client.get("/admin/quizzes/question/add/").text

    assert re.findall(r'<option value="([a-z-]+)"', page)[:7] == [*OPTIONS, "number"]
    assert 'name="options-0-tolerance"' in page
    assert Number.guidance in page
    assert (question.kind, question.options) == ("number", MEBIBYTES)


def test_its_field_is_not_stored_for_another_type(write):
    write([each | {"tolerance": "1"} for each in OPTIONS["single"]], kind="single")

    assert Question.objects.get().options == OPTIONS["single"]


@pytest.mark.parametrize(
    ("options", "fields", "message"),
    [
        pytest.param([option("512", True)], {}, "and its tolerance", id="its own rule"),
        pytest.param(MEBIBYTES, {"is_exam_only": "on"}, "Exams have only", id="kept for exams"),
    ],
)
def test_the_admin_says_what_it_refuses(write, options, fields, message):
    assert message in str(write(options, **fields).context["errors"])
    assert not Question.objects.exists()


def test_the_preview_shows_its_template_and_its_key(write):
    preview = write(MEBIBYTES, page="preview").json()["page"]

    assert "inputmode" in preview
    assert "512 ± 12" in preview


@pytest.mark.parametrize(
    ("typed", "scores", "shown"),
    [("500", [1], "Correct"), ("499.9", [0], "512 ± 12"), ("half", [], "That is not a number.")],
)
def test_a_lesson_quiz_asks_and_grades_it(client, question, typed, scores, shown):
    page = client.get("/lessons/pods/").text
    action = re.search(r'action="(/quiz/pods/\d+/)"', page)[1]
    seed = re.search(r'name="seed" value="(.*?)"', page)[1]

    reply = client.post(action, {"seed": seed, "amount": typed}, headers={"HX-Request": "true"})

    assert 'name="amount" inputmode="decimal"' in page
    assert shown in reply.text
    assert [answer.score for answer in Answer.objects.all()] == scores


def test_an_assignment_analyses_and_regrades_it(admin_client, question):
    teacher = classes.client_of(owner := classes.make_teacher())
    classroom = classes.make_classroom(owner)
    assignment = classes.make_assignment(classroom, quiz=classes.make_quiz(owner, [question]))
    for name, typed in {"aiko": "512", "ben": "490", "cy": "490"}.items():
        student = classes.client_of(classes.make_member(classroom, name).user)
        sitting = classes.start(student, assignment)
        student.post(reverse("study:save", args=[sitting.pk, 1]), {"amount": typed})
        student.post(reverse("study:finish", args=[sitting.pk]))
    address = classes.url("question", assignment.pk, Answer.objects.first().revision_id)

    assert lines_of(teacher.get(address).context["item"].shares()) == [("490", 2, False), ("512", 1, True)]
    statistics = admin_client.get(f"/admin/quizzes/question/{question.pk}/change/").context["shares"]
    assert [(share.text, percent) for share, percent in statistics] == [("490", 66), ("512", 33)]

    teacher.post(address, {"action": "correct", "reason": "A slip", "value": "490", "tolerance": "0"})

    assert classes.grades(teacher, classroom) == {"Aiko": ["0.0"], "Ben": ["100.0"], "Cy": ["100.0"]}


def test_a_game_asks_it_and_projects_no_typed_answer(monkeypatch, django_user_model, question):
    monkeypatch.setattr(snapshots, "FRESH_SECONDS", 0)
    host = Host(django_user_model.objects.create_user("sensei"))
    game = host.ask(question)
    right, wrong = Phone(game, "Aiko"), Phone(game, "Ben")

    assert Number.instruction in host.advance().text
    assert "inputmode" in right.screen()
    assert "520" in right.send(amount="520").json()["html"]
    wrong.send(amount="31337.5")
    reveal = host.advance()

    assert lines_of(reveal.context["distribution"].bars()) == [
        ("512 ± 12", 1, True),
        ("Other answers", 1, False),
    ]
    assert "31337.5" not in reveal.text
    assert ("Correct" in right.screen(), "Not quite" in wrong.screen()) == (True, True)


def test_a_pack_carries_it(question):
    (before,) = current_revisions([question])
    export = export_pack([question.lesson, question])
    question.delete()

    plan_pack(export.data, Destination(None)).save()

    again = Question.objects.get()
    assert again.options == MEBIBYTES
    assert current_revisions([again])[0].digest == before.digest


@pytest.mark.parametrize("name", FORMATS)
def test_a_format_that_cannot_carry_it_says_so(question, name):
    export = export_questions([question], name, "en")

    assert export.count == 0
    assert [remark.message for remark in export.left_out] == ["This format has no “Number” type."]
