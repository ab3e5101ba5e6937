import json
from itertools import permutations

import pytest
from django.utils import timezone
from fsrs import Rating
from reversion.models import Version

from classroom.models import Assignment, Classroom
from content.models import Image, Remnant
from labs.models import Lab
from lessons.models import Card, Lesson
from quizzes.models import Question, Quiz, QuizDraw, QuizQuestion, Revision
from quizzes.revisions import current_revisions
from study.models import CardMemory
from tests.content.authoring.pages import act, address, list_address, told
from tests.labs.factories import make_lab
from tests.lessons.factories import make_card, make_lesson
from tests.quizzes.factories import make_question


@pytest.fixture
def mine(instructor):
    lesson = make_lesson(owner=instructor)
    question = make_question(lesson, owner=instructor, visibility="private")
    current_revisions([question])
    quiz = Quiz.objects.create(slug="week-1", title_en="Week 1", owner=instructor, is_draft=True)
    quiz.fixed.create(question=question, order=4)
    quiz.draws.create(competency=lesson.competency)
    card = make_card(lesson=lesson, owner=instructor, body_en="See [[lesson:pods]].")
    lab = make_lab(lesson=lesson, owner=instructor)
    return {"lesson": lesson, "question": question, "quiz": quiz, "card": card, "lab": lab}


def delete(client, item):
    return client.post(address(item, "delete"), {"post": "yes"})


def restore_address(item):
    version = Version.objects.get_for_object(item).first()
    return f"{list_address(type(item))}deleted/{version.pk}/"


def everything():
    def rows(model, *dropped):
        names = [field.attname for field in model._meta.fields if field.name not in dropped]
        return list(model.objects.values(*names))

    items = [rows(model, "updated_at", "revision") for model in (Lesson, Question, Quiz, Card, Lab)]
    return [*items, rows(Revision), rows(QuizQuestion, "id"), rows(QuizDraw, "id")]


def assign(instructor, **subject):
    classroom = Classroom.objects.create(name="A", instructor=instructor)
    Assignment.objects.create(classroom=classroom, title="Work", opens_at=timezone.now(), **subject)


@pytest.mark.parametrize("order", list(permutations(["lesson", "question", "quiz"])), ids="-".join)
@pytest.mark.parametrize(
    "step", [1, pytest.param(-1, marks=pytest.mark.slow)], ids=["first in first out", "last in first out"]
)
def test_what_is_deleted_comes_back_whole_in_any_order(client, mine, order, step):
    before = everything()
    for name in order:
        delete(client, mine[name])
    assert [model.objects.count() for model in (Lesson, Question, Quiz)] == [0, 0, 0]

    for name in order[::step]:
        client.post(restore_address(mine[name]))

    assert everything() == before
    assert not Remnant.objects.exists()


@pytest.mark.parametrize("name", ["lesson", "question", "quiz", "card", "lab"])
def test_restoring_twice_makes_one_and_ends_in_its_editor(client, mine, name):
    item = mine[name]
    act(client, "delete_selected", [item], post="yes")
    assert restore_address(item) in client.get(f"{list_address(type(item))}deleted/").text

    ends = [client.post(restore_address(item)).url for _press in range(2)]

    assert ends == [address(item)] * 2
    assert type(item).objects.get().pk == item.pk


def test_the_page_says_what_deleting_detaches(client, mine):
    page = client.get(address(mine["lesson"], "delete")).text

    for kind in ("Questions", "Labs", "Concept cards"):
        assert f"{kind} that are kept, but detached from the lesson: 1." in page
    assert "breaks the links in: “Pod”" in page
    assert "out of the quizzes: “Week 1”" in client.get(address(mine["question"], "delete")).text


def test_a_link_that_was_made_meanwhile_is_kept_and_a_taken_slug_is_not_taken_back(client, instructor, mine):
    delete(client, mine["lesson"])
    newer = make_lesson(owner=instructor)
    Card.objects.update(lesson=newer)

    client.post(restore_address(mine["lesson"]))

    assert (Card.objects.get().lesson, Question.objects.get().lesson) == (newer, mine["lesson"])
    assert Lesson.objects.get(slug="pods") == newer


def test_a_version_that_does_not_say_who_could_see_it_comes_back_as_a_private_draft(client, instructor, mine):
    delete(client, mine["question"])
    version = Version.objects.get()
    (record,) = json.loads(version.serialized_data)
    record["fields"] = {name: record["fields"][name] for name in Question.authored_fields}
    Version.objects.update(serialized_data=json.dumps([record]))

    client.post(restore_address(mine["question"]))

    question = Question.objects.get()
    assert (question.owner, question.visibility, question.is_draft) == (instructor, "private", True)


def test_a_question_in_an_assigned_quiz_is_never_dropped_silently(client, instructor, mine):
    assign(instructor, quiz=mine["quiz"])

    assert "Unpublish it instead" in delete(client, mine["question"]).text
    assert QuizQuestion.objects.exists()
    assert "A class has been set such a quiz" in told(act(client, "unpublish", [mine["question"]]))


def test_unpublishing_a_lesson_says_what_that_does(client, instructor, mine):
    assign(instructor, lesson=mine["lesson"])

    messages = told(act(client, "unpublish", [mine["lesson"]]))

    assert "its students can no longer open it" in messages
    assert "Labs of the lesson that stay published: 1." in messages
    assert "breaks the links in: “Pod”" in messages


def test_a_card_that_someone_is_learning_is_not_deleted(client, learner, mine):
    memory = CardMemory(user=learner, card=mine["card"])
    memory.review(Rating.Good, now=timezone.now())
    memory.save()

    assert "Unpublish it instead" in delete(client, mine["card"]).text


def test_an_image_that_a_text_shows_is_not_deleted(admin_client):
    image = Image.objects.create(name=f"{'a' * 64}.png", data=b"")
    make_lesson(body_en=f"![]({image.get_absolute_url()})")

    delete(admin_client, image)

    assert Image.objects.exists()
