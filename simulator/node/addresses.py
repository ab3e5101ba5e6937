"""The addresses of the machines, and of the Pods on them."""

from ipaddress import IPv4Address

from simulator.api.address import API_ADDRESS
from simulator.node.runtime import PodWorker
from simulator.node.state import MACHINES

# Of a node's subnet, .1 is its gateway and .255 its broadcast address.
FIRST_POD, LAST_POD = 2, 254


def machine_address(node_name: str) -> str:
    """The control-plane node comes first, and the workers follow it."""
    return str(IPv4Address(API_ADDRESS) + MACHINES.index(node_name))


def pod_subnet(node_name: str) -> str:
    return f"{_in_subnet(node_name, 0)}/24"


def gateway_address(node_name: str) -> str:
    """Where a Pod sees its kubelet's requests come from."""
    return _in_subnet(node_name, 1)


def take_pod_address(worker: PodWorker) -> str:
    """The next one after the last given, so that a new Pod seldom gets the address of an old one."""
    machine, taken = worker.machine, worker.runtime.addresses
    for _ in range(FIRST_POD, LAST_POD + 1):
        machine.last_address = machine.last_address + 1 if machine.last_address < LAST_POD else FIRST_POD
        address = _in_subnet(worker.state.node, machine.last_address)
        if address not in taken:
            break
    taken.add(address)
    return address


def _in_subnet(node_name: str, number: int) -> str:
    return f"10.244.{MACHINES.index(node_name)}.{number}"
