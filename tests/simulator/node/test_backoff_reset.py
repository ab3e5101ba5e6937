import pytest

from simulator import Cluster


@pytest.mark.parametrize(("seconds", "is_backing_off"), [(599, True), (600, False)])
def test_a_run_of_ten_minutes_resets_the_back_off(seconds, is_backing_off):
    cluster = Cluster()
    cluster.run(f"kubectl run nap --image=busybox:1.36 -- sleep {seconds}")

    cluster.advance(3000)

    assert ("BackOff" in cluster.run("kubectl events").stdout) is is_backing_off
