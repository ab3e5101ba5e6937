"""What a change to one item does to those around it."""

from pathlib import Path

import pytest

from content.packs.entries import Entry, Pack, Place
from content.packs.loading import load_bundle
from labs.models import Lab
from lessons.models import Lesson
from quizzes.models import Question, Revision
from quizzes.revisions import revisions_of
from tests.content.authoring.pages import act, address, edit, opened, told, unrendered
from tests.labs.factories import make_lab
from tests.lessons.factories import make_card, make_competency, make_instructor, make_lesson
from tests.quizzes.factories import OPTIONS, make_question

MOVES = {
    "form": edit,
    "bulk": lambda client, item, **place: act(client, "move", [item], confirmed="", **place),
}


@pytest.fixture
def lesson(instructor):
    return make_lesson(owner=instructor, is_draft=True)


@pytest.mark.parametrize("route", MOVES)
def test_a_lesson_that_moves_takes_its_questions_and_labs_along(client, lesson, route):
    storage, apart = make_competency("storage"), make_competency("apart")
    make_question(lesson, slug="a")
    make_question(lesson, slug="b", competency=apart)
    make_lab(lesson=lesson)

    MOVES[route](client, lesson, competency=storage.pk)

    assert [item.competency for item in (*Question.objects.all(), Lab.objects.get())] == [
        storage,
        apart,
        storage,
    ]


@pytest.mark.parametrize("route", MOVES)
def test_a_question_or_lab_takes_the_competency_of_its_new_lesson(client, lesson, route):
    volumes = make_lesson("volumes", competency=make_competency("storage"))

    for item in (make_question(lesson), make_lab(lesson=lesson)):
        MOVES[route](client, item, lesson=volumes.pk)
        assert type(item).objects.get().competency == volumes.competency


def test_a_question_links_to_its_draft_lesson_and_the_link_works_once_that_is_out(client, instructor, lesson):
    question = make_question(lesson, owner=instructor)

    assert edit(client, question, why_en="See [[lesson:pods]].").status_code == 302
    assert "Pods" not in revisions_of([question.pk])[0].html["why"]

    edit(client, lesson, _continue="publish")
    assert 'href="/lessons/pods/"' in revisions_of([question.pk])[0].html["why"]


def test_publishing_a_lesson_mentions_its_drafts(client, instructor, lesson):
    make_question(lesson, owner=instructor, is_draft=True)

    assert "Questions of the lesson that are still drafts: 1." in told(
        edit(client, lesson, _continue="publish")
    )


@pytest.mark.parametrize(
    "text", ["[[pod]]", "[it](card:pod)", "[it](/lessons/cards/pod/)", "::compare a pod"]
)
def test_a_new_slug_names_the_links_that_it_breaks_before_and_after_saving(client, instructor, text):
    card = make_card(owner=instructor)
    make_lesson("links", body_en=text)
    make_lesson("secret", body_en=text, owner=make_instructor("other"), is_draft=True)
    make_lesson("near", body_en="[[pod-security]] and a pod")
    typed = opened(client, card) | {"slug": "pods"}

    warning = "This breaks the links in: “Links”, 1 more."
    assert warning in client.post(address(card, "preview"), typed).json()["checks"]
    assert warning in told(client.post(address(card), typed))


def test_a_list_shows_a_question_without_its_markdown(client, lesson):
    make_question(lesson, prompt_en="Is **`<none>`** a [value](https://a.example)?")

    assert ">Is &lt;none&gt; a value?</a>" in client.get("/admin/quizzes/question/").text


def test_what_follows_something_private_starts_private(client, instructor, lesson):
    def starts_as(url):
        return unrendered(client, url).context_data["adminform"].form["visibility"].value()

    question = make_question(lesson, owner=instructor, visibility="private")
    assert starts_as(edit(client, question, _addanother="").url) == "private"

    edit(client, lesson, visibility="private")
    assert starts_as(f"/admin/quizzes/question/add/?lesson={lesson.pk}") == "private"


def test_a_question_of_thousands_of_different_words_is_saved(client, lesson):
    prompt = " ".join(chr(0x4E00 + number) for number in range(5000))

    assert edit(client, make_question(lesson), prompt_ja=prompt).status_code == 302


def test_an_upgrade_that_moves_a_lesson_takes_instructors_questions_along(instructor):
    def upgrade(competency):
        lesson = Lesson(title_en="Pods", body_en="Text.", competency=make_competency(competency))
        question = {"prompt_en": "Which?", "options": OPTIONS["single"], "lesson": "bundled"}
        entries = [Entry(Lesson, "bundled", lesson.authored(), Place(Path()))]
        for slug in ("edited", "unedited"):
            fields = Question().authored() | question | {"competency": competency}
            entries.append(Entry(Question, slug, fields, Place(Path())))
        load_bundle(Pack(entries={entry.key: entry for entry in entries}), competency)

    upgrade("scheduling")
    Question.objects.filter(slug="edited").update(prompt_en="Which one?")
    make_question(Lesson.objects.get(slug="bundled"), slug="own", owner=instructor)

    upgrade("storage")

    assert {each.slug: (each.competency.slug, each.is_edited) for each in Question.objects.all()} == {
        "edited": ("storage", True),
        "unedited": ("storage", False),
        "own": ("storage", False),
    }


def test_only_a_new_wording_makes_a_new_revision(client, instructor, lesson):
    question = make_question(lesson, owner=instructor)
    revisions_of([question.pk])
    Revision.objects.update(digest="as an earlier release rendered it")
    before = revisions_of([question.pk])

    edit(client, question, order=7, visibility="private")
    assert Question.objects.get().order == 7
    assert revisions_of([question.pk]) == before

    edit(client, question, prompt_en="Which, then?")
    assert revisions_of([question.pk]) != before
