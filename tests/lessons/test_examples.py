import re
from html import unescape

import pytest

from content.catalogue import Catalogue
from lessons.models import Lesson
from lessons.pages import compose, runs_of
from simulator import Cluster
from simulator.terminal import split_commands
from tests.lessons.factories import make_lesson

CHAIN = """
first:
  files: {note.txt: one}
  setup: echo hidden > secret.txt
  run: cat note.txt
second:
  files: {note.txt: two}
  run: cat note.txt secret.txt
alone:
  fresh: true
  run: cat note.txt
  fails: No such file
"""
BODY = "::example first\n::predict second What now?\n::example alone"


def outputs(response):
    return [unescape(text) for text in re.findall(r"<samp>(.*?)</samp>", response.text, re.DOTALL)]


@pytest.fixture
def lesson(db):
    return make_lesson(examples=CHAIN, body_en=BODY, body_ja=BODY)


@pytest.fixture
def clusters(monkeypatch):
    """Every cluster that is started."""
    runs_of.cache_clear()
    started = []
    start = Cluster.__init__
    monkeypatch.setattr(Cluster, "__init__", lambda self: started.append(self) or start(self))
    return started


@pytest.mark.parametrize(
    ("declaration", "expected"),
    [
        pytest.param("run: echo 'a   b', shows: a b, lacks: c", [], id="spaces match loosely"),
        pytest.param("run: echo a, shows: [a, b]", ["The output does not show “b”."], id="missing output"),
        pytest.param(
            "run: echo a, lacks: a", ["The output shows “a”, and should not."], id="unwanted output"
        ),
        pytest.param("run: echo no; false", ["“echo no; false” failed: no"], id="an undeclared failure"),
        pytest.param("run: echo no; false, fails: no", [], id="a declared failure"),
        pytest.param("run: echo x; false, fails: no", ["“echo x; false” failed: x"], id="another failure"),
        pytest.param("run: echo no, fails: no", ["No command failed with “no”."], id="no failure"),
        pytest.param("setup: echo x; false, run: true", ["“echo x; false” failed: x"], id="a failed set-up"),
    ],
)
def test_an_example_must_do_what_it_declares(declaration, expected):
    lesson = Lesson(examples=f"demo: {{{declaration}}}", body_en="::example demo")

    assert [problem.message for problem in compose(lesson, Catalogue()).problems] == expected


@pytest.mark.parametrize(
    ("examples", "line", "message"),
    [
        pytest.param("a:\n  run: ls\n  show: x", 3, "Unknown key “show”", id="a misspelt key"),
        pytest.param("a:\n  shows: x", 1, "“run” is missing", id="no commands"),
        pytest.param("a: {run: ls}\na: {run: ls}", 2, "appears twice", id="a repeated name"),
        pytest.param("a:\n  run: ls\n  files:\n    ../x: y", 4, "not a plain file name", id="a path"),
        pytest.param("a:\n  run: echo a: b", 2, "Invalid YAML", id="bad YAML"),
        pytest.param("[" * 5000, 1, "Invalid YAML", id="deep nesting"),
    ],
)
def test_a_malformed_example_is_reported_at_its_line(examples, line, message):
    problem = compose(Lesson(examples=examples), Catalogue()).problems[0]

    assert (problem.field, problem.line) == ("examples", line)
    assert message in problem.message


def test_examples_are_shown_in_the_order_that_they_ran():
    lesson = Lesson(examples="a: {run: pwd}\nb: {run: pwd}", body_en="::example b\n::example a")

    (problem,) = compose(lesson, Catalogue()).problems

    assert problem.message == "Show each example once, in this order: a, b."


@pytest.mark.parametrize(
    "command",
    [
        pytest.param("echo a \\\n  b", id="a backslash"),
        pytest.param("echo 'a\nb'", id="a quote"),
        pytest.param("echo a |\n  cat", id="a pipe"),
        pytest.param("cat <<'EOF'\nit's\n\nEOF", id="a heredoc"),
        pytest.param("for x in a b; do\n  echo $x\ndone", id="a loop"),
        pytest.param("echo a # it's a comment", id="a comment"),
    ],
)
def test_a_command_keeps_the_lines_that_continue_it(command):
    assert list(split_commands(f"pwd\n\n{command}\nls")) == ["pwd", command, "ls"]


def test_examples_share_a_cluster_and_hide_their_set_up(client, lesson):
    response = client.get("/lessons/pods/")

    assert outputs(response) == ["one\n", "two\nhidden\n"]
    assert re.search(r'<samp class="stderr">cat: .*No such file', response.text)
    assert "$ </span>echo hidden" not in response.text


def test_examples_run_once_for_every_view_in_both_languages(client, lesson, clusters):
    for language in ["en", "ja", "en"]:
        client.get("/lessons/pods/", headers={"Accept-Language": language})

    assert len(clusters) == 2


def test_the_sandbox_is_sent_all_that_led_up_to_an_example(client, lesson):
    form = re.findall(r'action="/sandbox/open/">(.*?)</form>', client.get("/lessons/pods/").text, re.DOTALL)[
        1
    ]
    *_tokens, name, text, _title, commands = map(unescape, re.findall(r'value="([^"]*)"', form))

    cluster = Cluster(files={name: text})
    assert [cluster.run(command).stdout for command in split_commands(commands)][-1] == "two\nhidden\n"


def test_an_edited_example_runs_where_the_lesson_had_got_to(client, lesson, django_user_model):
    edit = {"file0": "  <mine>\r\n", "commands": "cat note.txt secret.txt\r\ncat <<EOF\r\nhi\r\nEOF\r\n"}

    response = client.post("/lessons/pods/examples/second/", edit)

    assert outputs(response) == ["  <mine>\nhidden\n", "hi\n"]
    assert "<mine>" not in response.text
    assert not django_user_model.objects.exists()


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        pytest.param({"file0": "x" * 20_001}, "at most 20000 characters", id="a long file"),
        pytest.param({"commands": "pwd\n" * 51}, "at most 50 lines", id="many commands"),
    ],
)
def test_an_oversized_edit_is_refused_unrun_and_kept(client, lesson, clusters, edit, message):
    response = client.post("/lessons/pods/examples/first/", {"file0": "mine", "commands": "pwd"} | edit)

    assert message in response.text
    assert next(iter(edit.values())) in response.text
    assert clusters == []


@pytest.mark.parametrize(
    ("address", "shown"),
    [("first/", ["one\n"]), ("second/", []), ("second/?reset", ["two\nhidden\n"])],
    ids=["opening the editor", "opening it on a prediction", "Reset"],
)
def test_the_editor_keeps_the_examples_own_output(client, lesson, address, shown):
    assert outputs(client.get(f"/lessons/pods/examples/{address}")) == shown


def test_an_unknown_example_is_not_found(client, lesson):
    assert client.get("/lessons/pods/examples/other/").status_code == 404
