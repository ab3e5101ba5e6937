"""Rules for Endpoints and EndpointSlices."""

from simulator.api.resource import Resource
from simulator.api.validation.addresses import endpoint_ip, ip, parse_ip
from simulator.api.validation.field import Errors, Field
from simulator.api.validation.formats import (
    dns_label,
    dns_subdomain,
    qualified_name,
)
from simulator.api.validation.kind_rules import Rules
from simulator.api.validation.rules import (
    each,
    immutable,
    members,
    one_of,
    optional,
    port_number,
    present_members,
    protocol,
    required,
    unique,
)

_protocols = members(protocol=protocol, appProtocol=optional(qualified_name))


def _address(address: Field) -> Errors:
    yield from ip(address["ip"])
    yield from present_members(hostname=dns_label, nodeName=dns_subdomain)(address)
    if parse_ip(address["ip"].text):
        yield from endpoint_ip(address["ip"])
    else:
        yield address["ip"].invalid("must be a valid IP address", address["ip"].text)


def validate_endpoints(body: Field) -> Errors:
    for subset in body["subsets"]:
        if not subset["addresses"] and not subset["notReadyAddresses"]:
            yield subset.required("must specify `addresses` or `notReadyAddresses`")
        yield from members(addresses=each(_address), notReadyAddresses=each(_address))(subset)
        for item in subset["ports"]:
            if item["name"] or len(subset["ports"]) > 1:
                yield from required(dns_label)(item["name"])
            yield from port_number(item["port"])
            yield from _protocols(item)


def validate_endpoint_slice(body: Field) -> Errors:
    yield from required(one_of("FQDN", "IPv4", "IPv6"))(body["addressType"])
    if len(endpoints := body["endpoints"]) > 1000:
        yield endpoints.too_many(1000)
        return
    for endpoint in endpoints:
        addresses = endpoint["addresses"]
        yield from required(detail="must contain at least 1 address")(addresses)
        for address in addresses:
            yield from _slice_address(address, addresses, body.get("addressType"))
        yield from present_members(nodeName=dns_subdomain, hostname=dns_label)(endpoint)
    names: set[str] = set()
    for item in body["ports"]:
        if item["name"]:
            yield from dns_label(item["name"])
        yield from unique(item["name"], names)
        yield from _protocols(item)


def _slice_address(address: Field, addresses: Field, address_type: str) -> Errors:
    if address_type == "FQDN":
        name = address.holding(address.text.removesuffix("."))
        if errors := list(required(dns_subdomain)(name)):
            yield from errors
        elif "." not in name.text:
            yield name.invalid("should be a domain with at least two segments separated by dots")
    elif address_type in ("IPv4", "IPv6"):
        if (parsed := parse_ip(address.text)) and f"IPv{parsed.version}" != address_type:
            yield addresses.invalid(f"must be an {address_type} address", address.value)
        yield from endpoint_ip(address)


def validate_endpoint_slice_update(body: Field, old: Resource) -> Errors:
    return immutable(body["addressType"], old.body.get("addressType"))


RULES = [
    Rules(["EndpointSlice"], validate_endpoint_slice, validate_endpoint_slice_update),
    Rules(["Endpoints"], validate_endpoints),
]
