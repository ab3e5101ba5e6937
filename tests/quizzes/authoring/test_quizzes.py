import pytest

from quizzes.models import Quiz
from tests.lessons.authoring.pages import act, address, errors_of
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


def test_a_stale_form_asks_before_it_overwrites_the_rows(admin_client, lesson, quiz):
    quiz.draws.create(competency=lesson.competency, count=5)
    stale = quiz_data(admin_client.get(address(quiz)))
    quiz.draws.update(count=9)

    refused = admin_client.post(address(quiz), stale)
    assert "changed elsewhere" in str(errors_of(refused))
    assert quiz.draws.get().count == 9

    admin_client.post(address(quiz), quiz_data(refused))
    assert quiz.draws.get().count == 5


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

    admin_client.post(address(quiz), quiz_data(admin_client.post(address(quiz), stale)))

    assert [(row.question, row.order) for row in quiz.fixed.all()] == [(question, 7)]
