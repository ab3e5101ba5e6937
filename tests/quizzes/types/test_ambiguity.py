"""What a learner is shown never contradicts their grade."""

import pytest

from quizzes.corrections.regrading import rekeyed
from quizzes.models import Question
from quizzes.question_types.base import register
from quizzes.question_types.single import SingleChoice
from quizzes.revisions import current_revisions
from tests.lessons.factories import rows_data
from tests.quizzes.factories import make_question, option

SPELT_TWICE = [
    option("BestEffort", True, text_ja="ベストエフォート"),
    option("Burstable", text_ja="バースタブル"),
]


@pytest.mark.parametrize(
    ("key", "typed", "shown"),
    [
        pytest.param(
            ["besteffort", "ベストエフォート", "バースタブル"],
            "バースタブル",
            [("BestEffort", True)],
            id="one spelling of a foreseen mistake is accepted",
        ),
        pytest.param(
            ["burstable"], "BestEffort", [("BestEffort", False), ("Burstable", True)], id="another option"
        ),
        pytest.param(
            ["besteffort"],
            "ベストエフォート",
            [("BestEffort", False), ("BestEffort", True)],
            id="one spelling of the right answer is dropped",
        ),
    ],
)
def test_a_corrected_short_answer_marks_each_line_as_it_is_graded(lesson, key, typed, shown):
    (written,) = current_revisions([make_question(lesson, "short", options=SPELT_TWICE)])
    revision = rekeyed(written, key, "A slip")

    verdicts = revision.type.verdicts(revision, [0, 1], typed)

    assert [(verdict.text, verdict.is_right) for verdict in verdicts] == shown


@pytest.mark.parametrize(
    ("kind", "options", "is_saved"),
    [
        ("single", [option("Pod", True, text_ja="ポッド"), option("Pods", text_ja="ポッド")], False),
        ("single", [option("Pod", True), option("Pods", text_ja="Pod")], False),
        ("order", [option("a", text_ja="あ"), option("b", text_ja="あ"), option("c")], False),
        ("match", [option(each, match_en=f"{each}s", match_ja="ポッド") for each in "ab"], False),
        ("match", [option(each, match_en="Pod", match_ja="ポッド") for each in "ab"], True),
        ("short", [option("Pod", True, text_ja="ポッド"), option("Pods", True, text_ja="ポッド")], True),
    ],
)
def test_the_admin_refuses_options_that_differ_in_one_language_only(
    admin_client, lesson, kind, options, is_saved
):
    data = {"slug": "which", "lesson": lesson.pk, "kind": kind, "prompt_en": "Which?", "syntax": "yaml"}
    data |= {"visibility": "public", **rows_data("options", options)}

    reply = admin_client.post("/admin/quizzes/question/add/", data)

    assert Question.objects.exists() == is_saved
    assert ("read the same in one language" in reply.text) != is_saved


def test_a_type_that_keeps_its_parents_kind_does_not_replace_it():
    with pytest.raises(ValueError, match="single"):
        register(type("Copy", (SingleChoice,), {}))
