"""Cluster IPs and node ports, handed out as a Service is written."""

from ipaddress import IPv4Network

from simulator.api.admission import Attempt
from simulator.api.defaults.network import needs_health_check, needs_node_ports
from simulator.api.errors import ApiError
from simulator.api.fields import FieldError, FieldPath
from simulator.api.resource import Resource
from simulator.api.validation.addresses import parse_ip
from simulator.api.validation.field import Field
from simulator.api.validation.services import cluster_addresses
from simulator.engine import reason

SERVICE_NETWORK = IPv4Network("10.96.0.0/16")
NODE_PORTS = range(30000, 32768)
# The start of each range is left for Services that choose their own address or port.
RESERVED_ADDRESSES = 257
RESERVED_PORTS = 86
_SPEC = FieldPath.of("spec")


def allocate(attempt: Attempt) -> None:
    if attempt.kind.id != "Service" or attempt.spec.get("type") == "ExternalName":
        return
    if errors := list(cluster_addresses(Field(attempt.body))):
        raise ApiError.invalid(attempt.kind, attempt.name, errors)
    _allocate_address(attempt)
    _allocate_node_ports(attempt)


def _allocate_address(attempt: Attempt) -> None:
    spec = attempt.spec
    while "clusterIP" not in spec:
        offset = attempt.engine.random.choice(range(RESERVED_ADDRESSES, SERVICE_NETWORK.num_addresses - 1))
        if not attempt.store.at_address(address := str(SERVICE_NETWORK[offset])):
            spec["clusterIP"] = address
    address = spec["clusterIP"]
    spec.setdefault("clusterIPs", [address])
    if attempt.old and "clusterIP" in attempt.old.spec:
        return  # A change of address is for validation to refuse.
    if (parsed := parse_ip(address)) is None:
        return  # A headless Service has none.
    if parsed not in SERVICE_NETWORK:
        why = "the provided network does not match the current range"
        if attempt.caller.dry_run:
            why = (
                f"the provided IP ({address}) is not in the valid range. "
                f"The range of valid IPs is {SERVICE_NETWORK}"
            )
    elif not attempt.caller.dry_run and _is_taken(attempt, attempt.store.at_address(address)):
        why = "provided IP is already allocated"
    else:
        return
    error = FieldError.invalid(
        _SPEC.child("clusterIPs"), [address], f"failed to allocate IP {address}: {why}"
    )
    raise ApiError.invalid(attempt.kind, attempt.name, [error])


def _allocate_node_ports(attempt: Attempt) -> None:
    spec = attempt.spec
    if not needs_node_ports(spec):
        return
    ports = spec.get("ports", ())
    users: dict[int, int] = {}
    for index, port in enumerate(ports):
        if "nodePort" in port:
            is_shared = users.setdefault(port["nodePort"], port["port"]) != port["port"]
            path = _SPEC.child("ports").item(index).child("nodePort")
            _check_node_port(attempt, port["nodePort"], path, is_shared=is_shared)
    if spec.get("allocateLoadBalancerNodePorts", True):
        for port in ports:
            # The TCP and UDP entries of one port share a node port.
            twin = next(
                (it["nodePort"] for it in ports if it.get("port") == port.get("port") and "nodePort" in it),
                None,
            )
            port["nodePort"] = port.get("nodePort") or twin or _free_node_port(attempt)
    if needs_health_check(spec) and "healthCheckNodePort" not in spec:
        spec["healthCheckNodePort"] = _free_node_port(attempt)


def _check_node_port(attempt: Attempt, port: int, path: FieldPath, *, is_shared: bool) -> None:
    # A dry run of the real server misses this fault too.
    if port not in NODE_PORTS and not attempt.caller.dry_run:
        valid = f"{NODE_PORTS[0]}-{NODE_PORTS[-1]}"
        detail = f"provided port is not in the valid range. The range of valid ports is {valid}"
        hint = reason("hint.node-port-range", first=NODE_PORTS[0], last=NODE_PORTS[-1])
        error = FieldError.invalid(path, port, detail, hint=hint)
    elif is_shared or _is_taken(attempt, attempt.store.on_node_port(port)):
        error = FieldError.invalid(path, port, "provided port is already allocated")
    else:
        return
    raise ApiError.invalid(attempt.kind, attempt.name, [error])


def _free_node_port(attempt: Attempt) -> int:
    chosen: set[int] = {port["nodePort"] for port in attempt.spec.get("ports", ()) if "nodePort" in port}
    if attempt.caller.dry_run:  # It reserves nothing, and shows a stand-in.
        return max(0, max(chosen, default=NODE_PORTS.stop)) + 1
    ports = NODE_PORTS[RESERVED_PORTS:]
    start = attempt.engine.random.below(len(ports))
    for offset in range(len(ports)):
        port = ports[(start + offset) % len(ports)]
        if port not in chosen and not attempt.store.on_node_port(port):
            return port
    raise ApiError("InternalError", "Internal error occurred: failed to allocate a nodePort: range is full")


def _is_taken(attempt: Attempt, holders: list[Resource]) -> bool:
    return any(attempt.old is None or holder.key != attempt.old.key for holder in holders)
