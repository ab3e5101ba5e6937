import re
from random import Random

import pytest
from django.test import Client

from accounts.models import User
from quizzes.models import Answer, Revision
from quizzes.revisions import current_revisions
from tests.conftest import PASSWORD
from tests.lessons.factories import make_lesson
from tests.quizzes.factories import make_question, option

HTMX = {"HX-Request": "true"}


class Form:
    """The first open question, read from the page as a learner reads it."""

    def __init__(self, client):
        self.client = client
        page = client.get("/lessons/pods/").text
        self.action, self.html = re.search(
            r'action="(/quiz/pods/\d+/)"(.*?)</form>', page, re.DOTALL
        ).groups()
        self.seed = re.search(r'name="seed"\s+value="(.*?)"', self.html)[1]
        self.choices = {
            text.strip(): value
            for value, text in re.findall(r'value="(\d)"\s*>\s*(?:<span>)?([^<]+)', self.html)
        }
        self.rows = {
            text: f"row{row}" for row, text in re.findall(r'id="row-\d+-(\d)"\s*>([^<]+)', self.html)
        }

    def send(self, data, headers=HTMX):
        return self.client.post(self.action, {"seed": self.seed, **data}, headers=headers)

    def answer(self, given, headers=HTMX):
        if isinstance(given, str):
            return self.send({"text": given}, headers)
        if isinstance(given, dict):
            return self.send({self.rows[row]: self.choices[text] for row, text in given.items()}, headers)
        return self.send({"choice": [self.choices[text] for text in given]}, headers)


@pytest.mark.parametrize(
    ("kind", "given", "score"),
    [
        ("single", ["kubelet"], 1),
        ("single", ["etcd"], 0),
        ("multiple", ["DaemonSet", "Job"], 1),
        ("multiple", ["Job"], 0),
        ("multiple", ["Job", "DaemonSet", "Role"], 0),
        ("true-false", ["False"], 1),
        ("true-false", ["True"], 0),
        ("short", " best effort", 1),
        ("short", "ベストエフォート", 1),
        ("short", "Burstable", 0),
        ("order", {"build": "1", "push": "2", "pull": "3", "run": "4"}, 1),
        ("order", {"build": "2", "push": "3", "pull": "1", "run": "4"}, 0),
        ("match", {"Pod": "namespaced", "Node": "cluster-wide", "Role": "namespaced"}, 1),
        ("match", {"Pod": "namespaced", "Node": "neither", "Role": "namespaced"}, 0),
    ],
)
def test_each_type_is_graded_and_explained(client, lesson, kind, given, score):
    question = make_question(lesson, kind)

    text = Form(client).answer(given).text

    assert Answer.objects.get().score == score
    assert ("Correct" if score else "Not quite") in text
    explained = [each for each in question.options if each["text_en"]][
        : 1 if kind == "short" and score else None
    ]
    assert text.count("About ") == len(explained)


@pytest.mark.parametrize(
    ("kind", "data", "message"),
    [
        ("single", {}, "Choose an answer"),
        ("single", {"choice": "5"}, "Choose an answer"),
        ("multiple", {"choice": ["1", "x"]}, "Choose an answer"),
        ("short", {"text": "x" * 201}, "at most 200"),
        ("short", {"text": "a\x00"}, "Type an answer"),
        ("order", {"row1": "1", "row2": "1", "row3": "2", "row4": "3"}, "a different number"),
        ("match", {"row1": "1"}, "a match for each"),
    ],
)
def test_a_malformed_response_is_not_a_wrong_answer(client, lesson, kind, data, message):
    make_question(lesson, kind)
    form = Form(client)

    for headers in [HTMX, {}]:
        text = form.send(data, headers).text
        assert message in text
        assert f'value="{form.seed}"' in text
    assert not User.objects.exists()


def test_viewing_stores_nothing_and_gives_nothing_away(client, lesson):
    make_question(lesson, why_en="The general reason.")

    forms = [Form(client) for _ in range(12)]

    assert len({form.choices["kubelet"] for form in forms}) > 1
    assert not re.search("About|general reason|success", forms[0].html)
    assert not User.objects.exists()


def test_an_ordering_is_never_shown_solved(lesson):
    question = make_question(lesson, "order", options=[option("a"), option("b"), option("c")])
    (revision,) = current_revisions([question])

    assert [0, 1, 2] not in [revision.shuffle(Random(seed)) for seed in range(50)]


