import pytest

from tests.lessons.factories import make_instructor


@pytest.fixture
def instructor(client, db):
    instructor = make_instructor()
    client.force_login(instructor)
    return instructor
