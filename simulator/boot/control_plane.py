"""The control plane's own Pods, which kubeadm leaves as files for the kubelet to run."""

from simulator.api.resource import Fields
from simulator.api.version import VERSION

# The image and the CPU request of each.
COMPONENTS = {
    "etcd": ("etcd:3.6.5-0", "100m"),
    "kube-apiserver": (f"kube-apiserver:{VERSION}", "250m"),
    "kube-controller-manager": (f"kube-controller-manager:{VERSION}", "200m"),
    "kube-scheduler": (f"kube-scheduler:{VERSION}", "100m"),
}


def static_pods() -> dict[str, Fields]:
    """By file name."""
    return {f"{name}.yaml": _pod(name, image, cpu) for name, (image, cpu) in COMPONENTS.items()}


def _pod(name: str, image: str, cpu: str) -> Fields:
    container = {"name": name, "image": f"registry.k8s.io/{image}", "resources": {"requests": {"cpu": cpu}}}
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {
            "name": name,
            "namespace": "kube-system",
            "labels": {"component": name, "tier": "control-plane"},
        },
        "spec": {"hostNetwork": True, "priorityClassName": "system-node-critical", "containers": [container]},
    }


def component_statuses() -> list[Fields]:
    """The control plane has no outages here, so these never change."""
    healthy = {"type": "Healthy", "status": "True", "message": "ok"}
    return [
        {"apiVersion": "v1", "kind": "ComponentStatus", "metadata": {"name": name}, "conditions": [healthy]}
        for name in ("controller-manager", "etcd-0", "scheduler")
    ]
