"""Processes live, take signals and end as they do in a container."""

import pytest

from simulator.shell import SIGKILL, SIGTERM, CannotRun


def test_a_missing_executable_is_known_before_starting(harness):
    with pytest.raises(CannotRun) as caught:
        harness.processes.spawn("box", ["bash"], {})

    assert caught.value.code == 127


def test_the_log_keeps_the_time_of_each_line(harness):
    start = harness.engine.now
    pid = harness.spawn("echo -n a; sleep 5; echo b; (echo c > /proc/1/fd/1) > /dev/null; exit 3")
    harness.engine.advance(10)

    assert harness.processes.log(pid).lines() == [(start, "ab\n"), (start + 5, "c\n")]
    assert harness.processes.exit_code(pid) == 3


def test_pid_1_ignores_sigterm_without_a_handler(harness):
    pid = harness.spawn("echo up; sleep 3600")
    harness.processes.signal(pid, SIGTERM)
    harness.engine.advance(30)
    assert "    1 root      0:00 sleep 3600\n" in harness.run("enter box ps").stdout

    harness.processes.signal(pid, SIGKILL)
    assert harness.processes.exit_code(pid) == 137


@pytest.mark.parametrize(
    ("loop", "seconds"),
    [
        pytest.param("while true; do sleep 7; done", 1001, id="after the sleep at hand"),
        pytest.param("sleep 3600 & wait", 1000, id="at once in wait"),
        pytest.param("while true; do :; done", 1000, id="at once when busy"),
    ],
)
def test_a_trap_runs_when_the_command_at_hand_allows(harness, loop, seconds):
    start = harness.engine.now
    pid = harness.spawn(f"trap 'echo bye; exit 0' TERM; {loop}")
    harness.engine.advance(1000)
    harness.processes.signal(pid, SIGTERM)
    harness.engine.advance(30)

    assert harness.processes.log(pid).lines() == [(start + seconds, "bye\n")]
    assert harness.processes.on_host("box") == []


def test_an_idle_loop_costs_nothing_and_keeps_its_phase(harness):
    start = harness.engine.now
    pid = harness.spawn("until test -f /shared/go; do sleep 7; done; echo go")
    harness.engine.advance(1000)
    assert harness.engine.steps < 100

    harness.run("enter other touch /shared/go")
    harness.engine.advance(10)
    assert harness.processes.log(pid).lines() == [(start + 1001, "go\n")]


def test_tail_follows_a_file_that_another_container_writes(harness):
    reader = harness.spawn("touch /shared/log; tail -f /config/log | grep 2", "reader")
    harness.spawn("for i in 1 2 3; do echo line $i >> /shared/log; sleep 1; done", "writer")
    harness.engine.advance(5)

    assert harness.processes.log(reader).text == "line 2\n"


@pytest.mark.parametrize(
    "script",
    [
        "while :; do :; done",
        "yes > /dev/null",
        "dd if=/dev/zero of=/dev/null",
        "while sleep 0.01; do date; done",
    ],
)
def test_busy_containers_burn_cpu_and_let_time_pass(harness, script):
    start = harness.engine.now
    for number in range(10):
        harness.spawn(script, f"box-{number}")
    harness.engine.advance(3600)

    assert harness.engine.now == start + 3600
    assert harness.processes.busy_jobs("box-9") == 1


def test_a_long_loop_that_has_an_end_reaches_it(harness):
    pid = harness.spawn("i=0; while [ $i -lt 4000 ]; do i=$((i + 1)); done")
    harness.engine.advance(1)

    assert harness.processes.exit_code(pid) == 0


def test_a_log_keeps_only_its_latest_lines(harness):
    log = harness.processes.log(harness.spawn("seq 20000"))

    assert log.text.endswith("19999\n20000\n")
    assert len(log.text) <= log.limit


def test_nothing_is_left_of_a_forgotten_process(harness):
    harness.processes.forget(harness.spawn("sleep 9 | cat & x=$(sleep 5) < /etc/motd", stdin="open"))

    state = harness.processes.dump()
    assert (state.processes, state.pipes, state.logs) == ({}, {}, {})
