"""A page stays open while its session ends, its form is sent twice, or its reader travels."""

import re
from copy import deepcopy
from datetime import timedelta
from html import unescape

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from accounts.models import Submission, User
from classroom.models import Classroom
from tests.conftest import PASSWORD

SAME_SITE = {"Origin": "http://testserver"}
NEW_CLASS = {"name": "Evening class", "time_zone": "UTC"}
SIGN_UP = {"username": "ren", "password1": PASSWORD, "password2": PASSWORD}


def hidden_fields(page):
    """Those of the page's last form."""
    form = page.text.rpartition("<form")[2]
    return {
        name: unescape(value) for name, value in re.findall(r'"hidden"\s+name="(\w+)"\s+value="(.*?)"', form)
    }


def sign_in(client, username):
    form = hidden_fields(client.get("/account/sign-in/"))
    client.post("/account/sign-in/", form | {"username": username, "password": PASSWORD})


@pytest.fixture
def client():
    return Client(enforce_csrf_checks=True, headers=SAME_SITE)


@pytest.fixture
def new_class(client):
    """The form, as the owner has filled it in."""
    User.objects.create_superuser("mori", password=PASSWORD)
    sign_in(client, "mori")
    return hidden_fields(client.get("/classes/new/")) | NEW_CLASS


@pytest.fixture
def guest_page(client, writable_site):
    """The headers that a script sends from the page of a new guest."""
    token = hidden_fields(client.get("/"))["csrfmiddlewaretoken"]
    return {"X-Page-User": client.post("/write/", headers={"X-CSRFToken": token}).text}


def write(client, page):
    return client.post("/write/", headers=page | {"X-CSRFToken": client.cookies["csrftoken"].value})


def test_a_form_sent_twice_acts_once(client, new_class):
    first, second = client.post("/classes/new/", new_class), client.post("/classes/new/", new_class)

    assert first.url == second.url == Classroom.objects.get().get_absolute_url()


def test_the_same_text_from_a_new_page_acts_again(client, new_class):
    client.post("/classes/new/", new_class)
    client.post("/classes/new/", new_class | hidden_fields(client.get("/classes/new/")))

    assert Classroom.objects.count() == 2


def test_a_refused_form_is_judged_anew(client, new_class):
    for _ in range(2):
        assert client.post("/classes/new/", new_class | {"name": ""}).context["form"].errors


def test_a_request_that_died_unanswered_does_not_block_its_repeat(client, new_class):
    client.post("/classes/new/", new_class)
    Classroom.objects.all().delete()
    Submission.objects.update(location="", sent_at=timezone.now() - timedelta(minutes=1))

    assert client.post("/classes/new/", new_class).url == Classroom.objects.get().get_absolute_url()


def test_a_second_tap_on_create_account_signs_in_to_the_account_that_the_first_made(client, guest_page):
    form = hidden_fields(client.get("/account/sign-up/")) | SIGN_UP
    before = deepcopy(client.cookies)
    client.post("/account/sign-up/", form)
    client.cookies = before

    page = client.post("/account/sign-up/", form, follow=True)

    assert "Your account is ready" in page.text
    assert get_user(client) == User.objects.get(pk=guest_page["X-Page-User"], username="ren")


def test_another_site_cannot_repeat_its_own_sign_in_in_a_readers_browser(client, learner):
    form = hidden_fields(client.get("/account/sign-in/")) | {"username": "aiko", "password": PASSWORD}
    client.post("/account/sign-in/", form)
    reader = Client(enforce_csrf_checks=True, headers={"Origin": "http://elsewhere.test"})

    page = reader.post("/account/sign-in/", form)

    assert (page.status_code, "Send again" in page.text) == (403, False)
    assert not get_user(reader).is_authenticated


def test_a_late_reply_to_the_old_session_leaves_the_new_cookie_alone(client, guest_page):
    slow_tab = Client()
    slow_tab.cookies = deepcopy(client.cookies)
    client.post("/account/sign-up/", hidden_fields(client.get("/account/sign-up/")) | SIGN_UP)

    assert "sessionid" not in slow_tab.get("/").cookies


@pytest.mark.parametrize(("minutes", "guests"), [(0, 1), (5, 2)])
def test_first_writes_that_race_make_one_guest(client, guest_page, minutes, guests):
    User.objects.update(date_joined=timezone.now() - timedelta(minutes=minutes))
    del client.cookies["sessionid"]

    write(client, {"X-Page-User": ""})

    assert User.objects.count() == guests


@pytest.mark.parametrize("successor", [None, "aiko"])
def test_a_form_whose_session_ended_is_kept_until_its_author_is_back(client, new_class, learner, successor):
    client.post("/account/sign-out/", hidden_fields(client.get("/")))
    if successor:
        sign_in(client, successor)

    kept = client.post("/classes/new/", new_class)
    still_kept = client.post("/classes/new/", hidden_fields(kept))

    assert (kept.status_code, still_kept.status_code) == (401, 401)
    assert "Your session has ended" in kept.text
    assert not Classroom.objects.exists()

    sign_in(client, "mori")
    token = {"csrfmiddlewaretoken": client.cookies["csrftoken"].value}
    client.post("/classes/new/", hidden_fields(still_kept) | token)
    assert Classroom.objects.get().name == "Evening class"


def test_a_form_that_a_sign_in_outdated_can_be_sent_again_without_scripts(client, new_class):
    sign_in(client, "mori")

    client.post("/classes/new/", hidden_fields(client.post("/classes/new/", new_class)))

    assert Classroom.objects.get().name == "Evening class"


def test_a_kept_form_offers_no_sign_in_or_language_that_would_replace_it(client, new_class):
    del client.cookies["sessionid"]

    page = client.post("/classes/new/", new_class).text

    assert (
        re.findall(r'href="/account/sign-in/[^>]*', page) == ['href="/account/sign-in/" target="_blank"'] * 2
    )
    assert 'name="language"' not in page


def test_a_page_that_is_not_found_suggests_signing_in_only_to_those_who_have_not(client, learner):
    assert "If it is yours, sign in" in client.get("/sittings/1/").text
    sign_in(client, "aiko")
    assert "If it is yours, sign in" not in client.get("/sittings/1/").text


def test_a_kept_form_holds_no_password(client, new_class):
    form = hidden_fields(client.get("/account/")) | {"old_password": PASSWORD}
    del client.cookies["sessionid"]

    page = client.post("/account/", form)

    assert (page.status_code, PASSWORD in page.text) == (401, False)


def test_a_script_whose_session_ended_makes_no_new_guest(client, guest_page):
    del client.cookies["sessionid"]

    assert write(client, guest_page).status_code == 401
    assert User.objects.count() == 1


def test_a_guests_open_tab_saves_to_the_account_that_they_signed_in_to(client, guest_page, learner):
    sign_in(client, "aiko")

    assert write(client, guest_page).text == str(learner.pk)


@pytest.mark.parametrize("address", ["/", "/lessons/", "/classes/", "/account/"])
def test_no_page_is_stored_for_back(client, new_class, address):
    assert "no-store" in client.get(address)["Cache-Control"]


@pytest.mark.parametrize(
    ("reported", "expected"), [("Asia/Tokyo", "Asia/Tokyo"), ("../etc/passwd", "UTC"), ("undefined", "UTC")]
)
def test_the_browsers_time_zone_is_kept_from_the_first_write(writable_site, reported, expected):
    client = Client()
    client.cookies["time_zone"] = reported

    assert User.objects.get(pk=client.post("/write/").text).zone.key == expected
