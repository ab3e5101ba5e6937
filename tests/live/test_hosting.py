"""Starting a game, and running it from the projector."""

import pytest

from live.models import Game
from quizzes.drills import FAMILIES
from quizzes.models import Answer, Attempt, Quiz
from tests.live.conftest import Host, Phone
from tests.quizzes.factories import make_question

HOUR = 3600
MANIFEST = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: 'a<b'\n"


@pytest.mark.parametrize("source", ["lesson:pods", "competency:scheduling"])
def test_a_draw_leaves_out_what_learners_must_not_see(host, lesson, source):
    make_question(lesson, slug="open")
    make_question(lesson, slug="exam", is_exam_only=True)
    make_question(lesson, slug="draft", is_draft=True)
    make_question(lesson, slug="private", visibility="private")

    assert [turn.revision.question.slug for turn in host.open(source).turns.all()] == ["open"]


def test_an_empty_quiz_and_someone_elses_are_refused(host, learner):
    Quiz.objects.create(slug="empty", title_en="Empty", owner=host.user)
    Quiz.objects.create(slug="theirs", title_en="Theirs", owner=learner)

    for slug, message in [("empty", "no questions yet"), ("theirs", "Select a valid choice")]:
        assert (
            message in host.client.post("/live/", {"source": f"quiz:{slug}", "count": 5, "seconds": 30}).text
        )
    assert not Game.objects.exists()


@pytest.mark.parametrize(
    ("choices", "steps"),
    [
        pytest.param({}, "question-1 reveal-1 leaderboard-1 question-2 reveal-2 over-2", id="leaderboard"),
        pytest.param({"has_leaderboard": ""}, "question-1 reveal-1 question-2 reveal-2 over-2", id="none"),
    ],
)
def test_the_host_sets_the_pace(host, game, choices, steps):
    game = host.open("lesson:pods", **choices)

    assert [host.advance() and game.step for _step in steps.split()] == steps.split()


def test_a_repeated_click_moves_on_only_once(host, game):
    host.do("advance", step="lobby-0")
    host.do("advance", step="lobby-0")

    assert game.step == "question-1"


def test_with_the_leaderboard_off_nobody_sees_a_rank(host, game):
    phone = Phone(game, "Mio")
    host.advance(2)
    assert "Rank" in phone.screen()
    host.do("hide-leaderboard")

    assert "Rank" not in phone.screen()
    assert "Mio" not in host.do("finish").text


def test_the_projector_counts_answers_and_follows_the_hosts_other_tab(host, game):
    phones = [Phone(game, "Mio"), Phone(game, "Ren")]
    lobby = f"pulse/?version={game.version}&counted=2-0"
    assert host.page(lobby).status_code == 204
    host.advance()
    phones[0].choose("etcd")

    assert f'hx-get="{host.url}"' in host.page(lobby).text
    assert "<strong>1</strong> of 2 answered" in host.page(f"pulse/?version={game.version}").text


def test_a_removed_player_is_out_until_let_back_in(host, game):
    phone = Phone(game, "Rude")
    host.remove("Rude")

    assert "Rude" not in host.page().text
    host.advance()
    phone.client.post("/join/", {"pin": game.pin, "nickname": "Polite"})
    assert "has removed you" in phone.refresh()["html"]
    assert phone.choose("kubelet").status_code == 409
    host.remove("Rude", undo="1")
    assert phone.choose("kubelet").status_code == 200


def test_ending_in_mid_question_marks_the_answers_given(host, game):
    phone = Phone(game, "Mio")
    host.advance()
    phone.choose("kubelet")
    host.do("finish")

    assert Answer.objects.get().score == 1
    assert not Attempt.objects.open().exists()
    assert "1 / 1" in phone.screen()


@pytest.mark.parametrize(
    ("fields", "files"),
    [
        pytest.param({"code": MANIFEST}, [MANIFEST], id="as the question's code"),
        pytest.param({"prompt_en": f"Why?\n\n```yaml\n{MANIFEST}```"}, [MANIFEST], id="in the prompt"),
        pytest.param({"code": "replicas: 3"}, [], id="a fragment cannot run"),
    ],
)
def test_a_manifest_can_be_run_once_it_is_revealed(host, lesson, fields, files):
    host.ask(make_question(lesson, **fields))

    assert "Open in sandbox" not in host.advance().text
    reveal = host.advance()
    assert [text for _name, text in (reveal.context["script"] or {"files": []})["files"]] == files
    assert ("Open in sandbox" in reveal.text) == bool(files)


def test_everyone_gets_the_same_drill_and_answers_it_once(host):
    quiz = Quiz.objects.create(slug="drill", title_en="Drill", owner=host.user)
    quiz.drills.create(family=min(FAMILIES))
    game = host.open("quiz:drill")
    phones = [Phone(game, "Mio"), Phone(game, "Ren")]
    host.advance()

    assert phones[0].screen() == phones[1].screen()
    phones[0].send(choice=1)
    phones[0].send(choice=2)
    host.remove("Mio", undo="1")
    assert (Answer.objects.count(), Answer.objects.given().count()) == (2, 1)
    assert "Open in sandbox" in host.advance().text


def test_a_game_is_its_hosts_alone(host, game, django_user_model):
    player = Phone(game, "Mio")
    other = Host(django_user_model.objects.create_user("other"))
    reads = [host.url + page for page in ["", "pulse/", "players/", "results/", "questions/1/"]]
    writes = [host.url + page for page in ["control/", "delete/", f"players/{game.players.get().pk}/remove/"]]
    writes += [f"{host.url}questions/1/", f"{host.url}questions/1/reopen/"]

    for client, status in [(other.client, 404), (player.client, 302)]:
        replies = [*map(client.get, reads), *(client.post(url, {"action": "finish"}) for url in writes)]
        assert {reply.status_code for reply in replies} == {status}
    assert Game.objects.running().get().players.present().exists()


def test_a_game_left_for_a_day_gives_up_its_pin_and_keeps_its_answers(client, host, game, learner, wait):
    phone = Phone(game, "Mio")
    wait(23 * HOUR)
    host.advance()
    phone.choose("kubelet")
    wait(23 * HOUR)
    assert client.post("/join/", {"pin": game.pin, "nickname": "Ren"}).status_code == 302

    wait(HOUR)

    assert "No game has this PIN" in client.post("/join/", {"pin": game.pin, "nickname": "Ren"}).text
    assert "Go back in" not in phone.client.get("/join/").text
    Host(learner).client.get("/live/")
    assert not Game.objects.running().exists()
    assert phone.poll().json()["isOver"]
    assert Answer.objects.given().get().score == 1


def test_a_host_who_comes_back_to_an_abandoned_game_finds_it_over(host, game, wait):
    wait(25 * HOUR)

    assert "That’s the game" in host.page().text
