"""The terminal with a learner at the keyboard: several lines at once, Ctrl-C, and the shell's history."""

import pytest

from simulator import Cluster

WATCH = "kubectl get pods --watch"
LOOP = "while sleep 1; do :; done"
RUN = "kubectl run box --rm --image=busybox:1.36"


def reloaded(cluster):
    return Cluster.load(cluster.dump())


def running(cluster):
    return [line.text for line in cluster.world.terminal.lines]


def notes(result):
    return [note.code for note in result.notes]


@pytest.fixture
def cluster():
    cluster = Cluster()
    cluster.run("kubectl run web --image=nginx:1.27; sleep 10")
    return cluster


def test_the_shell_is_the_same_one_before_during_and_after_a_watch(cluster):
    cluster.enter("mkdir -p a/b; cd a; before=1; sleep 900 &")
    cluster.enter(f"only=here {WATCH} 2>/dev/null")
    cluster = reloaded(cluster)

    cluster.enter("cd b; during=2; alias e=echo")
    assert cluster.enter("echo $before $only >&2").stderr == "1\n"
    assert "Running" in cluster.enter("kubectl label pod web seen=yes").stdout
    cluster.interrupt()

    assert running(cluster) == []
    assert cluster.enter("e $PWD $during; jobs -p | wc -l").stdout == "/home/learner/a/b 2\n1\n"


def test_edit_and_exec_work_while_a_watch_runs(cluster):
    cluster.enter(WATCH)

    cluster.enter("kubectl edit pod web")
    assert cluster.enter("echo meanwhile").stdout == "meanwhile\n"
    cluster = reloaded(cluster)
    edited = cluster.finish_edit(cluster.world.terminal.edit.text.replace("run: web", "run: edited"))
    cluster.enter("kubectl exec -it web -- sh")

    assert "pod/web edited" in edited.stdout
    assert cluster.enter("hostname").stdout == "web\n"
    cluster.enter("exit")
    assert running(cluster) == [WATCH]


@pytest.mark.parametrize(
    "line",
    [
        pytest.param("kubectl get pods -w | grep -m1 other; echo then", id="a pipeline"),
        pytest.param('x=$(kubectl get pods -w -o name | grep -m1 other); echo "then"', id="a substitution"),
        pytest.param("until kubectl get pod other; do sleep 5; done; echo then", id="a loop"),
        pytest.param("until kubectl get pod other; do sleep 5; done & wait; echo then", id="wait"),
    ],
)
def test_a_line_that_is_set_aside_goes_on_to_its_end(cluster, line):
    cluster.enter(line)
    assert "then" not in cluster.enter("true").stdout
    cluster = reloaded(cluster)

    output = cluster.enter("kubectl run other --image=nginx:1.27; sleep 30").stdout

    assert output.count("then\n") == 1
    assert running(cluster) == []


def test_ctrl_c_ends_the_newest_line_unless_another_is_named(cluster):
    for line in ("tail -f /dev/null; echo never", "watch date", WATCH):
        cluster.enter(line)

    assert "never" not in cluster.interrupt(cluster.world.terminal.lines[-1].id).stdout
    cluster.interrupt()

    assert running(cluster) == ["watch date"]


def test_too_many_lines_at_once_are_refused_and_the_others_go_on(cluster):
    results = [cluster.enter("sleep infinity") for _ in range(40)]

    assert "limit.processes" in notes(results[-1])
    cluster.interrupt()
    cluster.interrupt()
    assert cluster.enter("echo free").stdout == "free\n"


@pytest.mark.parametrize(
    "line",
    [
        f"{RUN} -it -- sh -c '{LOOP}'",
        f"{RUN} -it --restart=Never -- sh -c 'while true; do date; sleep 60; done'",
        f"{RUN} -it --restart=Never -- ping 127.0.0.1",
        "kubectl run box --rm -it --image=nginx:1.27",
    ],
)
def test_ctrl_c_reaches_a_container_with_a_tty_whose_start_took_only_seconds(line):
    cluster = Cluster()
    start = cluster.now

    cluster.enter(line)
    assert cluster.now - start < 10
    cluster.enter("true")
    cluster = reloaded(cluster)

    assert 'pod "box" deleted' in cluster.interrupt().stdout
    assert (running(cluster), cluster.store.get("Pod", "default", "box")) == ([], None)


@pytest.mark.parametrize(
    ("line", "expected_notes"),
    [
        pytest.param(f"{RUN} -i -- sh -c '{LOOP}'", [], id="no tty"),
        pytest.param(f"{RUN} -it -- tail -f /dev/null", ["limit.ctrl-c-ignored"], id="PID 1 ignores it"),
        pytest.param(f"{RUN} -it -- sh -c 'trap \"\" INT; {LOOP}'", ["limit.ctrl-c-ignored"], id="a trap"),
        pytest.param(
            "kubectl run box -it --attach=false --image=busybox:1.36 -- sh; sleep 9; kubectl attach box",
            [],
            id="only watching",
        ),
    ],
)
def test_ctrl_c_otherwise_ends_kubectl_alone(line, expected_notes):
    cluster = Cluster()
    cluster.enter(line)

    assert notes(cluster.interrupt()) == expected_notes
    assert running(cluster) == []
    assert "Running" in cluster.run("kubectl get pod box").stdout


