"""What a step can demand, and that the moment of a check does not matter."""

import pytest
import yaml

from labs.grading import Grader, TooMuchWork
from labs.plan import parse_goals, parse_moments
from sandbox.creating import prepare_cluster

WEB = "kubectl create deployment web --image=nginx:1.27 --replicas=2 --port=80"
READY = "pods-of deployment/web ready"
RECREATE = {"run": "kubectl delete pods --all --wait=false"}
BREAK_LATER = {"run": "kubectl run late --image=busybox:1.36 --restart=Never -- sleep 40 && sleep 10"}


def passes(work, *steps, moments=""):
    goals = parse_goals(yaml.safe_dump([{"goal": "It works", "check": list(steps)}]))
    cluster = prepare_cluster({}, f"{WEB}\n{work}")
    return Grader(goals, parse_moments(moments), start=prepare_cluster({}, WEB)).grade(cluster) == [True]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        pytest.param([RECREATE, {"run": READY, "is": "True True"}], False, id="not yet"),
        pytest.param([RECREATE, {"run": READY, "is": "True True", "within": 30}], True, id="in time"),
        pytest.param([{"run": READY, "is": "True", "within": 30}], False, id="never"),
        pytest.param(
            [BREAK_LATER, {"run": "pods-of pod/late ready", "is": "True", "throughout": 20}], True, id="lasts"
        ),
        pytest.param(
            [BREAK_LATER, {"run": "pods-of pod/late ready", "is": "True", "throughout": 60}], False, id="ends"
        ),
        pytest.param([RECREATE, {"run": READY, "is": "True True", "throughout": 60}], False, id="a gap"),
    ],
)
def test_a_step_can_wait_or_watch(steps, expected):
    assert passes("", *steps) is expected


@pytest.mark.parametrize(
    ("work", "expected"),
    [
        ("kubectl scale deployment web --replicas=3", True),
        ("kubectl label node worker-1 disk=ssd && kubectl label node worker-1 disk-", True),
        ("kubectl label node worker-1 disk=ssd", False),
    ],
)
def test_unchanged_compares_with_the_start(work, expected):
    assert passes(work, {"run": "kubectl get nodes -o jsonpath={..labels}", "unchanged": True}) is expected


def test_a_slow_rollout_ends_before_anything_is_checked():
    work = """kubectl patch deployment web -p 'spec: {minReadySeconds: 200}'
        kubectl set image deployment/web nginx=nginx:1.28"""

    assert passes(work, {"run": "pods-of deployment/web runs=nginx:1.28", "is": "True True"}, moments="1200")


@pytest.mark.parametrize(
    ("moments", "expected"),
    [
        pytest.param("", True, id="45 seconds unless the lab says"),
        pytest.param("1200", False, id="later"),
        pytest.param("[1200, 20, 50]", True, id="two of three"),
        pytest.param("[20, 600, 1200]", False, id="one of three"),
        pytest.param("[20, 1200]", False, id="half"),
    ],
)
def test_a_goal_must_hold_at_more_than_half_of_the_moments(moments, expected):
    work = "kubectl run nap --image=busybox:1.36 --restart=Never -- sleep 60"

    assert passes(work, {"run": "kubectl get pod nap", "shows": "Running"}, moments=moments) is expected


def test_a_check_that_is_cut_short_gives_no_verdict(monkeypatch):
    monkeypatch.setattr("simulator.engine.engine.STEP_LIMIT", 2000)
    loop = "kubectl run loop --image=busybox:1.36 -- sh -c 'while sleep 1; do date; done'"

    with pytest.raises(TooMuchWork):
        passes(loop, {"run": "sleep 600"})
