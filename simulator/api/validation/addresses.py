"""Rules for IP addresses and ranges of them."""

import re
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from simulator.api.validation.field import Errors, Field
from simulator.engine import reason


def _without_leading_zeros(text: str) -> str:
    """Kubernetes still reads `010.0.0.1`, as 10.0.0.1."""
    return re.sub(r"(?<![0-9a-fA-F])0+(?=[0-9])", "", text)


def parse_ip(text: str) -> IPv4Address | IPv6Address | None:
    try:
        return None if "%" in text else ip_address(_without_leading_zeros(text))
    except ValueError:
        return None


def parse_cidr(text: str) -> IPv4Network | IPv6Network | None:
    address, _, length = text.partition("/")
    try:
        return ip_network((str(parse_ip(address)), int(length)), strict=False) if length.isdecimal() else None
    except ValueError:
        return None


def ip(field: Field) -> Errors:
    if parse_ip(field.text) is None:
        yield field.invalid("must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)", field.text)


def cidr(field: Field) -> Errors:
    if parse_cidr(field.text) is None:
        address = parse_ip(field.text)
        hint = (
            reason("hint.cidr-prefix", suggestion=f"{address}/{address.max_prefixlen}") if address else None
        )
        yield field.invalid(
            "must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)", field.text, hint=hint
        )


def endpoint_ip(field: Field) -> Errors:
    """An address that other machines could reach."""
    if (address := parse_ip(field.text)) is None:
        yield from ip(field)
    elif address.is_unspecified:
        yield field.invalid(f"may not be unspecified ({field.text})")
    elif address.is_loopback:
        yield field.invalid("may not be in the loopback range (127.0.0.0/8, ::1/128)")
    elif address.is_link_local:
        yield field.invalid("may not be in the link-local range (169.254.0.0/16, fe80::/10)")
    elif address in ip_network("224.0.0.0/24") or address in ip_network("ff02::/16"):
        yield field.invalid("may not be in the link-local multicast range (224.0.0.0/24, ff02::/10)")
