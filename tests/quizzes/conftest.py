import pytest

from tests.lessons.factories import make_lesson


@pytest.fixture
def lesson(db):
    return make_lesson()
