"""A site with one view that writes, so that guests come about as they do in the apps above."""

import pytest
from django.http import HttpResponse
from django.urls import include, path

from accounts.http import learner_required
from accounts.models import User

urlpatterns = [
    path("write/", learner_required(lambda request: HttpResponse(str(request.user.pk)))),
    path("", include("kcna.urls")),
]


@pytest.fixture(autouse=True)
def _database(db):
    """Every test here has users."""


@pytest.fixture
def writable_site(settings):
    settings.ROOT_URLCONF = __name__


@pytest.fixture
def guest(client, writable_site):
    return User.objects.get(pk=client.post("/write/").text)
