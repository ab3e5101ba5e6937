"""An explorer's outcome is what the documented rule gives, and what real Kubernetes gave."""

import re
from itertools import product
from random import Random
from urllib.parse import urlencode

import pytest
from django.http import QueryDict

from lessons.explorers import EXPLORERS
from tests import rules_of_kubernetes as kubernetes
from tests.reference.keys import recorded
from tests.reference.keys.explorers import REFUSED

RECORDED = recorded()
VERBS = ["list", "create", "delete"]


def read(name, query):
    """The settings, and what the page says, in the form of the recording."""
    form = EXPLORERS[name](QueryDict(query))
    outcome = form.outcome()
    rows = [[cell.text for cell in row] for row in outcome.rows]
    is_refused = outcome.summary == "Kubernetes refuses this."
    return form.cleaned_data, REFUSED if is_refused else CHECKS[name](outcome, rows, **form.cleaned_data)


def numbers(text):
    return [int(it) for it in re.findall(r": (\d+)\.", text)]


# Each checks an outcome against the rule, and returns its answer.


def probes(outcome, rows, boot, delay, period, threshold, startup):
    """The first probe comes within a period of the delay, and the last one allowed decides."""
    answer = "started" if outcome.summary == "The app starts, and is never restarted." else "restarted"
    earliest = delay + (threshold - 1) * period
    if startup or not earliest <= boot <= earliest + period:
        assert answer == ("started" if startup or boot < earliest else "restarted")
        assert not outcome.remarks
    else:
        assert f"between {earliest} and {earliest + period} s" in outcome.remarks[0]
    assert (answer == "restarted") == any("kills the container" in text for _seconds, text, _ready in rows)
    if answer == "started":
        assert rows[-1][2] == "Yes"
    assert all(seconds >= boot for seconds, _text, ready in rows if ready == "Yes")
    return answer


def qos(outcome, rows, helper, **amounts):
    answer = outcome.summary.removeprefix("The Pod is ").rstrip(".")
    assert answer == kubernetes.qos_class(containers_of(helper, **amounts))
    assert {row[0]: row[1] for row in rows} == {
        field.replace("_", "."): amount or amounts[field.replace("requests", "limits")] or "—"
        for field, amount in amounts.items()
    }
    return answer


def containers_of(helper, **amounts):
    app = {"requests": {}, "limits": {}}
    for field, amount in amounts.items():
        side, name = field.split("_")
        app[side] |= {name: amount} if amount else {}
    return [app, *{"": [], "empty": [{}], "limits": [{"limits": {"cpu": 1, "memory": 1}}]}[helper]]


def rbac(outcome, rows, role, binding):
    edit = {"pods": VERBS, "secrets": VERBS}
    granted = {
        "reader": {"pods": ["list"], "nodes": ["list"]},
        "view": {"pods": ["list"]},
        "edit": edit,
        "admin": edit | {"roles": VERBS},
        "cluster-admin": edit | {"roles": VERBS, "nodes": VERBS},
    }[role.partition("/")[2]]
    is_everywhere = binding == "ClusterRoleBinding"
    answer = {
        target: [verb for verb, verdict in zip(VERBS, verdicts, strict=True) if verdict == "Yes"]
        for target, *verdicts in rows
    }
    for target, verbs in answer.items():
        assert verbs == (granted.get(target.split()[0], []) if is_everywhere or "-n dev" in target else [])
    assert ("whole cluster" in outcome.summary) == is_everywhere
    return answer


def rollout(outcome, rows, replicas, surge, unavailable, is_broken):
    most, fewest = kubernetes.rollout_bounds(replicas, surge, unavailable)
    steps = [row[1:] for row in rows]
    assert numbers(outcome.summary) == [most, fewest]
    assert [max(map(sum, steps)), min(old + ready for old, ready, _starting in steps)] == [most, fewest]
    assert steps[0] == [replicas, 0, 0]
    assert steps[-1] == ([fewest, 0, min(most - fewest, replicas)] if is_broken else [0, replicas, 0])
    return {"most": most, "fewest": fewest}


