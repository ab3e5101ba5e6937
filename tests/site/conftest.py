import pytest
from django.db import transaction

from accounts.limits.cpu import PER_USER
from live import snapshots
from tests.site.building import build_site


@pytest.fixture(scope="module")
def site(django_db_setup, django_db_blocker):
    """Built once for a module, inside a transaction that is never committed."""
    with django_db_blocker.unblock(), transaction.atomic(), pytest.MonkeyPatch.context() as patch:
        patch.setattr(snapshots, "FRESH_SECONDS", 0)
        patch.setattr(PER_USER, "capacity", float("inf"))
        yield build_site()
        transaction.set_rollback(True)
