import pytest

from tests.simulator.shell.harness import Harness


@pytest.fixture
def harness():
    return Harness()
