"""No input raises, runs away or leaves the terminal broken, and saving changes nothing."""

from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from simulator.shell.usage import FOREGROUND_STEPS
from tests.simulator.shell.harness import Harness
from tests.simulator.shell.test_language import SCRIPTS
from tests.simulator.shell.test_programs import LINES


@pytest.mark.parametrize(
    ("line", "note"),
    [
        pytest.param("until false; do :; done", "limit.endless-loop", id="loop"),
        pytest.param("yes", "limit.endless-loop", id="output"),
        pytest.param("seq 1000000000 | cat", "limit.endless-loop", id="seq"),
        pytest.param("x=a; while :; do x=$x$x; done", "limit.text-size", id="doubling"),
        pytest.param("f() { f; }; f", "limit.script-nesting", id="recursion"),
        pytest.param(":(){ :|:& };:", "limit.processes", id="fork bomb"),
        pytest.param("echo " + "$(" * 500 + ")" * 500, "limit.script-nesting", id="nesting"),
        pytest.param("echo {1..1000000000}", "limit.arguments", id="braces"),
        pytest.param("echo a;" * 100_000, "limit.script-size", id="long script"),
        pytest.param("awk 'BEGIN {while (1) n++}'", "limit.program-work", id="awk"),
        pytest.param(
            "printf %99s | jq -R 'reduce split(\"\")[] as $x (1; [., .]) | [..]'",
            "limit.program-work",
            id="jq",
        ),
        pytest.param("printf %99999s | grep -oE '( *)*b| '", "limit.program-work", id="slow pattern"),
        pytest.param("enter box sh -c 'printf %99999s $(seq 20) > f'", "limit.volume-size", id="disk"),
    ],
)
def test_a_runaway_line_ends_with_a_note_and_time_goes_on(harness, line, note):
    harness.run(line)
    assert note in harness.notes

    result = harness.run("sleep 60; echo fine")
    assert (result.exit_code, result.stdout) == (0, "fine\n")


def test_a_loop_with_no_way_out_is_stopped_early(harness):
    harness.run("while true; do echo a; done")

    assert harness.notes == ["limit.endless-loop"]
    assert harness.engine.steps < FOREGROUND_STEPS // 4


@pytest.mark.parametrize(
    "line",
    [
        pytest.param("while true; do work; ((++i > 9)) && break; done", id="break"),
        pytest.param("f() { while true; do work; ((++i > 9)) && return; done; }; f", id="return"),
        pytest.param("while true && ((++i < 10)); do work; done", id="a second condition"),
        pytest.param("(set -e; while true; do work; ((++i < 10)); done)", id="errexit"),
        pytest.param("while true; do work; echo; done | head > /dev/null", id="a reader that leaves"),
    ],
)
def test_a_loop_with_a_way_out_gets_the_whole_budget(line):
    harness = Harness(work=lambda call: call.engine.spend(FOREGROUND_STEPS // 20) or 0)

    assert harness.run(f"{line}; echo done").stdout == "done\n"
    assert harness.notes == []


def test_starting_a_shell_costs_what_reading_its_script_does(harness):
    harness.run("sh -c 'exit; " + "echo a; " * 500 + "'")

    assert harness.engine.steps > 1000


EXAMPLES = [script for script, _ in SCRIPTS.values()] + list(LINES)
NOISE = [*"'\"`\\$(){}[]<>|&;*?#~!=-/%:,0\n\0 é²", "$((", "${", "<<", " -", "done", "99999999999999999999"]


@st.composite
def damaged_lines(draw):
    line = draw(st.sampled_from(EXAMPLES))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(line)))
        end = start + draw(st.integers(0, 3))
        line = line[:start] + draw(st.sampled_from(NOISE) | st.text(max_size=2)) + line[end:]
    return line


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(damaged_lines())
def test_no_input_raises(line):
    harness = Harness()
    harness.run("seq 3 > pods; echo '{\"items\": [{}]}' > items")

    # Damage often makes a loop endless, and its later rounds show nothing new.
    with patch("simulator.shell.processes.FOREGROUND_STEPS", 2000):
        assert 0 <= harness.run(line).exit_code <= 255
    assert not harness.reloaded().terminal.is_busy


@pytest.mark.parametrize("script", [script for script, _ in SCRIPTS.values()], ids=SCRIPTS)
def test_dump_and_load_between_any_two_tasks_changes_nothing(script):
    harness = Harness()
    harness.terminal.start(script, tty=False)
    while harness.terminal.is_busy:
        harness = harness.reloaded()
        if task := harness.engine.agenda.take():
            harness.engine.workers[task[0]](task[1])
        else:
            harness.engine.now = harness.engine.agenda.next_time()
            harness.engine.agenda.release_timers(harness.engine.now)

    assert harness.output() == Harness().run(script).stdout
