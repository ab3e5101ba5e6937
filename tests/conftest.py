"""Fixtures for every app. They import no Django, so that `pytest -p no:django tests/simulator` works."""

import pytest

from kcna.tuning import tune_collector

PASSWORD = "a pod is not a pet"


def pytest_collection_finish():
    tune_collector()


@pytest.fixture
def learner(django_user_model):
    return django_user_model.objects.create_user("aiko", password=PASSWORD)


@pytest.fixture
def learner_client(client, learner):
    client.force_login(learner)
    return client


@pytest.fixture(autouse=True)
def full_buckets(pytestconfig):
    """A worker remembers how much of its time each address has had."""
    if pytestconfig.pluginmanager.has_plugin("django"):
        from django.core.cache import cache

        cache.clear()


@pytest.fixture(autouse=True)
def default_language(pytestconfig):
    """A request leaves its language active, which would carry over to the next test."""
    if pytestconfig.pluginmanager.has_plugin("django"):
        from django.utils import translation

        translation.deactivate()