@pytest.mark.parametrize(
    ("flags", "exit_code", "output"),
    [
        (
            "--restart=Never",
            130,
            'pod "box" deleted from default namespace\npod default/box terminated (Error)\n',
        ),
        (
            "--restart=Always",
            0,
            "Session ended, resume using 'kubectl attach box -c box -i -t' command when the pod is running\n"
            'pod "box" deleted from default namespace\n',
        ),
    ],
)
def test_ctrl_c_ends_a_loop_with_the_words_of_the_reference_cluster(flags, exit_code, output):
    cluster = Cluster()
    cluster.enter(f"{RUN} -it {flags} -- sh -c '{LOOP}'")

    result = cluster.interrupt()

    assert (result.exit_code, result.stdout + result.stderr) == (exit_code, output)


@pytest.mark.parametrize(
    ("line", "exit_code"),
    [(f"{RUN} -i -- sh -c '{LOOP}'", 1), (f"{RUN} -i -- sh -c '{LOOP}' | cat", 130), (WATCH, 130)],
)
def test_kubectl_that_has_taken_the_keyboard_exits_1_on_ctrl_c(line, exit_code):
    cluster = Cluster()
    cluster.enter(line)

    assert reloaded(cluster).interrupt().exit_code == exit_code


def test_the_learner_stays_attached_to_a_container_that_sleeps_for_long():
    cluster = Cluster()
    start, line = cluster.now, f"{RUN} -it --restart=Never -- sleep 3600"

    cluster.enter(line)

    assert (running(cluster), cluster.now - start < 10) == ([line], True)
    assert 'pod "box" deleted' in cluster.advance(3700).stdout
    assert 'pod "box" deleted' in cluster.run(line).stdout


def test_a_long_sleep_that_is_typed_into_a_container_is_skipped():
    cluster = Cluster()
    cluster.enter(f"{RUN} -it -- sh")

    assert "woke" in cluster.enter("sleep 3600; echo woke").stdout


def test_a_line_that_polls_for_minutes_is_followed_to_its_end(cluster):
    cluster.run("kubectl create job slow --image=busybox:1.36 -- sleep 400")

    result = cluster.enter("until kubectl get job slow | grep -q Complete; do sleep 10; done; echo done")

    assert result.stdout == "done\n"


def test_a_line_that_is_run_gets_no_output_of_one_that_was_left_running(cluster):
    cluster.enter(WATCH)
    cluster.enter("true")

    assert cluster.run("kubectl run other --image=nginx:1.27").stdout == "pod/other created\n"


def test_a_shell_in_a_container_gets_the_keyboard_back_after_its_loop():
    cluster = Cluster()
    cluster.enter(f"{RUN} -it -- sh")
    cluster.enter("while true; do date; sleep 1; done")

    assert "workstation" in cluster.enter("hostname").stdout
    cluster.interrupt()
    assert cluster.enter("hostname").stdout == "box\n"


@pytest.mark.parametrize(
    ("line", "seconds"),
    [
        ("while true; do date; sleep 5; done", 0),
        ("kubectl exec web -- sh -c 'while :; do date; sleep 300; done'", 0),
        ("until kubectl get pod absent; do sleep 10; done", 1800),
        ("timeout 400 sh -c 'while true; do date; sleep 50; done'", 400),
        ("sleep 3600", 3600),
    ],
)
def test_the_clock_skips_only_towards_an_end(cluster, line, seconds):
    start = cluster.now

    cluster.enter(line)

    assert cluster.now - start == pytest.approx(seconds)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("!!", "one two"),
        ("!! | wc -w", "2"),
        ("echo !$", "two"),
        ("!1", "first"),
        ("!-2", "first"),
        ("!ec", "one two"),
        ("echo '!!' \\!! hi! # !9", "!! !! hi!"),
        ('echo "it\'s !$"', "it's two"),
        ("cat <<EOF\n!!\nEOF", "!!"),
        ("echo [!1]$!; ! false", "[!1]"),
        ("echo !9", "bash: !9: event not found"),
        ("history | head -1", "1  echo first"),
        ("history 1", "3  history 1"),
        ("history -c; history", ""),
    ],
)
def test_history_is_listed_and_expanded_as_in_bash(line, expected):
    cluster = Cluster()
    cluster.enter("echo first")
    cluster.enter("echo one two")

    result = cluster.enter(line)

    assert (result.stdout or result.stderr).strip() == expected


def test_k_is_kubectl_and_help_names_it(cluster):
    assert cluster.run("k get pods -o name").stdout == "pod/web\n"
    assert {"kubectl", "curl", "history", "grep"} <= set(cluster.run("help").stdout.split())
