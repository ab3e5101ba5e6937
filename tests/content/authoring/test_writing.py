import io
import re

import PIL.Image
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import translation

from content.models import Image
from lessons import snippets
from lessons.models import Card, Lesson
from tests.content.authoring.pages import address, edit, errors_of, opened, unrendered
from tests.lessons.factories import (
    fact,
    form_data,
    make_card,
    make_competency,
    make_lesson,
    rows_data,
)

pytestmark = pytest.mark.usefixtures("instructor")


def test_a_learner_sees_an_edit_that_was_rendered_on_save(client):
    lesson = make_lesson()

    edit(client, lesson, body_en="Now with **more**.")

    assert Lesson.objects.get().rendered["en"]["parts"] == [
        {"html": "<p>Now with <strong>more</strong>.</p>"}
    ]
    assert "<strong>more</strong>" in Client().get("/lessons/pods/").text


@pytest.mark.parametrize(
    ("changes", "field", "message"),
    [
        pytest.param({"body_en": "A\r\n\r\n[[gone]]"}, "body_en", "Line 3: The link to", id="a link"),
        pytest.param(
            {"body_en": "::example a", "examples": "a: {run: echo yes, shows: no}"},
            "examples",
            "does not show “no”",
            id="an example",
        ),
        pytest.param({"slug": "cards"}, "slug", "Another page", id="a reserved address"),
        pytest.param({"title_en": ""}, "__all__", "at least one language", id="no title"),
    ],
)
def test_a_faulty_lesson_is_refused_and_its_text_kept(client, instructor, changes, field, message):
    lesson = make_lesson(owner=instructor)

    form = edit(client, lesson, **changes).context["adminform"].form

    assert list(form.errors) == [field]
    assert message in form.errors[field][0]
    assert {name: form[name].value() for name in changes} == changes
    assert Lesson.objects.get().updated_at == lesson.updated_at


def test_problems_are_in_the_instructors_language(client):
    client.defaults["HTTP_ACCEPT_LANGUAGE"] = "ja"

    assert "リンク先「card:gone」がありません" in edit(client, make_lesson(), body_en="[[gone]]").text


def test_what_an_instructor_adds_is_theirs(client, instructor):
    data = {
        "slug": "helm",
        "category": "project",
        "name_ja": "Helm",
        "summary_ja": "説明",
        "visibility": "public",
    }

    client.post("/admin/lessons/card/add/", data | rows_data("facts", [{}, fact("Maturity", "Graduated")]))

    card = Card.objects.get()
    assert (card.owner, card.facts) == (instructor, [fact("Maturity", "Graduated")])


def test_a_link_to_ones_own_draft_waits_for_it_to_be_published(client, instructor):
    draft = make_lesson("sequel", title_en="Unannounced", owner=instructor, is_draft=True)

    assert edit(client, make_lesson(owner=instructor), body_en="[[lesson:sequel]]").status_code == 302
    assert "Unannounced" not in Client().get("/lessons/pods/").text

    draft.is_draft = False
    draft.save()
    assert (
        'href="/lessons/sequel/" rel="noopener noreferrer">Unannounced' in Client().get("/lessons/pods/").text
    )


def add_lesson(client, **fields):
    data = form_data(unrendered(client, "/admin/lessons/lesson/add/")) | {"competency": make_competency().pk}
    return client.post("/admin/lessons/lesson/add/", data | {"body_ja": "本文"} | fields)


def test_a_new_lesson_is_a_draft_that_goes_last_until_it_is_published(client):
    make_lesson(order=40)

    add_lesson(client, title_ja="Jobの基本")
    lesson = Lesson.objects.get(slug="job")
    assert (lesson.order, Client().get("/lessons/job/").status_code) == (41, 404)

    edit(client, lesson, _continue="publish")
    assert "本文" in Client().get("/lessons/job/").text

    edit(client, lesson, _continue="unpublish")
    assert Client().get("/lessons/job/").status_code == 404


@pytest.mark.parametrize(
    ("title", "slug"),
    [
        pytest.param("What's a Café?", "whats-a-cafe", id="Latin"),
        pytest.param("はじめに", "lesson-[0-9a-f]{6}", id="only Japanese"),
        pytest.param("Pods", "pods-[0-9a-f]{6}", id="taken"),
        pytest.param("Cards", "cards-[0-9a-f]{6}", id="reserved"),
    ],
)
def test_a_slug_fills_itself(client, title, slug):
    make_lesson("pods")

    add_lesson(client, title_ja=title)

    assert re.fullmatch(slug, Lesson.objects.get(title_ja=title).slug)