def scheduling(outcome, rows, effect, strength, tolerates):
    """Only what is required is documented. How preferences weigh against spreading is in the recording."""
    taint = "" if tolerates else effect
    feasible = {"worker-3"} if strength == "required" else {"worker-1", "worker-2", "worker-3"}
    feasible -= {"worker-3"} if taint == "NoSchedule" else set()
    placed = {node: pods for node, pods, _verdict, _why in rows if pods}
    assert {node for node, _pods, verdict, why in rows if verdict == "Yes" and not why} == feasible
    assert placed.keys() <= feasible
    assert sum(placed.values()) == (6 if feasible else 0)
    there, pending = numbers(outcome.summary)
    assert [there, pending] == [placed.get("worker-3", 0), 0 if feasible else 6]
    return {"there": there, "pending": pending}


def selectors(outcome, rows, selector):
    answer = sorted(pod for pod, _labels, verdict in rows if verdict == "Yes")
    assert answer == sorted(
        pod
        for pod, labels, _verdict in rows
        if kubernetes.is_selected(kubernetes.labels_of(labels), selector)
    )
    assert outcome.summary == f"Pods that match: {len(answer)} of 6."
    return answer


def service_types(outcome, rows, shape):
    verdicts = {(source, target): verdict == "Yes" for source, target, verdict, _why in rows}
    ways_in = [target for (source, target), works in verdicts.items() if source == "Outside" and works]
    assert all(works for (source, _target), works in verdicts.items() if source == "A Pod")
    has_cluster_ip = any(target.startswith("10.96.") for _source, target in verdicts)
    assert has_cluster_ip == (shape in ("ClusterIP", "NodePort", "LoadBalancer"))
    assert len(ways_in) == {"NodePort": 1, "LoadBalancer": 2}.get(shape, 0)
    assert not any(target.startswith(("web", "10.96.")) for target in ways_in)
    assert ("outside too" in outcome.summary) == bool(ways_in)
    return {"web:80": verdicts["A Pod", "web:80"], "worker-1:30080": verdicts["Outside", "worker-1:30080"]}


CHECKS = {
    check.__name__.replace("_", "-"): check
    for check in (probes, qos, rbac, rollout, scheduling, selectors, service_types)
}
IS_INVALID = {
    "qos": lambda **settings: kubernetes.qos_class(containers_of(**settings)) is None,
    "rbac": lambda role, binding: role.startswith("Role/") and binding == "ClusterRoleBinding",
    "rollout": lambda surge, unavailable, **others: surge == unavailable == "0",
}
PARTS = [
    "app=web",
    "app!=web",
    "env==prod",
    "env!=prod",
    "track",
    "!env",
    "app in (db,api)",
    "env notin (test)",
]


def values_of(field):
    if hasattr(field, "choices"):
        return [value for value, _label in field.choices]
    if hasattr(field, "max_value"):
        return sorted({field.max_value, *range(field.min_value, 7), *range(10, field.max_value, 5)})
    if hasattr(field, "max_length"):
        return [*PARTS, *map(",".join, product(PARTS, PARTS))]
    return ["false", "on"]


def queries(name, count):
    """Every combination of settings, or a sample if there are more than `count`."""
    fields = EXPLORERS[name].base_fields
    combinations = list(product(*map(values_of, fields.values())))
    chosen = Random(name).sample(combinations, min(count, len(combinations)))
    return [urlencode(dict(zip(fields, values, strict=True))) for values in chosen]


@pytest.mark.parametrize("name", EXPLORERS)
def test_the_outcome_is_the_real_one_and_follows_the_rule(name):
    assert {query: read(name, query)[1] for query in RECORDED[name]} == RECORDED[name]


@pytest.mark.slow
@pytest.mark.parametrize("name", EXPLORERS)
def test_the_outcome_follows_the_rule_over_many_settings(name):
    for query in queries(name, 50):
        settings, answer = read(name, query)
        assert (answer == REFUSED) == (name in IS_INVALID and IS_INVALID[name](**settings)), query