def test_without_javascript_the_lesson_shows_the_result_in_the_order_that_was_seen(client, lesson):
    question = make_question(lesson)
    form = Form(client)

    assert form.answer(["etcd"], headers={}).url == f"/lessons/pods/#question-{question.pk}"
    assert re.findall(r"About (\w+)\.", client.get("/lessons/pods/").text) == list(form.choices)


def test_the_first_response_stands(client, lesson):
    make_question(lesson)
    form, other_tab = Form(client), Form(client)

    form.answer(["etcd"])

    assert "Not quite" in other_tab.answer(["kubelet"]).text
    assert Answer.objects.get().response == [1]


def test_a_retry_is_not_a_first_attempt(client, lesson):
    make_question(lesson)
    Form(client).answer(["etcd"])

    assert "About" not in client.post("/quiz/pods/retry/", headers=HTMX).text
    assert "1 of 1 right" in Form(client).answer(["kubelet"]).text
    assert list(Answer.objects.order_by("pk").values_list("score", "is_first_attempt")) == [
        (0, True),
        (1, False),
    ]


def test_answering_every_question_completes_the_lesson(client, lesson):
    make_question(lesson, order=1)
    make_question(lesson, "true-false", order=2)

    Form(client).answer(["kubelet"])
    assert lesson.progress.get().completed_at is None
    assert "1 of 2 right" in Form(client).answer(["True"]).text
    assert lesson.progress.get().completed_at is not None


def test_an_answer_keeps_the_question_as_it_was_seen(client, lesson):
    question = make_question(lesson)
    form = Form(client)
    question.prompt_en, question.options = "Reworded", [option("kubelet"), option("etcd", True)]
    question.save()

    assert "Correct" in form.answer(["kubelet"]).text
    assert "Reworded" not in client.get("/lessons/pods/").text
    assert "Reworded" in Client().get("/lessons/pods/").text

    question.delete()
    assert "Which is it?" in Answer.objects.get().revision.html["prompt"]


def test_a_revision_never_changes_and_is_not_repeated(client, lesson):
    question = make_question(lesson)
    Form(client)
    question.save()
    Form(client)

    with pytest.raises(TypeError):
        Revision.objects.get().save()


@pytest.mark.parametrize(
    "change",
    [{"is_exam_only": True}, {"is_draft": True}, {"visibility": "private"}, {"lesson": None}],
    ids=str,
)
def test_a_question_that_is_not_in_the_quiz_cannot_be_seen_or_answered(client, lesson, change):
    make_question(lesson)
    form = Form(client)
    lesson.questions.update(**change)

    assert "Which is it?" not in client.get("/lessons/pods/").text
    assert form.answer(["kubelet"]).status_code == 404


def test_a_typed_answer_stays_text(client, lesson):
    make_question(lesson, "short")

    assert "You answered: &lt;b&gt;" in Form(client).answer("<b>").text


def test_signing_up_keeps_a_guests_answers(client, lesson):
    make_question(lesson)
    Form(client).answer(["kubelet"])

    client.post("/account/sign-up/", {"username": "ren", "password1": PASSWORD, "password2": PASSWORD})

    assert Answer.objects.get().user.username == "ren"
    assert "1 of 1 right" in client.get("/lessons/pods/").text


def test_signing_in_keeps_both_histories_and_one_first_attempt(learner_client, learner, lesson):
    make_question(lesson)
    Form(learner_client).answer(["etcd"])
    guest = Client()
    Form(guest).answer(["kubelet"])

    guest.post("/account/sign-in/", {"username": "aiko", "password": PASSWORD})

    assert list(learner.answers.order_by("pk").values_list("score", "is_first_attempt")) == [
        (0, True),
        (1, False),
    ]
    assert "1 of 1 right" in guest.get("/lessons/pods/").text


@pytest.mark.parametrize("size", [3, 8])
def test_queries_do_not_grow_with_the_quiz(learner_client, db, django_assert_num_queries, size):
    lesson = make_lesson()
    for index in range(size):
        make_question(lesson, slug=f"question{index}")
    for _ in range(size - 2):
        Form(learner_client).answer(["etcd"])

    with django_assert_num_queries(10):
        form = Form(learner_client)
    with django_assert_num_queries(20):
        form.answer(["etcd"])
