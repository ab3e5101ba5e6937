"""The client's address, however a proxy writes it."""

import pytest
from axes.models import AccessAttempt

from accounts.throttling import client_address
from tests.conftest import PASSWORD

PROXY = "10.0.0.1"


@pytest.mark.parametrize(
    ("forwarded", "address"),
    [
        ("192.0.2.9", "192.0.2.9"),
        ("forged, 192.0.2.9:50123", "192.0.2.9"),
        ("2001:DB8:0::1", "2001:db8::1"),
        ("[2001:db8::1]", "2001:db8::1"),
        ("[2001:db8::1]:50123", "2001:db8::1"),
        ("fe80::1%eth0", "fe80::1"),
        ("::ffff:192.0.2.9", "192.0.2.9"),
        ("unknown", PROXY),
        ("[junk", PROXY),
        ("192.0.2.9,", PROXY),
        ("192.0.2.999", PROXY),
        ("é\0" * 500, PROXY),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_the_address_is_one_that_a_database_can_store(rf, settings, forwarded, address):
    settings.BEHIND_HTTPS_PROXY = True

    assert client_address(rf.get("/", REMOTE_ADDR=PROXY, HTTP_X_FORWARDED_FOR=forwarded)) == address


def test_signing_in_works_behind_a_gateway_that_adds_a_port(client, learner, settings):
    settings.BEHIND_HTTPS_PROXY = True
    gateway = {"headers": {"X-Forwarded-For": "192.0.2.9:50123"}, "REMOTE_ADDR": PROXY}

    refused = client.post("/account/sign-in/", {"username": "aiko", "password": "wrong"}, **gateway)
    assert (refused.status_code, AccessAttempt.objects.get().ip_address) == (200, "192.0.2.9")
    accepted = client.post("/account/sign-in/", {"username": "aiko", "password": PASSWORD}, **gateway)
    assert accepted.status_code == 302
