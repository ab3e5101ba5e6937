"""A visitor studies as a guest, and loses nothing by signing up or in."""

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import Group
from django.test import Client

from accounts.guests import guest_merging
from accounts.models import User
from tests.conftest import PASSWORD


def test_the_first_write_makes_one_guest_with_no_password(client, guest):
    client.post("/write/")

    assert list(User.objects.all()) == [guest]
    assert guest.is_guest
    assert not guest.has_usable_password()


def test_forms_already_on_the_page_still_work_after_the_first_write(writable_site):
    client = Client(enforce_csrf_checks=True)
    form = {"csrfmiddlewaretoken": str(client.get("/").context["csrf_token"])}

    assert [client.post("/write/", form).status_code for _ in range(2)] == [200, 200]


def test_signing_up_turns_the_guest_into_the_account(client, guest):
    guest_session = client.session.session_key

    client.post("/account/sign-up/", {"username": "ren", "password1": PASSWORD, "password2": PASSWORD})

    user = get_user(client)
    assert (user.pk, user.username, user.is_guest) == (guest.pk, "ren", False)
    assert client.session.session_key != guest_session


def test_a_refused_sign_up_leaves_the_guest_a_guest(client, guest):
    response = client.post("/account/sign-up/", {"username": "ren", "password1": "1", "password2": "1"})

    assert response.context["user"].is_guest
    assert get_user(client).is_guest


@pytest.mark.parametrize("path", ["/account/sign-in/", "/admin/login/"])
def test_signing_in_moves_the_guests_rows_and_keeps_one_of_each_clash(client, guest, path):
    account = User.objects.create_user("aiko", password=PASSWORD, is_staff=True)
    shared, guests_own = Group.objects.create(name="shared"), Group.objects.create(name="own")
    account.groups.add(shared)
    guest.groups.add(shared, guests_own)

    client.post(path, {"username": "aiko", "password": PASSWORD})

    assert set(account.groups.all()) == {shared, guests_own}
    assert list(User.objects.all()) == [account]


def test_apps_hear_of_a_merge_while_the_guest_still_exists(client, guest, learner):
    heard = []

    def listen(guest, account, **kwargs):
        heard.append((User.objects.get(pk=guest.pk), account))

    guest_merging.connect(listen)
    client.post("/account/sign-in/", {"username": "aiko", "password": PASSWORD})
    guest_merging.disconnect(listen)

    assert heard == [(guest, learner)]


def test_a_wrong_password_moves_nothing(client, guest, learner):
    client.post("/account/sign-in/", {"username": "aiko", "password": "wrong"})

    assert get_user(client) == guest


def test_a_guest_cannot_sign_out_of_their_progress(client, guest):
    client.post("/account/sign-out/")

    assert get_user(client) == guest


def test_one_address_can_make_only_so_many_guests_in_a_day(guest, monkeypatch):
    monkeypatch.setattr("accounts.limits.quotas.NEW_USERS_PER_ADDRESS_PER_DAY", 1)

    assert Client().post("/write/").status_code == 429
    assert Client().post("/write/", REMOTE_ADDR="192.0.2.7").status_code == 200
