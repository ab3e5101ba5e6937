"""The home page leads to a readiness figure that agrees with mock exams. Run with -s for the figures."""

import os
import re
from math import exp
from random import Random
from statistics import mean

import pytest
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from quizzes.drills import FAMILIES
from quizzes.models import Answer
from tests.study.factories import (
    WEIGHTS,
    address_of,
    answers_of,
    choice,
    make_questions,
    questions_in,
    run_out_of_time,
    start_exam,
    start_round,
)
from tests.study.test_readiness import report


@pytest.fixture
def bank(syllabus):
    for domain, weight in WEIGHTS.items():
        make_questions(weight + 10, domain)


def estimate_of(client):
    return client.get("/").context["progress"].estimate


def press_practice_tile(client, knows):
    source = re.findall(r'name="source"\s+value="(\w+)"', client.get("/").text)[-1]
    for answer in start_round(client, source):
        key = answer.revision.key
        right, wrong = (key[0], "?") if answer.revision.kind == "short" else (key, [])
        answer.submit(right if knows(answer) else wrong, now=timezone.now())


def sit(client, outcome):
    """`outcome` says of each answer whether it is right, wrong or (None) left blank. Returns the score."""
    sitting = start_exam(client)
    for answer in answers_of(sitting):
        if (is_right := outcome(answer)) is not None:
            Answer.objects.filter(pk=answer.pk).update(response=answer.revision.key if is_right else [])
    run_out_of_time(sitting)
    return client.get(sitting.get_absolute_url()).context["all"].percent


def test_a_visitor_can_start_with_their_exam_date(client, syllabus):
    assert 'href="/exams/date/"' in client.get("/").text


def test_four_rounds_give_a_figure_though_the_first_shows_a_weak_spot(learner_client, bank):
    for _round in range(4):
        assert estimate_of(learner_client) is None
        press_practice_tile(learner_client, lambda answer: answer.competency.slug != "fundamentals")

    assert estimate_of(learner_client).answers == 40
    assert "Practise your weak spots" in learner_client.get("/").text


@pytest.mark.parametrize(
    ("rounds", "outcome", "score"),
    [
        pytest.param(0, lambda place: place > 2 if place <= 41 else None, 65, id="out of time"),
        pytest.param(
            6, lambda place: place > 2 if place <= 41 else None, 65, id="out of time, after practice"
        ),
        pytest.param(0, lambda place: None if place % 3 == 1 else True, 66, id="skipping"),
    ],
)
def test_readiness_counts_blanks_as_the_exam_does(learner_client, bank, rounds, outcome, score):
    for _round in range(rounds):
        press_practice_tile(learner_client, lambda answer: True)

    assert sit(learner_client, lambda answer: outcome(answer.position)) == score

    page = learner_client.get("/")
    assert abs(page.context["progress"].estimate.score - score) <= 4
    assert "Likely to pass" not in page.text


def test_an_exam_that_was_given_up_at_the_start_leaves_readiness_alone(learner_client, bank):
    for _round in range(4):
        press_practice_tile(learner_client, lambda answer: True)
    before = estimate_of(learner_client)

    sit(learner_client, lambda answer: answer.position in (1, 60) or None)

    assert abs(estimate_of(learner_client).score - before.score) <= 1


def test_blank_exam_questions_are_past_mistakes(client, syllabus):
    make_questions(3)
    sit(client, lambda answer: answer.position == 1 or None)

    assert questions_in(start_round(client, "mistakes")) == questions_in(Answer.objects.filter(score=0))
    assert client.get("/practice/").context["mistakes"] == 2


def test_a_missed_drill_is_a_past_mistake_until_it_is_put_right(client, syllabus):
    missed, right, *_unanswered = start_round(client, "drill", next(iter(FAMILIES)))
    client.post(address_of(missed), choice(missed, is_right=False))
    client.post(address_of(right), choice(right))

    for is_right in (False, True):
        assert client.get("/practice/").context["mistakes"] == 1
        (again,) = start_round(client, "mistakes")
        assert again.revision == missed.revision
        client.post(address_of(again), choice(again, is_right))

    assert start_round(client, "mistakes") == []


@pytest.mark.slow
def test_newcomers_who_follow_the_home_page_get_the_score_of_their_mock_exam(db, monkeypatch):
    """On the bundled course. A learner answers by the Rasch model, or else guesses among four."""
    call_command("load_content", verbosity=0)
    random, outcomes = Random(1), {4: [], 8: []}
    for module in ("practice", "exams"):
        monkeypatch.setattr(f"study.views.{module}.Random", lambda: random)

    for number in range(100 if os.environ.get("KCNA_THOROUGH") else 16):
        client, ability = Client(), random.gauss(0.6, 1)

        def knows(answer, number=number, ability=ability):
            skill = Random(f"{number}/{answer.competency_id}").gauss(ability, 0.7)
            chance = 1 / (1 + exp(Random(answer.question_id).gauss(0, 1) - skill))
            return random.random() < chance + (1 - chance) / 4

        client.post("/exams/date/", {"exam_date": ""})
        rounds = 8 if number % 2 else 4
        for _round in range(rounds):
            press_practice_tile(client, knows)
        found, score = estimate_of(client), sit(client, knows)
        outcomes[rounds].append((found.low <= score <= found.high, found.spread, found.score - score))

    # The bounds leave three standard errors for the smaller sample.
    assert mean(map(report, outcomes.values())) >= 0.65
    assert abs(mean(error for rows in outcomes.values() for *_rest, error in rows)) < 6
