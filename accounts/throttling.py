"""Gives django-axes the username and IP address of a sign-in attempt."""

from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

from accounts.models import User


def attempted_username(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    """Normalised, so that every spelling of one account's name shares one failure count."""
    username = (credentials or request.POST).get("username") or ""
    return User.normalize_username(username).strip().lower()


def client_address(request: HttpRequest) -> str | None:
    """Behind a proxy, the address that it appended: a client can forge the earlier ones."""
    forwarded = request.headers.get("X-Forwarded-For", "") if settings.BEHIND_HTTPS_PROXY else ""
    return _address_in(forwarded.rpartition(",")[2]) or _address_in(request.META.get("REMOTE_ADDR", ""))


def _address_in(text: str) -> str | None:
    """One spelling for each address. Some proxies add the port, which changes with every connection."""
    text = text.strip()
    is_bare_ipv6 = text.count(":") > 1 and not text.startswith("[")
    try:
        host = text if is_bare_ipv6 else urlsplit(f"//{text}").hostname or ""
        address = ip_address(host.partition("%")[0])
    except ValueError:
        return None
    return str(getattr(address, "ipv4_mapped", None) or address)
