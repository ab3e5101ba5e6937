"""Middleware that answers or rejects a request before it reaches any app."""

import codecs
import ipaddress
from collections.abc import Callable

from django.conf import settings
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.http.request import split_domain_port, validate_host

Handler = Callable[[HttpRequest], HttpResponse]


def answer_health_checks(get_response: Handler) -> Handler:
    """Serve /healthz ahead of the host check and the HTTPS redirect, which a probe would fail."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path != "/healthz":
            return get_response(request)
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1")
        except DatabaseError:
            return _plain("database unavailable", status=503)
        return _plain("ok", status=200)

    return middleware


def refuse_unknown_hosts(get_response: Handler) -> Handler:
    """Answer to any IP address, but only to names that are ours.

    DNS rebinding needs a name that the attacker controls. Addresses are safe to accept, and a
    laptop's changes from room to room.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        host, _port = split_domain_port(request.get_host())
        if _is_address(host) or validate_host(host, settings.HOST_NAMES):
            return get_response(request)
        return _plain(f"This server does not answer to {host}. Add it to KCNA_ALLOWED_HOSTS.", status=400)

    return middleware


def refuse_unstorable_text(get_response: Handler) -> Handler:
    """No browser sends these, and a database cannot look them up.

    PostgreSQL's text holds no NUL, and character sets other than UTF-8 can decode to lone surrogates.
    In a form, NUL is left to its field, which can say what is wrong and keep the rest.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return _plain("An address cannot hold a NUL character.", status=400)
        if codecs.lookup(request.encoding or "utf-8").name != "utf-8":
            return _plain("Requests must be in UTF-8.", status=400)
        return get_response(request)

    return middleware


def _is_address(host: str) -> bool:
    try:
        ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return False
    return True


def _plain(text: str, *, status: int) -> HttpResponse:
    return HttpResponse(f"{text}\n", status=status, content_type="text/plain; charset=utf-8")
