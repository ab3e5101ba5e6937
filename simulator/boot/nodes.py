"""The practice cluster's four machines, as their kubelets register them."""

from simulator.api.component_client import ComponentClient
from simulator.api.conditions import new_condition
from simulator.api.nodes import HOSTNAME_LABEL, ZONE_LABEL
from simulator.api.resource import Fields
from simulator.api.version import VERSION
from simulator.node.addresses import machine_address, pod_subnet

CONTROL_PLANE_ROLE = "node-role.kubernetes.io/control-plane"
ZONES = {"control-plane": None, "worker-1": "zone-a", "worker-2": "zone-a", "worker-3": "zone-b"}
CAPACITY = {
    "cpu": "2",
    "ephemeral-storage": "8Gi",
    "hugepages-1Gi": "0",
    "hugepages-2Mi": "0",
    "memory": "4Gi",
    "pods": "110",
}
_CONDITIONS = [
    new_condition(
        "MemoryPressure", False, "KubeletHasSufficientMemory", "kubelet has sufficient memory available"
    ),
    new_condition("DiskPressure", False, "KubeletHasNoDiskPressure", "kubelet has no disk pressure"),
    new_condition("PIDPressure", False, "KubeletHasSufficientPID", "kubelet has sufficient PID available"),
    new_condition("Ready", True, "KubeletReady", "kubelet is posting ready status"),
]


def register_nodes(client: ComponentClient, *, addons: bool) -> None:
    for name, zone in ZONES.items():
        body = _node(name, zone)
        if addons:
            body["spec"]["podCIDR"] = pod_subnet(name)
        node = client.create(body)
        client.update_status(node, **_status(client, name))


def _node(name: str, zone: str | None) -> Fields:
    labels = {
        "beta.kubernetes.io/arch": "amd64",
        "beta.kubernetes.io/os": "linux",
        "kubernetes.io/arch": "amd64",
        HOSTNAME_LABEL: name,
        "kubernetes.io/os": "linux",
        **({ZONE_LABEL: zone} if zone else {CONTROL_PLANE_ROLE: ""}),
    }
    annotations = {
        "node.alpha.kubernetes.io/ttl": "0",
        "volumes.kubernetes.io/controller-managed-attach-detach": "true",
    }
    return {
        "apiVersion": "v1",
        "kind": "Node",
        "metadata": {"name": name, "labels": labels, "annotations": annotations},
        "spec": {} if zone else {"taints": [{"key": CONTROL_PLANE_ROLE, "effect": "NoSchedule"}]},
    }


def _status(client: ComponentClient, name: str) -> Fields:
    times = {"lastHeartbeatTime": client.timestamp, "lastTransitionTime": client.timestamp}
    address = machine_address(name)
    machine_id = client.engine.random.hex(32)
    return {
        "addresses": [{"type": "InternalIP", "address": address}, {"type": "Hostname", "address": name}],
        "allocatable": CAPACITY,
        "capacity": CAPACITY,
        "conditions": [condition | times for condition in _CONDITIONS],
        "daemonEndpoints": {"kubeletEndpoint": {"Port": 10250}},
        "nodeInfo": {
            "architecture": "amd64",
            "bootID": client.engine.random.uid(),
            "containerRuntimeVersion": "containerd://2.2.0",
            "kernelVersion": "6.12.0",
            "kubeProxyVersion": "",
            "kubeletVersion": VERSION,
            "machineID": machine_id,
            "operatingSystem": "linux",
            "osImage": "Debian GNU/Linux 12 (bookworm)",
            "systemUUID": machine_id,
        },
    }
