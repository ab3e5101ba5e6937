"""A loaded store decodes no more than it is asked for, and answers as one that was never saved."""

import pytest

from simulator import Cluster
from simulator.api import collection
from simulator.api.selectors import Selector
from simulator.diagnosis import diagnose


@pytest.fixture(scope="module")
def dump():
    cluster = Cluster()
    cluster.run("kubectl create deployment web --image=nginx:1.27 --replicas=3; sleep 10")
    return cluster.dump()


@pytest.fixture
def decoded(monkeypatch):
    """The kind of each object that has been decoded."""
    kinds, decode = [], collection._decode_body

    def note(text):
        body = decode(text)
        kinds.append(body["kind"])
        return body

    monkeypatch.setattr(collection, "_decode_body", note)
    return kinds


def test_a_cluster_that_is_only_loaded_and_saved_decodes_only_its_pods(dump, decoded):
    assert Cluster.load(dump).dump() == dump
    assert set(decoded) == {"Pod"}


def test_listing_pods_leaves_the_events_and_replica_sets_alone(dump, decoded):
    assert Cluster.load(dump).run("kubectl get pods").stdout.count("Running") == 3
    # The oldest event is looked at, in case it has expired.
    assert decoded.count("Event") <= 2
    assert "ReplicaSet" not in decoded


def test_diagnosing_a_healthy_cluster_reads_no_events(dump, decoded):
    assert diagnose(Cluster.load(dump)) == []
    assert "Event" not in decoded


def test_the_order_of_events_is_the_same_before_and_after_they_are_decoded(dump):
    store = Cluster.load(dump).store
    oldest_first = [event.key for event in store.oldest_first("Event")]
    newest_first = [event.key for event in store.newest_first("Event")]

    assert sorted(oldest_first) == [event.key for event in store.all("Event")]
    assert [event.key for event in store.oldest_first("Event")] == oldest_first == newest_first[::-1]
    assert [event.key for event in store.newest_first("Event")] == newest_first


@pytest.mark.parametrize("is_indexed_first", [False, True])
def test_a_search_sees_writes_from_before_and_after_the_index_was_built(dump, is_indexed_first):
    store, selector = Cluster.load(dump).store, Selector.from_labels({"app": "web"})
    first, *others = (pod for pod in store.all("Pod") if pod.namespace == "default")
    if is_indexed_first:
        store.select("Pod", "default", selector)

    store.remove(first.key)

    assert store.select("Pod", "default", selector) == others
