"""Breaks a container or a node on purpose, as no command can."""

from enum import Enum, auto

from simulator.api.pods import all_containers
from simulator.api.quantity import MEBIBYTE
from simulator.api.resource import Resource
from simulator.cluster import Cluster, Result
from simulator.world import World

__all__ = ["Fault", "NoSuchTarget", "inject", "running_containers", "worker_nodes"]


class Fault(Enum):
    """The last two are for a node. The others are for a container, and last until it restarts."""

    KILL = auto()
    FAIL_PROBES = auto()
    ADD_ONE_CPU = auto()
    ADD_512_MIB = auto()
    ADD_4_GIB = auto()
    RECOVER = auto()
    STOP_NODE = auto()
    START_NODE = auto()


class NoSuchTarget(Exception):
    """The container is not running, or the node is missing or already as asked. Nothing was changed."""


def inject(cluster: Cluster, fault: Fault, target: str) -> Result:
    """`target` is a node's name, or `namespace/pod/container`."""

    def act(world: World) -> None:
        if not _apply(world, fault, target):
            raise NoSuchTarget(target)

    return cluster.intervene(act)


def running_containers(cluster: Cluster, pod: Resource) -> list[str]:
    names = (container["name"] for container in all_containers(pod.spec))
    return [name for name in names if cluster.world.nodes.running_container(pod, name)]


def worker_nodes(cluster: Cluster) -> dict[str, bool]:
    """The nodes to offer for stopping, and whether each is up."""
    # The simulated control plane would go on working with its node off, which would teach a falsehood.
    return {
        node.name: cluster.world.nodes.has_kubelet(node.name)
        for node in cluster.store.all("Node")
        if "node-role.kubernetes.io/control-plane" not in node.labels
    }


def _apply(world: World, fault: Fault, target: str) -> bool:
    faults = world.nodes.faults
    if fault is Fault.STOP_NODE:
        return faults.stop_node(target)
    if fault is Fault.START_NODE:
        return faults.start_node(target)
    namespace, _, rest = target.partition("/")
    name, _, container = rest.partition("/")
    pod = world.server.store.get("Pod", namespace, name)
    if pod is None:
        return False
    match fault:
        case Fault.KILL:
            return faults.kill_container(pod, container)
        case Fault.FAIL_PROBES:
            return faults.set_healthy(pod, container, False)
        case Fault.ADD_ONE_CPU:
            return faults.set_load(pod, container, cpu=1000)
        case Fault.ADD_512_MIB:
            return faults.set_load(pod, container, memory=512 * MEBIBYTE)
        case Fault.ADD_4_GIB:
            return faults.set_load(pod, container, memory=4096 * MEBIBYTE)
        case Fault.RECOVER:
            return faults.set_healthy(pod, container, True) and faults.set_load(
                pod, container, cpu=0, memory=0
            )
