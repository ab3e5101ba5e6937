"""Rules for NetworkPolicies."""

from simulator.api.validation.addresses import cidr, parse_cidr
from simulator.api.validation.field import Errors, Field
from simulator.api.validation.formats import port_name
from simulator.api.validation.kind_rules import Rules
from simulator.api.validation.metadata import label_selector
from simulator.api.validation.rules import (
    each,
    members,
    one_of,
    optional,
    port_number,
    required,
)
from simulator.engine import reason


def _policy_port(item: Field) -> Errors:
    first, last = item["port"], item["endPort"]
    yield from one_of("TCP", "UDP", "SCTP")(item["protocol"])
    if not first.is_set:
        if last.is_set:
            yield last.invalid("may not be specified when `port` is not specified")
    elif isinstance(first.value, str):
        if last.is_set:
            yield last.invalid("may not be specified when `port` is non-numeric")
        yield from port_name(first)
    else:
        yield from port_number(first)
        if last.is_set:
            if last.number < first.number:
                yield last.invalid("must be greater than or equal to `port`", first.number)
            yield from port_number(last)


def _ip_block(block: Field) -> Errors:
    yield from required(cidr)(block["cidr"])
    if (network := parse_cidr(block["cidr"].text)) is None:
        return
    for item in block["except"]:
        if (excepted := parse_cidr(item.text)) is None:
            yield from cidr(item)
        elif excepted.network_address not in network or excepted.prefixlen <= network.prefixlen:
            yield item.invalid("must be a strict subset of `cidr`")


def _peer(peer: Field) -> Errors:
    yield from members(
        podSelector=label_selector, namespaceSelector=label_selector, ipBlock=optional(_ip_block)
    )(peer)
    if not peer:
        yield peer.required("must specify a peer")
    elif len(peer) > 1 and "ipBlock" in peer:
        yield peer.forbidden(
            "may not specify both ipBlock and another peer", hint=reason("hint.choose-one", field="ipBlock")
        )


def validate_network_policy(body: Field) -> Errors:
    spec = body["spec"]
    yield from label_selector(spec["podSelector"])
    for direction, peers in (("ingress", "from"), ("egress", "to")):
        yield from each(members(ports=each(_policy_port), **{peers: each(_peer)}))(spec[direction])
    if len(types := spec["policyTypes"]) > 2:
        yield types.invalid("may not specify more than two policyTypes")
    else:
        yield from each(one_of("Ingress", "Egress"))(types)


RULES = [Rules(["NetworkPolicy"], validate_network_policy)]
