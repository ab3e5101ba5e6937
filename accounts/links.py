"""Addresses for other people to open on their own devices, as text and as QR codes."""

import ipaddress
from contextlib import suppress

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port


def public_url(request: HttpRequest, path: str) -> str:
    """An address to give to someone else."""
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


def is_only_local(request: HttpRequest) -> bool:
    """Whether `public_url` names this machine by an address that means nothing to a phone."""
    host, _port = split_domain_port(request.get_host())
    is_local = host.rpartition(".")[2] == "localhost"
    with suppress(ValueError):
        address = ipaddress.ip_address(host.strip("[]"))
        is_local = address.is_loopback or address.is_unspecified
    return is_local and not settings.PUBLIC_URL


def qr_image(url: str) -> str:
    """For the `src` of an image. It is black on white in a dark theme too, as cameras expect."""
    return segno.make_qr(url, error="m").svg_data_uri(scale=8, border=4, light="white")
