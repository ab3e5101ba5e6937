"""The rate limiter counts alike in memory and in the database."""

import pytest

from accounts.limits.buckets import DatabaseBucket, MemoryBucket

pytestmark = pytest.mark.django_db


@pytest.fixture
def clock(monkeypatch):
    now = [1e9]
    monkeypatch.setattr("time.time", lambda: now[0])
    return now


@pytest.mark.parametrize("storage", [MemoryBucket, DatabaseBucket])
@pytest.mark.parametrize(
    ("steps", "wait"),
    [
        pytest.param([(9, 0)], 0, id="one token is enough"),
        pytest.param([(5, 0), (5, 0)], 0.5, id="an empty bucket waits for one token"),
        pytest.param([(20, 0)], 5.5, id="overspending is waited off"),
        pytest.param([(20, 2)], 3.5, id="time refills"),
        pytest.param([(1, 3600), (10, 0)], 0.5, id="but never past the capacity"),
    ],
)
def test_the_wait_follows_what_was_spent(clock, storage, steps, wait):
    bucket = storage(capacity=10, tokens_per_second=2)

    for tokens, seconds_after in steps:
        bucket.spend("aiko", tokens)
        clock[0] += seconds_after

    assert (bucket.seconds_to_wait("aiko"), bucket.seconds_to_wait("ben")) == (wait, 0)


def test_reserved_tokens_are_held_until_the_cost_is_known(clock):
    bucket = DatabaseBucket(capacity=10, tokens_per_second=2)

    assert [bucket.reserve("aiko", 6) for _request in range(3)] == [True, True, False]
    assert bucket.seconds_to_wait("aiko") == 1.5
    bucket.spend("aiko", 4, reserved=6)
    assert bucket.seconds_to_wait("aiko") == 0.5


@pytest.mark.parametrize(("others", "is_admitted"), [(1, True), (2, False)])
def test_a_first_request_that_is_overtaken_gets_what_is_left(clock, monkeypatch, others, is_admitted):
    bucket, other_worker = (DatabaseBucket(capacity=10, tokens_per_second=2) for _worker in range(2))

    def create_too_late(key, tokens):
        for _request in range(others):
            other_worker.reserve(key, tokens)
        return other_worker._create(key, tokens)

    monkeypatch.setattr(bucket, "_create", create_too_late)

    assert bucket.reserve("aiko", 6) == is_admitted
    assert bucket.seconds_to_wait("aiko") == 1.5
