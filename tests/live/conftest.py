"""A host and phones that use the site as their browsers do."""

import re
from datetime import timedelta

import pytest
from django.db.models import F
from django.test import Client
from django.utils import timezone

from accounts.instructors import appoint
from live import snapshots
from live.hosting import SHORTEST_QUESTION
from live.models import Game
from quizzes.models import Quiz
from tests.lessons.factories import make_lesson
from tests.quizzes.factories import make_question


class Host:
    def __init__(self, user):
        appoint(user)
        self.user, self.client = user, Client()
        self.client.force_login(user)

    def open(self, source, **choices):
        form = {"source": source, "count": 10, "seconds": 30, "has_leaderboard": "on"} | choices
        response = self.client.post("/live/", form)
        assert response.status_code == 302, response.context["form"].errors
        self.game = Game.objects.get(pk=response.url.split("/")[2])
        self.url = response.url
        return self.game

    def ask(self, *questions, **choices):
        quiz = Quiz.objects.create(slug=f"quiz-{Quiz.objects.count()}", title_en="Warm-up", owner=self.user)
        for order, question in enumerate(questions):
            quiz.fixed.create(question=question, order=order)
        return self.open(f"quiz:{quiz.slug}", **choices)

    def do(self, action, **fields):
        form = {"action": action, "step": self.game.step} | fields
        response = self.client.post(f"{self.url}control/", form, headers={"HX-Request": "true"})
        self.game.refresh_from_db()
        return response

    def advance(self, times=1):
        """With a pause before each press."""
        for _time in range(times):
            Game.objects.filter(pk=self.game.pk).update(opened_at=F("opened_at") - SHORTEST_QUESTION)
            response = self.do("advance")
        return response

    def reopen(self, number):
        self.client.post(f"{self.url}questions/{number}/reopen/")
        self.game.refresh_from_db()

    def remove(self, nickname, **fields):
        player = self.game.players.get(nickname=nickname)
        return self.client.post(f"{self.url}players/{player.pk}/remove/", fields)

    def page(self, name=""):
        return self.client.get(self.url + name)


class Phone:
    def __init__(self, game, nickname, user=None):
        self.game, self.client = game, Client()
        if user:
            self.client.force_login(user)
        self.url = self.client.post("/join/", {"pin": game.pin, "nickname": nickname}).url
        self.ticket = re.search(r'data-ticket="(.*?)"', self.client.get(self.url).text)[1]

    def poll(self, seen=0, **headers):
        return Client().get("/join/poll/", headers={"X-Ticket": self.ticket, "X-Seen": str(seen)} | headers)

    def screen(self):
        return self.poll().json()["html"]

    def refresh(self):
        return self.client.get(self.url).context["state"]

    def send(self, **form):
        form = {"number": self.game.number} | form
        return Client().post("/join/answer/", form, headers={"X-Ticket": self.ticket})

    def choose(self, text, **form):
        return self.send(choice=place_of(self.game, text), **form)


def place_of(game, text):
    turn = game.current_turn()
    options = [turn.revision.html["options"][index] for index in turn.option_order]
    return [option.get("match", option["text"]) for option in options].index(text) + 1


@pytest.fixture(autouse=True)
def always_checked(monkeypatch):
    monkeypatch.setattr(snapshots, "FRESH_SECONDS", 0)


@pytest.fixture
def wait(monkeypatch):
    """Stops the server's clock, and moves it on by seconds."""
    moments = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: moments[-1])
    return lambda seconds: moments.append(moments[-1] + timedelta(seconds=seconds))


@pytest.fixture
def host(django_user_model):
    return Host(django_user_model.objects.create_user("sensei"))


@pytest.fixture
def lesson(db):
    return make_lesson()


@pytest.fixture
def game(host, lesson):
    """Two questions, to each of which the answer is kubelet."""
    return host.ask(make_question(lesson, slug="first"), make_question(lesson, slug="second"))