def test_a_refused_form_does_not_claim_to_be_published(client):
    response = edit(client, make_lesson(is_draft=True), body_en="[[gone]]", _continue="publish")

    assert errors_of(response)
    assert response.context["original"].is_draft


def test_a_preview_is_the_learners_page_and_saves_nothing(client):
    lesson = make_lesson()
    typed = {"body_ja": ":::note 注意\n**太字**<b>\n:::\n\n[[gone]]", "preview_language": "ja"}

    preview = client.post(address(lesson, "preview"), opened(client, lesson) | typed).json()

    assert "<strong>太字</strong>&lt;b&gt;" in preview["page"]
    assert 'data-field="body_ja" data-line="5"' in " ".join(preview["checks"].split())
    assert Lesson.objects.get().body_ja == ""


@pytest.mark.parametrize("model", ["lessons/lesson", "lessons/card", "labs/lab", "quizzes/question"])
def test_an_empty_form_has_a_preview_and_says_what_is_missing(client, model):
    preview = client.post(f"/admin/{model}/preview/").json()

    assert "<main" in preview["page"]
    assert "at least one language" in preview["checks"]


@pytest.mark.parametrize("model", ["lessons/lesson", "lessons/card", "labs/lab", "quizzes/question"])
@pytest.mark.parametrize("odd", ["[a b\0", "{a: [", "9" * 30])
def test_odd_values_are_refused_and_still_previewed(client, model, odd):
    fields = unrendered(client, f"/admin/{model}/add/").context_data["adminform"].form.fields
    data = dict.fromkeys([*fields, "options-0-text_en", "facts-0-label_en"], odd)

    assert errors_of(client.post(f"/admin/{model}/add/", data))
    assert "<main" in client.post(f"/admin/{model}/preview/", data).json()["page"]


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_snippet_is_right_as_it_stands(client, language):
    for slug in ("pod", "guaranteed", "burstable", "best-effort"):
        make_card(slug)
    with translation.override(language):
        named = [(f"{each.text}", each.example, f"a{index}") for index, each in enumerate(snippets.LESSON)]
    body = "\n\n".join(text.replace("NAME", name) for text, _example, name in named)
    examples = "\n".join(example.replace("NAME", name) for _text, example, name in named).strip()

    assert add_lesson(client, title_ja="例", body_ja=body, examples=examples).status_code == 302


def test_an_uploaded_image_is_served_and_anything_else_refused(client):
    picture = io.BytesIO()
    PIL.Image.new("RGB", (2, 2)).save(picture, "PNG")

    def upload(data):
        return client.post(
            "/admin/lessons/lesson/image/", {"image": SimpleUploadedFile("a.png", data)}
        ).json()

    assert Client().get(upload(picture.getvalue())["address"]).content == picture.getvalue()
    assert "undamaged PNG" in upload(b"<svg/>")["error"]
    assert Image.objects.count() == 1


@pytest.mark.parametrize(
    ("edits", "outdated"),
    [
        pytest.param([{"body_en": "New"}], "ja", id="the English alone"),
        pytest.param([{"body_ja": "新"}], "en", id="the Japanese alone"),
        pytest.param([{"body_en": "New", "body_ja": "新"}], "", id="both at once"),
        pytest.param([{"body_en": "New"}, {"body_ja": "新"}], "", id="one after the other"),
        pytest.param([{"body_en": "New"}, {"order": 3}], "ja", id="another edit"),
        pytest.param([{"body_en": "New"}, {"is_translated": "on"}], "", id="declared up to date"),
        pytest.param([{"body_ja": ""}, {"body_ja": "訳"}], "", id="a first translation"),
    ],
)
def test_a_translation_that_was_left_behind_is_marked(client, edits, outdated):
    lesson = make_lesson(title_ja="Pod", body_ja="本文")

    for changes in edits:
        assert edit(client, lesson, **changes).status_code == 302

    assert Lesson.objects.get().outdated_language == outdated


def test_a_double_click_on_publish_makes_one_lesson(client, instructor):
    for _click in range(2):
        add_lesson(client, title_ja="題", _continue="publish", _page=f"{instructor.pk}:one")

    assert Lesson.objects.count() == 1
