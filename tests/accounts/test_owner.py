"""The one-time link that creates the owner."""

import pytest
from django.test import Client

from accounts.forms import SignUpForm
from accounts.models import OwnerInvitation, User
from tests.conftest import PASSWORD


@pytest.fixture
def link():
    return f"/account/owner/{OwnerInvitation.objects.issue()}/"


def claim(link, username, password=PASSWORD):
    return Client().post(
        link, {"username": username, "password1": password, "password2": password}, follow=True
    )


def owners():
    return [user.username for user in User.objects.filter(is_superuser=True, is_staff=True)]


def test_the_link_creates_an_owner_and_opens_the_admin(link):
    response = claim(link, "sensei")

    assert response.redirect_chain == [("/admin/", 302)]
    assert owners() == ["sensei"]


def test_the_link_works_once_even_if_that_owner_is_deleted(link):
    claim(link, "sensei")
    User.objects.all().delete()

    assert claim(link, "second").status_code == 404


def test_a_refused_form_does_not_spend_the_link(link):
    claim(link, "sensei", password="1234")
    claim(link, "sensei")

    assert owners() == ["sensei"]


def test_the_link_is_useless_once_any_owner_exists(link, admin_user):
    assert claim(link, "second").status_code == 404


def test_a_new_link_withdraws_the_last(link):
    OwnerInvitation.objects.issue()

    assert claim(link, "sensei").status_code == 404


def test_of_two_requests_that_race_only_one_makes_an_owner(link, monkeypatch):
    def overtaken(form):
        monkeypatch.undo()
        claim(link, "quick")
        return form.is_valid()

    monkeypatch.setattr(SignUpForm, "is_valid", overtaken)

    assert claim(link, "slow").status_code == 404
    assert owners() == ["quick"]


def test_a_name_that_is_taken_at_the_last_moment_does_not_spend_the_link(link, monkeypatch):
    def overtaken(form, **options):
        monkeypatch.undo()
        User.objects.create_user("sensei")
        return form.save(**options)

    monkeypatch.setattr(SignUpForm, "save", overtaken)

    assert "already exists" in claim(link, "sensei").text
    claim(link, "second")
    assert owners() == ["second"]
