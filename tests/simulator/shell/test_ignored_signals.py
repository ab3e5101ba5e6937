"""The cases that need a clock or a keyboard. The others are in the recording `traps-and-sigterm`."""

import pytest

from simulator import Cluster


def seconds_taken(cluster, line):
    start = cluster.now
    cluster.run(line)
    return cluster.now - start


def test_a_pod_that_ignores_sigterm_uses_its_whole_grace_period():
    cluster = Cluster()
    cluster.run("""kubectl run deaf --image=busybox -- sh -c "trap '' TERM; sleep 3600 & wait"; sleep 10""")

    assert seconds_taken(cluster, "kubectl delete pod deaf --grace-period=20") == pytest.approx(20, abs=2)


def test_timeout_works_in_a_shell_that_ignores_its_signal():
    assert seconds_taken(Cluster(), "trap '' TERM; timeout 1 sleep 4") == 1


def test_no_trap_locks_the_learner_out_of_the_terminal():
    cluster = Cluster()
    cluster.enter("trap '' INT; while true; do sleep infinity; done")

    cluster.interrupt()

    assert cluster.enter("echo back").stdout == "back\n"
