"""The terminal as a learner uses it: line by line, with Ctrl-C, inner shells and an editor."""

import pytest

from simulator.terminal import is_incomplete


def test_the_shell_keeps_its_state_from_line_to_line(bench):
    bench.run("x=1; alias e=echo; f() { e $x $PWD; }; cd /tmp; sleep 5 & exit 3")

    assert bench.reloaded().run("echo $?; f; jobs -p | wc -l") == (0, "3\n1 /tmp\n1\n", "")


@pytest.mark.parametrize("line", ["tail -f /dev/null | cat", "while true; do sleep 1; done", "watch date"])
def test_ctrl_c_ends_an_endless_line(bench, line):
    bench.type(f"{line}; echo never")
    bench.engine.advance(5)
    assert (bench.terminal.is_busy, bench.terminal.needs_learner) == (True, True)

    bench.terminal.interrupt()
    bench.engine.settle()
    assert (bench.terminal.is_busy, bench.terminal.exit_code) == (False, 130)
    assert "never" not in bench.output()


def test_an_inner_shell_prompts_and_survives_ctrl_c(bench):
    bench.type("enter box sh")
    assert bench.terminal.prompt == "/ # "
    bench.send("cd /tmp; for i in 1; do\n")
    assert bench.terminal.prompt == "> "
    bench.send("sleep 60; done\n")
    assert not bench.terminal.awaits_input

    bench.terminal.interrupt()
    bench.engine.settle()
    assert bench.terminal.prompt == "/tmp # "
    bench.send("echo $?; exit 4\n")
    assert (bench.output(), bench.terminal.is_busy, bench.terminal.exit_code) == ("130\n", False, 4)


def test_attaching_reaches_a_shell_that_already_runs(bench):
    pid = bench.processes.spawn("box", ["sh"], {}, stdin="tty", is_init=True)
    bench.type(f"attach {pid}")
    bench.send("hostname\n")
    assert (bench.output(), bench.terminal.prompt) == ("box\n", "/ # ")

    bench.terminal.end_input()
    bench.engine.settle()
    assert (bench.processes.exit_code(pid), bench.terminal.is_busy) == (0, False)


@pytest.mark.parametrize(("saved", "content"), [("new\n", "new\n"), (None, "old\n")])
def test_an_editor_waits_for_the_learner(bench, saved, content):
    bench.type("echo old > f; vi f; cat f")
    bench = bench.reloaded()
    assert (bench.terminal.edit.name, bench.terminal.edit.text) == ("f", "old\n")

    bench.terminal.finish_edit(saved)
    bench.engine.settle()
    assert bench.output() == content


@pytest.mark.parametrize("line", ["echo 'a", "cat <<EOF\na", "if true; then", "a |", "a \\", "echo $(a"])
def test_an_unfinished_line_asks_for_more(line):
    assert is_incomplete(line)


@pytest.mark.parametrize("line", ["", "cat <<EOF\na\nEOF", "fi", "echo \\\\", "echo # it's"])
def test_a_whole_or_wrong_line_does_not(line):
    assert not is_incomplete(line)
