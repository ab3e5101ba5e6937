import pytest

from quizzes.models import Quiz
from tests.content.authoring.pages import act, address, told
from tests.lessons.factories import form_data
from tests.quizzes.factories import make_question


@pytest.fixture
def quiz(admin_user):
    return Quiz.objects.create(slug="week-1", title_en="Week 1", owner=admin_user)


def quiz_data(page):
    data = form_data(page)
    for inline in page.context["inline_admin_formsets"]:
        for form in (inline.formset.management_form, *inline.formset):
            data |= {field.html_name: field.value() for field in form if field.value() is not None}
    return data


def test_questions_are_added_from_their_list_once_each_and_copied_with_the_quiz(admin_client, lesson, quiz):
    first, second = make_question(lesson, "short"), make_question(lesson, "order")

    act(admin_client, "add_to_quiz", [second], quiz=quiz.pk, confirmed="")
    act(admin_client, "add_to_quiz", [first, second], quiz=quiz.pk, confirmed="")
    act(admin_client, "duplicate", [quiz])

    for each in (quiz, Quiz.objects.get(slug="week-1-copy")):
        assert [row.question for row in each.fixed.all()] == [second, first]


def test_a_draw_that_is_larger_than_its_pool_gets_a_warning(admin_client, lesson, quiz):
    make_question(lesson)
    quiz.draws.create(competency=lesson.competency, count=5)

    saved = admin_client.post(address(quiz), quiz_data(admin_client.get(address(quiz))), follow=True)

    assert "has only 1 to draw from" in saved.text


@pytest.fixture
def stale(admin_client, lesson, quiz):
    """A page that was opened on draws of 1, 2 and 3."""
    for count in (1, 2, 3):
        quiz.draws.create(competency=lesson.competency, count=count)
    return quiz_data(admin_client.get(address(quiz)))


def change_elsewhere(quiz, count, new_count):
    rows = quiz.draws.filter(count=count)
    rows.update(count=new_count) if new_count else rows.delete()


@pytest.mark.parametrize(
    ("theirs", "mine", "counts"),
    [
        pytest.param((1, 9), {}, [9, 2, 3], id="they change a row"),
        pytest.param((1, None), {"draws-2-count": 7}, [2, 7], id="they remove another row"),
        pytest.param((1, None), {"draws-0-DELETE": "on"}, [2, 3], id="both remove a row"),
        pytest.param((1, 9), {"draws-0-is_from_own": "on"}, [9, 2, 3], id="two cells of one row"),
        pytest.param((3, 9), {"draws-0-DELETE": "on"}, [2, 9], id="I remove another row"),
    ],
)
def test_two_editors_changes_to_rows_are_both_kept(admin_client, quiz, stale, theirs, mine, counts):
    change_elsewhere(quiz, *theirs)

    assert admin_client.post(address(quiz), stale | mine).status_code == 302
    assert [draw.count for draw in quiz.draws.all()] == counts


@pytest.mark.parametrize(
    ("theirs", "mine", "counts"),
    [
        pytest.param((1, 9), {"draws-0-count": 7}, [7, 2, 3], id="both change a cell"),
        pytest.param((1, None), {"draws-0-count": 7}, [2, 3, 7], id="they remove what I change"),
        pytest.param((1, 9), {"draws-0-DELETE": "on"}, [2, 3], id="I remove what they change"),
    ],
)
def test_rows_that_collide_are_asked_about_once(admin_client, quiz, stale, theirs, mine, counts):
    change_elsewhere(quiz, *theirs)
    before = list(quiz.draws.values())

    refused = admin_client.post(address(quiz), stale | mine)
    assert "Save again to keep yours" in refused.text
    assert list(quiz.draws.values()) == before

    admin_client.post(address(quiz), quiz_data(refused))
    assert [draw.count for draw in quiz.draws.all()] == counts


def test_a_question_with_no_order_goes_last(admin_client, lesson, quiz):
    first, second = make_question(lesson, "short"), make_question(lesson, "order")
    quiz.fixed.create(question=first, order=5)
    row = {"fixed-TOTAL_FORMS": 2, "fixed-1-question": second.pk, "fixed-1-order": ""}

    admin_client.post(address(quiz), quiz_data(admin_client.get(address(quiz))) | row)

    assert [row.question for row in quiz.fixed.all()] == [first, second]


def test_two_rows_may_swap_their_questions(admin_client, lesson, quiz):
    first, second = make_question(lesson, "short"), make_question(lesson, "order")
    quiz.fixed.create(question=first, order=1)
    quiz.fixed.create(question=second, order=2)
    swapped = {"fixed-0-question": second.pk, "fixed-1-question": first.pk}

    admin_client.post(address(quiz), quiz_data(admin_client.get(address(quiz))) | swapped)

    assert [row.question for row in quiz.fixed.all()] == [second, first]


def test_a_question_that_was_also_added_elsewhere_is_kept_once(admin_client, lesson, quiz):
    question = make_question(lesson, "short")
    row = {"fixed-TOTAL_FORMS": 1, "fixed-0-question": question.pk, "fixed-0-order": 7}
    stale = quiz_data(admin_client.get(address(quiz))) | row
    quiz.fixed.create(question=question, order=1)

    admin_client.post(address(quiz), stale)

    assert [(row.question, row.order) for row in quiz.fixed.all()] == [(question, 7)]


def test_a_quiz_does_not_grow_past_what_its_form_can_send(admin_client, lesson, quiz, monkeypatch):
    monkeypatch.setattr("quizzes.authoring.questions.MAX_FIXED", 1)
    quiz.fixed.create(question=make_question(lesson, "short"))

    refused = act(admin_client, "add_to_quiz", [make_question(lesson, "order")], quiz=quiz.pk, confirmed="")

    assert "at most 1 fixed" in told(refused)
    assert quiz.fixed.count() == 1


@pytest.mark.slow
def test_a_stored_quiz_with_more_rows_than_a_form_can_send_is_saved_whole(admin_client, lesson, quiz):
    questions = [make_question(lesson, slug=f"q-{order}") for order in range(300)]
    for order, question in enumerate(questions):
        quiz.fixed.create(question=question, order=order)
    edits = {"title_en": "Finals", "fixed-0-DELETE": "on", "fixed-1-order": 999}

    saved = admin_client.post(address(quiz), quiz_data(admin_client.get(address(quiz))) | edits)

    assert "first 200 of its 299 fixed questions" in told(saved)
    assert Quiz.objects.get().title_en == "Finals"
    assert [row.question for row in quiz.fixed.all()] == [*questions[2:], questions[1]]
