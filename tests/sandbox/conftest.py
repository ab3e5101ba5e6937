import pytest

from accounts.limits.cpu import PER_USER
from tests.sandbox.driver import Tab


@pytest.fixture
def tab(learner_client, monkeypatch):
    """A tab whose learner is never slowed down, so that a busy machine cannot fail a test."""
    monkeypatch.setattr(PER_USER, "capacity", float("inf"))
    return Tab(learner_client)
