"""A paper that is open in several places loses nothing, and says what came too late."""

import html
import re
from datetime import timedelta

import pytest
from django.utils import timezone

from study.drafts import milliseconds
from study.models import Sitting
from tests.study.factories import answers_of, choice, make_questions, run_out_of_time, save, start_exam


@pytest.fixture
def sitting(syllabus, learner_client):
    make_questions(3)
    return start_exam(learner_client)


@pytest.fixture
def first(sitting):
    return answers_of(sitting)[0]


def untouched_form(client, sitting):
    """What the first question's form sends, from a page without a script."""
    page = client.get(sitting.get_absolute_url(), {"at": 1}).text
    form = re.search(r'id="sheet-1".*?</form>', page, re.DOTALL)[0]
    hidden = re.findall(r'type="hidden"\s+name="(\w+)"\s+value="(.*?)"', form)
    checked = re.findall(r'name="(\w+)"(?:\s+value="(\d)")?\s+checked', form)
    return {name: html.unescape(value) for name, value in hidden} | {name: it or "on" for name, it in checked}


def saved(sitting):
    answer = answers_of(sitting)[0]
    return answer.draft, answer.is_flagged


@pytest.mark.parametrize(
    ("at_first", "on_phone", "on_laptop", "expected"),
    [
        pytest.param({}, {"choice": 2}, {"flag": "on"}, ("choice=2", True), id="a flag keeps the answer"),
        pytest.param({}, {"flag": "on"}, {"choice": 2}, ("choice=2", True), id="an answer keeps the flag"),
        pytest.param({}, {"choice": 2, "flag": "on"}, {"at": 2}, ("choice=2", True), id="moving on"),
        pytest.param({"choice": 1}, {"choice": 2}, {"at": 2}, ("choice=2", False), id="an old choice"),
        pytest.param({"choice": 1}, {"clear": 1}, {"at": 2}, ("", False), id="a cleared choice"),
        pytest.param({"choice": 1}, {"choice": 2}, {"choice": 3}, ("choice=3", False), id="a later choice"),
        pytest.param({"choice": 1}, {"flag": "on"}, {"clear": 1}, ("", True), id="clearing"),
        pytest.param({}, {"choice": 2}, {"clear": 1}, ("choice=2", False), id="clearing a blank"),
        pytest.param({"flag": "on"}, {"choice": 2}, {"flag": ""}, ("choice=2", False), id="unflagging"),
    ],
)
def test_a_stale_page_changes_only_what_its_user_changed(
    client, sitting, first, at_first, on_phone, on_laptop, expected
):
    save(client, first, **at_first)
    laptop, phone = untouched_form(client, sitting), untouched_form(client, sitting)

    save(client, first, **phone | on_phone)
    save(client, first, **laptop | on_laptop)

    assert saved(sitting) == expected


def test_a_flag_does_not_outdate_a_choice_that_is_still_on_its_way(client, sitting, first):
    save(client, first, version=200, flag="true")
    save(client, first, version=100, choice=2)

    assert saved(sitting) == ("choice=2", True)


def test_a_device_whose_clock_leaps_ahead_shuts_no_other_out(client, sitting, first, let_pass):
    save(client, first, version=milliseconds(timezone.now() + timedelta(days=1)), choice=1)
    let_pass(seconds=5)

    save(client, first, version=milliseconds(timezone.now()), choice=2)

    assert saved(sitting) == ("choice=2", False)


def test_an_open_page_can_learn_of_other_work_and_of_extra_time(
    client, sitting, first, django_assert_num_queries
):
    save(client, first, version=7, choice=2, flag="on")
    later = sitting.deadline + timedelta(minutes=10)
    Sitting.objects.update(deadline=later)

    with django_assert_num_queries(4):
        state = client.get(f"/sittings/{sitting.pk}/state/").json()

    assert (state["deadline"], state["isFinished"]) == (milliseconds(later), False)
    assert state["sheets"]["1"] == {
        "draft": "choice=2",
        "version": 7,
        "isFlagged": True,
        "isAnswered": True,
        "problem": "",
    }
    run_out_of_time(sitting)
    assert client.get(f"/sittings/{sitting.pk}/state/").json()["isFinished"]


def test_the_results_name_the_changes_that_came_too_late_and_no_others(client, sitting):
    first, second, third = answers_of(sitting)
    save(client, first, version=1, **choice(first))
    run_out_of_time(sitting)

    save(client, first, version=1, **choice(first))
    save(client, first, version=2, flag="true")
    assert "after the end" not in client.get(sitting.get_absolute_url()).text
    save(client, third, version=3, choice=1)
    save(client, second, choice=1)

    for _visit in range(2):
        assert (
            "questions 2, 3 reached the server after the end" in client.get(sitting.get_absolute_url()).text
        )
    assert [answer.score for answer in answers_of(sitting)] == [1, 0, 0]
