"""The terminal as a learner uses it: line by line, with Ctrl-C, inner shells and an editor."""

import pytest

from simulator.terminal import is_incomplete


def test_the_shell_keeps_its_state_from_line_to_line(harness):
    harness.run("x=1; alias e=echo; f() { e $x $PWD; }; cd /tmp; sleep 5 & exit 3")

    assert harness.reloaded().run("echo $?; f; jobs -p | wc -l") == (0, "3\n1 /tmp\n1\n", "")


@pytest.mark.parametrize("line", ["tail -f /dev/null | cat", "while true; do sleep 1; done", "watch date"])
def test_ctrl_c_ends_an_endless_line(harness, line):
    harness.type(f"{line}; echo never")
    harness.engine.advance(5)
    assert (harness.terminal.is_busy, harness.terminal.needs_learner) == (True, True)

    harness.terminal.interrupt()
    harness.engine.settle()
    assert (harness.terminal.is_busy, harness.terminal.exit_code) == (False, 130)
    assert "never" not in harness.output()


def test_an_inner_shell_prompts_and_survives_ctrl_c(harness):
    harness.type("enter box sh")
    assert harness.terminal.prompt == "/ # "
    harness.send("cd /tmp; for i in 1; do\n")
    assert harness.terminal.prompt == "> "
    harness.send("sleep 60; done\n")
    assert not harness.terminal.awaits_input

    harness.terminal.interrupt()
    harness.engine.settle()
    assert harness.terminal.prompt == "/tmp # "
    harness.send("echo $?; exit 4\n")
    assert (harness.output(), harness.terminal.is_busy, harness.terminal.exit_code) == ("130\n", False, 4)


def test_attaching_reaches_a_shell_that_already_runs(harness):
    pid = harness.processes.spawn("box", ["sh"], {}, stdin="tty", is_init=True)
    harness.type(f"attach {pid}")
    harness.send("hostname\n")
    assert (harness.output(), harness.terminal.prompt) == ("box\n", "/ # ")

    harness.terminal.end_input()
    harness.engine.settle()
    assert (harness.processes.exit_code(pid), harness.terminal.is_busy) == (0, False)


@pytest.mark.parametrize(("saved", "content"), [("new\n", "new\n"), (None, "old\n")])
def test_an_editor_waits_for_the_learner(harness, saved, content):
    harness.type("echo old > f; vi f; cat f")
    harness = harness.reloaded()
    assert (harness.terminal.edit.name, harness.terminal.edit.text) == ("f", "old\n")

    harness.terminal.finish_edit(saved)
    harness.engine.settle()
    assert harness.output() == content


@pytest.mark.parametrize("line", ["echo 'a", "cat <<EOF\na", "if true; then", "a |", "a \\", "echo $(a"])
def test_an_unfinished_line_asks_for_more(line):
    assert is_incomplete(line)


@pytest.mark.parametrize("line", ["", "cat <<EOF\na\nEOF", "fi", "echo \\\\", "echo # it's"])
def test_a_whole_or_wrong_line_does_not(line):
    assert not is_incomplete(line)
