"""A machine's own disk, which `ssh`, hostPath volumes and static Pods share."""

from functools import cache

from simulator.node.addresses import machine_address
from simulator.node.name_resolution import CLUSTER_DNS, CLUSTER_DOMAIN, LOCAL_HOSTS, NODE_DNS
from simulator.node.runtime import Runtime
from simulator.node.state import MACHINES
from simulator.shell import File, FileSystem, image_files
from simulator.shell.volumes import DIRECTORY

MANIFESTS = "/etc/kubernetes/manifests"
_DIRECTORIES = (
    f"{MANIFESTS} /etc/cni/net.d /etc/kubernetes/pki /etc/ssl/certs /lib/modules /mnt /opt/cni/bin /run "
    "/sys/fs/cgroup /usr/share /var/lib/containerd /var/lib/kubelet/pods /var/log/containers /var/log/pods"
)
_KUBELET_CONFIG = f"""\
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
cgroupDriver: systemd
clusterDNS:
- {CLUSTER_DNS}
clusterDomain: {CLUSTER_DOMAIN}
containerRuntimeEndpoint: unix:///run/containerd/containerd.sock
staticPodPath: {MANIFESTS}
"""


def disk_id(node_name: str) -> str:
    return f"node:{node_name}"


def machine_files(runtime: Runtime, node_name: str) -> FileSystem:
    return FileSystem(runtime.engine, runtime.shared_volume(disk_id(node_name)), _installed(node_name))


@cache
def _installed(node_name: str) -> dict[str, File]:
    machines = "".join(f"{machine_address(name)}\t{name}\n" for name in MACHINES)
    return image_files(
        {
            **dict.fromkeys(_DIRECTORIES.split(), DIRECTORY),
            "/etc/hostname": f"{node_name}\n",
            "/etc/hosts": LOCAL_HOSTS + machines,
            "/etc/resolv.conf": f"nameserver {NODE_DNS}\n",
            "/run/containerd/containerd.sock": "",
            "/var/lib/kubelet/config.yaml": _KUBELET_CONFIG,
        }
    )
