"""Reviews count the learner's own calendar days."""

import re
from datetime import UTC, date, datetime, time, timedelta
from itertools import count
from math import exp
from random import Random
from zoneinfo import ZoneInfo

import fsrs
import pytest
from django.utils import timezone

from study.flashcards import Deck
from study.models import CardMemory, QuestionMemory
from tests.lessons.factories import make_card
from tests.study.factories import answers_of, choice, make_questions, practise, save, start_exam

pytestmark = pytest.mark.usefixtures("syllabus")
TOKYO = ZoneInfo("Asia/Tokyo")
HTMX = {"HX-Request": "true"}


@pytest.fixture
def set_clock(monkeypatch):
    return lambda moment: monkeypatch.setattr(timezone, "now", lambda: moment.astimezone(UTC))


@pytest.fixture
def today():
    return timezone.localdate(timezone=TOKYO)


def at(day, hour, minute=0, zone=TOKYO):
    return datetime.combine(day, time(hour, minute), zone)


def published_intervals(reviews):
    """FSRS-6 from its formulas, for pairs of a day and a rating. Only the weights are the library's."""
    w, previous = fsrs.Scheduler().parameters, None
    for day, grade in reviews:
        if previous is None:
            stability, difficulty = w[grade - 1], w[4] - exp(w[5] * (grade - 1)) + 1
        else:
            recall = (1 + (0.9 ** (-1 / w[20]) - 1) * (day - previous).days / stability) ** -w[20]
            if day == previous:
                growth = exp(w[17] * (grade - 3 + w[18])) * stability ** -w[19]
                stability *= max(growth, 1) if grade > 1 else growth
            elif grade == 1:
                lapse = (
                    w[11] * difficulty ** -w[12] * ((stability + 1) ** w[13] - 1) * exp(w[14] * (1 - recall))
                )
                stability = min(lapse, stability / exp(w[17] * w[18]))
            else:
                gain = exp(w[8]) * (11 - difficulty) * stability ** -w[9] * (exp(w[10] * (1 - recall)) - 1)
                stability *= 1 + gain * {2: w[15], 3: 1, 4: w[16]}[grade]
            moved = difficulty - w[6] * (grade - 3) * (10 - difficulty) / 9
            difficulty = w[7] * (w[4] - exp(w[5] * 3) + 1) + (1 - w[7]) * moved
        previous, difficulty = day, min(max(difficulty, 1), 10)
        yield min(max(round(stability), 1), 365)


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "America/Los_Angeles", "Australia/Lord_Howe"])
def test_an_interval_depends_on_the_days_of_the_reviews_and_not_on_their_hours(zone):
    random, zone = Random(1), ZoneInfo(zone)
    for _history in range(60):
        day, memory, reviews, intervals = date(2027, 1, 1), QuestionMemory(), [], []
        for _review in range(8):
            day += timedelta(days=random.choice([0, 1, 1, 2, 9, 70]))
            reviews.append((day, random.randint(1, 4)))
            now = at(day, random.choice([0, 8, 10, 23]), 30, zone).astimezone(UTC)
            with timezone.override(zone):
                memory.review(fsrs.Rating(reviews[-1][1]), now=now)
            memory.pk = 1
            intervals.append((memory.due_at.astimezone(UTC).astimezone(zone).date() - day).days)

        assert intervals == list(published_intervals(reviews))


def test_the_day_turns_at_the_learners_midnight(client, set_clock, today):
    client.cookies["time_zone"] = "Asia/Tokyo"
    make_questions(1)
    set_clock(at(today, 23))
    practise(client, is_right=False)
    client.post("/exams/date/", {"exam_date": today + timedelta(days=1)})
    assert "Review your questions" not in client.get("/").text

    set_clock(at(today + timedelta(days=1), 8))
    page = client.get("/")

    assert "Your exam is today" in page.text
    assert "Review your questions" in page.text
    assert [day.answered for day in page.context["progress"].days[-2:]] == [1, 0]


def test_an_exam_that_is_marked_in_the_learners_absence_counts_their_days(client, set_clock, today):
    client.cookies["time_zone"] = "Asia/Tokyo"
    make_questions(1)
    set_clock(at(today, 23))
    practise(client)
    set_clock(at(today + timedelta(days=1), 7))
    sitting = start_exam(client)
    save(client, answers_of(sitting)[0], **choice(answers_of(sitting)[0]))

    sitting.finish(now=timezone.now())

    memory = QuestionMemory.objects.get()
    *_first, expected = published_intervals([(today, 3), (today + timedelta(days=1), 3)])
    assert (memory.due_at - memory.reviewed_at).days == expected


@pytest.mark.parametrize("days_to_exam", [0, 3, 8, 20])
def test_a_card_returns_on_the_day_that_its_button_named(learner, learner_client, days_to_exam):
    now = timezone.now()
    learner_client.post("/exams/date/", {"exam_date": timezone.localdate() + timedelta(days=days_to_exam)})
    for number in range(3):
        card = make_card(f"card{number}")
        if number:
            earlier = now - timedelta(days=8 * number)
            CardMemory.objects.record(learner, card, fsrs.Rating.Easy, reviews=0, now=earlier)
        page = learner_client.get("/practice/flashcards/").text
        promised = int(re.findall(r"in (\d+) days?<", page)[-1])
        learner_client.post(f"/practice/flashcards/{card.slug}/", {"rating": 4, "reviews": min(number, 1)})

        decks = (Deck(learner, now=now + timedelta(days=days)) for days in count())
        assert next(days for days, deck in enumerate(decks) if deck.due.filter(card=card)) == promised


def test_twenty_new_cards_are_a_days_work_unless_more_are_asked_for(learner_client, let_pass):
    client = learner_client
    for number in range(22):
        make_card(f"card{number:02}")
    for number in range(20):
        page = client.post(
            f"/practice/flashcards/card{number:02}/", {"rating": 4, "reviews": 0}, headers=HTMX
        )

    assert "Done for today" in page.text
    more = client.get("/practice/flashcards/" + re.search(r'href="(\?new=\d+)"', page.text)[1]).text
    rate = re.search(r'hx-post="(.*?)"', more)[1]
    assert "0 due · 1 new" in client.post(rate, {"rating": 4, "reviews": 0}, headers=HTMX).text
    let_pass(days=1)
    assert "0 due · 1 new" in client.get("/practice/flashcards/").text
