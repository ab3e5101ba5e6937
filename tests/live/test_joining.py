"""Joining with a PIN and a nickname."""

import pytest
from django.test import Client

from accounts.models import User
from live import joining
from tests.live.conftest import Phone


def join(client, game, nickname="Mio", **fields):
    return client.post("/join/", {"pin": game.pin, "nickname": nickname} | fields)


def test_a_visitor_needs_no_account(game):
    assert "You’re in" in Phone(game, "Mio").screen()
    assert game.players.get().user.is_guest


@pytest.mark.parametrize("typed", ["123 456", "１２３４５６", " 123-456 "])
def test_a_pin_is_taken_as_people_type_it(client, game, typed):
    game.pin = "123456"
    game.save()

    assert join(client, game, pin=typed).url == f"/join/{game.pk}/"


@pytest.mark.parametrize(
    ("nickname", "message"),
    [
        pytest.param("MIO", "has that nickname", id="another case"),
        pytest.param("Ｍｉ ｏ", "has that nickname", id="wide and spaced"),
        pytest.param("M\u200bi\u200do\u202e", "has that nickname", id="with invisible characters"),
        pytest.param("\u200b\u200d", "that can be seen", id="only invisible"),
        pytest.param("x" * 25, "at most 24", id="too long"),
    ],
)
def test_a_refused_nickname_is_explained_and_leaves_no_guest(client, game, nickname, message):
    Phone(game, "Mio")

    assert message in join(client, game, nickname).text
    assert User.objects.filter(is_guest=True).count() == 1


def test_a_nickname_stays_text_on_every_page(host, game):
    phone = Phone(game, "<b>=1+1</b>")
    pages = [host.page(), host.page("players/"), phone.client.get(phone.url), phone.client.get("/join/")]
    pages += [host.advance(3), host.page("results/")]

    for page in pages:
        assert "&lt;b&gt;=1+1&lt;/b&gt;" in page.text
        assert "<b>" not in page.text


def test_a_join_whose_reply_was_lost_can_be_sent_again(client, game):
    secret = client.get("/join/").cookies["csrftoken"].value
    join(client, game)
    again = Client()
    again.cookies["csrftoken"] = secret

    assert again.get(join(again, game).url).context["player"] == game.players.get()


def test_a_locked_room_lets_back_only_those_who_were_in_it(client, host, game):
    phone = Phone(game, "Mio")
    host.do("lock")

    assert "This room is locked" in join(client, game, "Ren").text
    assert join(phone.client, game, "Another name").url == phone.url
    host.do("unlock")
    assert join(client, game, "Ren").status_code == 302


def test_a_full_game_refuses_more(client, game, monkeypatch):
    monkeypatch.setattr(joining, "MAX_PLAYERS", 1)
    Phone(game, "Ren")

    assert "This game is full" in join(client, game).text


def test_a_finished_game_has_no_pin(client, host, game):
    host.do("finish")

    assert "No game has this PIN" in join(client, game).text


def test_guessing_is_slowed_while_the_room_behind_the_same_address_still_joins(
    client, host, game, monkeypatch
):
    monkeypatch.setattr("accounts.limits.guesses.WRONG_CODES.capacity", 3)
    monkeypatch.setattr("accounts.limits.guesses.WRONG_CODES.tokens_per_second", 1 / 60)
    host.page()
    statuses = [join(client, game, pin=f"{guess:06}").status_code for guess in range(4)]

    assert statuses == [200, 200, 200, 429]
    assert join(Client(), game).status_code == 302


def test_a_guest_who_signs_in_keeps_their_place(host, game, learner):
    phone = Phone(game, "Mio")
    host.advance()
    phone.client.post("/account/sign-in/", {"username": "aiko", "password": "a pod is not a pet"})

    assert phone.choose("kubelet").status_code == 200
    assert learner.answers.given().count() == 1
    assert game.players.get().user == learner


def test_someone_with_no_place_is_sent_to_join(client, game):
    assert client.get(f"/join/{game.pk}/").url == "/join/"
