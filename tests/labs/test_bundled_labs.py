"""Verdicts of the bundled labs. `check_content` proves every script that each one holds."""

from functools import cache

import pytest
from django.conf import settings

from content.yaml_nodes import Node
from labs.grading import Grader
from labs.plan import parse_goals, parse_moments
from lessons.examples.declaration import parse_files
from sandbox.creating import prepare_cluster
from simulator import Cluster

LABS = {path.stem: path for path in sorted(settings.COURSE_DIR.glob("labs/*.yaml"))}


@cache
def read(slug):
    source = LABS[slug].read_text(encoding="utf-8")
    lab = Node.parse(source)
    start = prepare_cluster(parse_files(lab["files"]), lab["setup"].text())
    return (
        lab,
        start,
        parse_goals(lab["goals"].as_typed(source)),
        parse_moments(lab["moments"].as_typed(source)),
    )


def verdicts(slug, script, moments):
    _lab, start, goals, looks = read(slug)
    cluster = Cluster.load(start.dump())
    assert cluster.run(f"(set -e\n{script}\n)").exit_code == 0
    done, found = cluster.now, set()
    for moment in moments:
        cluster.advance(done + moment - cluster.now)
        found.add(all(Grader(goals, looks, start).grade(Cluster.load(cluster.dump()))))
    return found


@pytest.mark.parametrize(
    ("slug", "field", "name"),
    [
        ("look-but-do-not-touch", "shortcuts", "the verb update"),
        ("look-but-do-not-touch", "shortcuts", "create and delete on deployments"),
        ("a-node-of-their-own", "shortcuts", "a preferred affinity"),
        ("a-node-of-their-own", "shortcuts", "a toleration and two cordons"),
        ("rollout-stuck-halfway", "alternatives", "a liveness probe too"),
        ("pending-on-an-empty-cluster", "alternatives", "limits alone"),
    ],
)
def test_a_near_miss_fails_and_an_unusual_fix_passes(slug, field, name):
    script = read(slug)[0][field][name].text()

    assert verdicts(slug, script, [0]) == {field == "alternatives"}


def test_a_schedule_of_six_minutes_fails_at_every_phase():
    script = read("report-that-never-comes")[0]["shortcuts"]["every six minutes"].text()

    assert verdicts("report-that-never-comes", script, range(0, 360, 90)) == {False}


def test_a_right_schedule_passes_while_a_pod_is_starting():
    script = read("report-that-never-comes")[0]["solution"].text()

    # The set-up ends on a run's due time, so these put Check or the end of a wait on a later one.
    assert verdicts("report-that-never-comes", script, [0, 1, 195, 196, 255]) == {True}


def test_a_helper_that_is_restarting_fails_no_goal():
    script = read("festival-morning")[0]["alternatives"]["a helper container in first place"].text()

    assert verdicts("festival-morning", script, range(0, 8, 2)) == {True}


@pytest.mark.slow
@pytest.mark.parametrize("slug", LABS)
def test_the_solution_passes_whenever_it_is_checked(slug):
    assert verdicts(slug, read(slug)[0]["solution"].text(), [0, 2, 31, 299, 3601]) == {True}
