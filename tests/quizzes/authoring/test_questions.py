import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from quizzes.models import Attempt, Question, Quiz, Report
from quizzes.revisions import current_revisions
from tests.content.authoring.pages import act, address, edit
from tests.labs.factories import make_lab
from tests.lessons.factories import make_card, make_competency, make_lesson, rows_data
from tests.quizzes.factories import OPTIONS, make_question, option


def add(client, lesson, kind, options, **fields):
    data = {"slug": "new", "lesson": lesson.pk, "kind": kind, "prompt_ja": "どれ?", "order": 0}
    data |= {"syntax": "yaml", "visibility": "public", **rows_data("options", options), **fields}
    return client.post("/admin/quizzes/question/add/", data)


@pytest.mark.parametrize("kind", OPTIONS)
def test_a_question_of_any_type_in_one_language_reaches_learners(admin_client, client, lesson, kind):
    add(admin_client, lesson, kind, OPTIONS[kind])

    question = Question.objects.get()
    assert (question.options, question.competency) == (OPTIONS[kind], lesson.competency)
    assert "どれ?" in client.get("/lessons/pods/").text


@pytest.mark.parametrize(
    ("kind", "options", "message"),
    [
        pytest.param("single", OPTIONS["multiple"], "exactly one is right", id="two right answers"),
        pytest.param("multiple", OPTIONS["order"], "at least one is right", id="no right answer"),
        pytest.param("single", [option("a", True), option("a")], "the same text", id="twins"),
        pytest.param("single", [option("a", True), option("")], "needs a text", id="only an explanation"),
        pytest.param("true-false", OPTIONS["single"], "“true” and “false”", id="not true or false"),
        pytest.param("order", OPTIONS["order"][:2], "three steps", id="two steps"),
        pytest.param("match", OPTIONS["order"], "each with its match", id="no matches"),
        pytest.param("single", [option("[[gone]]", True), option("b")], "leads nowhere", id="a broken link"),
    ],
)
def test_a_question_that_cannot_be_asked_is_refused_and_kept(admin_client, lesson, kind, options, message):
    response = add(admin_client, lesson, kind, options)

    assert message in str(response.context["errors"])
    assert options[-1]["why_en"] in response.text
    assert not Question.objects.exists()


@pytest.mark.parametrize(
    "model",
    ["lessons/examformat", "lessons/domain", "lessons/competency", "lessons/lesson", "quizzes/question"],
)
def test_each_list_opens_in_japanese(admin_client, lesson, model):
    response = admin_client.get(f"/admin/{model}/?q=p", headers={"Accept-Language": "ja"})

    assert not str(response.context["opts"].verbose_name).isascii()


def answer(question, response, username):
    attempt = Attempt.objects.create(user=User.objects.create(username=username), mode="practice")
    given = attempt.pose(*current_revisions([question]), range(len(question.options)))
    given.submit(response, now=timezone.now())
    return given


def test_code_keeps_its_indentation(admin_client, lesson):
    add(admin_client, lesson, "single", OPTIONS["single"], code="  a: 1\r\n  b: 2\r\n")

    assert Question.objects.get().code == "  a: 1\n  b: 2"


def test_what_was_typed_for_another_type_is_dropped(admin_client, lesson):
    add(
        admin_client, lesson, "order", [row | {"is_right": True, "match_en": "x"} for row in OPTIONS["order"]]
    )

    assert Question.objects.get().options == OPTIONS["order"]


@pytest.mark.parametrize("kind", OPTIONS)
def test_a_preview_shows_the_question_and_its_feedback_and_survives_half_of_one(admin_client, lesson, kind):
    def preview(options):
        data = {"kind": kind, "prompt_en": "Which?", **rows_data("options", options)}
        return admin_client.post("/admin/quizzes/question/preview/", data).json()["page"]

    assert "Correct" in preview(OPTIONS[kind])
    assert "Which?" in preview(OPTIONS[kind][-1:])


@pytest.mark.parametrize(
    ("prompt", "texts", "warning"),
    [
        pytest.param("Who stores?", ["etcd", "Helm", "kubelet"], "", id="sound"),
        pytest.param(
            "Who stores?", ["A consistent key-value store", "Helm", "Git"], "much longer", id="long"
        ),
        pytest.param("Who binds Pods?", ["Pod binds", "Job runner", "The kubelet"], "repeats", id="an echo"),
        pytest.param("When?", ["Often", "Always", "Never"], "“always”", id="absolutes"),
        pytest.param("What starts the containers?", ["kubelet", "Git", "Prometheus"], "same as", id="a twin"),
    ],
)
def test_a_weak_question_is_saved_with_a_warning(admin_client, lesson, prompt, texts, warning):
    make_question(lesson, prompt_en="Which starts containers?")
    options = [option(text, text == texts[0]) for text in texts]

    response = add(admin_client, lesson, "single", options, prompt_en=prompt)

    warnings = [
        each.message for each in admin_client.get(response.url).context["messages"] if each.tags == "warning"
    ]
    assert [warning in each for each in warnings] == ([True] if warning else [])
    assert Question.objects.count() == 2


@pytest.mark.parametrize(
    ("kind", "responses", "picks"),
    [
        pytest.param("single", [[0], [1], [1], [1]], [25, 75, 0, 0], id="options"),
        pytest.param("short", ["best effort", "x", "X", "y"], [50, 25, 25], id="typed answers"),
    ],
)
def test_statistics_and_reports_stand_beside_the_question(admin_client, lesson, kind, responses, picks):
    question = make_question(lesson, kind)
    given, *_others = [answer(question, each, f"u{index}") for index, each in enumerate(responses)]
    Report.objects.create(user=given.user, revision=given.revision, comment="Two are right")

    page = admin_client.get(address(question))

    assert "First attempts: 4, of which 25% were right." in page.text
    assert [percent for _share, percent in page.context["shares"]] == picks
    assert "Two are right" in page.text
    assert ">25%<" in admin_client.get("/admin/quizzes/question/?attention=reported").text


def test_an_answered_question_is_retired_and_its_answers_stay_as_they_were(admin_client, client, lesson):
    question = make_question(lesson)
    given = answer(question, [0], "aiko")
    edit(admin_client, question, prompt_en="Reworded?")

    assert "Unpublish it instead" in admin_client.post(address(question, "delete"), {"post": "yes"}).text
    assert "Unpublish it instead" in act(admin_client, "delete_selected", [question], post="yes").text
    act(admin_client, "unpublish", [question])

    given.refresh_from_db()
    assert (given.question, given.score, given.revision.html["prompt"]) == (
        question,
        1,
        "<p>Which is it?</p>",
    )
    assert "Reworded?" not in client.get("/lessons/pods/").text


@pytest.mark.parametrize(
    "path",
    [
        "",
        "quizzes/question/",
        "quizzes/report/",
        "lessons/lesson/",
        "labs/lab/",
        "lessons/card/",
        "quizzes/quiz/",
    ],
)
def test_a_list_takes_the_same_queries_however_long_it_is(admin_client, path):
    def grow_and_count(name):
        lesson = make_lesson(name, competency=make_competency(name))
        given = answer(make_question(lesson, slug=name), [0], name)
        Report.objects.create(user=given.user, revision=given.revision, comment="Wrong")
        make_lab(slug=name, competency=lesson.competency)
        make_card(name, lesson=lesson)
        Quiz.objects.create(slug=name)
        with CaptureQueriesContext(connection) as queries:
            assert admin_client.get(f"/admin/{path}").status_code == 200
        return len(queries)

    grow_and_count("a")
    assert grow_and_count("b") == grow_and_count("c")
