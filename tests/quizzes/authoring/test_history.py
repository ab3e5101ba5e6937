import pytest
from django.core.management import call_command

from content.authoring.history import versions_of
from lessons.models import Card, Lesson
from quizzes.models import Question
from tests.content.authoring.pages import address, edit, list_address, opened
from tests.quizzes.factories import OPTIONS, make_question


def test_history_shows_each_change_and_restores_the_text_from_before_the_first(admin_client, lesson):
    question = make_question(lesson)
    edit(admin_client, question, prompt_en="Second?")
    edit(admin_client, question, **{"options-0-text_en": "Git", "_continue": "unpublish"})

    history = admin_client.get(address(question, "history"))
    assert "<ins>Second?</ins>" in history.text
    assert "<ins>✓ | Git | About kubelet.</ins>" in history.text
    restored = opened(admin_client, question, f"?version={history.context['steps'][-1].version.pk}")
    assert Question.objects.get().prompt_en == "Second?"

    admin_client.post(address(question), restored)
    question.refresh_from_db()
    assert (question.prompt_en, question.options, question.is_draft) == (
        "Which is it?",
        OPTIONS["single"],
        True,
    )


def test_once_a_version_is_saved_the_editor_shows_what_is_stored(admin_client, lesson):
    edit(admin_client, lesson, body_en="Second")
    query = f"?version={versions_of(lesson).last().pk}"

    saved = admin_client.post(
        address(lesson) + query, opened(admin_client, lesson, query) | {"_continue": ""}
    )

    assert saved.url == address(lesson)


def test_an_old_version_leaves_an_item_as_private_as_it_is(admin_client, lesson):
    question = make_question(lesson)
    edit(admin_client, question, prompt_en="Secret?", visibility="private")

    admin_client.post(
        address(question), opened(admin_client, question, f"?version={versions_of(question).last().pk}")
    )

    assert list(Question.objects.values_list("prompt_en", "visibility")) == [("Which is it?", "private")]


@pytest.mark.parametrize(
    ("model", "field", "file", "text"),
    [
        (Lesson, "summary_en", "lessons/pods/en.md", "About Pods."),
        (Card, "summary_en", "cards/pods.yaml", "The smallest unit."),
        (Question, "prompt_en", "questions/pods.yaml", "Who binds?"),
    ],
)
def test_an_edit_survives_an_upgrade_is_marked_and_can_be_reset(
    files, admin_client, model, field, file, text
):
    def upgrade(old, new):
        files.change(file, old, new)
        call_command("load_content", verbosity=0)
        item.refresh_from_db()
        return getattr(item, field)

    def marked():
        return list(admin_client.get(f"{list_address(model)}?attention=newer").context["cl"].result_list)

    call_command("load_content", verbosity=0)
    item = model.objects.first()
    edit(admin_client, item, **{field: "Mine"})
    assert marked() == []

    assert upgrade(text, "Second") == "Mine"
    assert marked() == [item]

    admin_client.post(address(item), opened(admin_client, item, "?version=bundled"))
    assert marked() == []
    assert upgrade("Second", "Third") == "Third"


@pytest.mark.parametrize("version", ["bundled", "0", "x", "9" * 30])
def test_a_version_that_is_not_there_is_not_found(admin_client, lesson, version):
    assert admin_client.get(f"{address(lesson)}?version={version}").status_code == 404
