"""What there is to break: running containers, and the nodes."""

from typing import Any

from sandbox.faults import CONTAINER_FAULTS
from sandbox.pictures.scene import Scene
from sandbox.view_state import ViewState
from simulator import Cluster
from simulator.faults import running_containers, worker_nodes


def break_targets(cluster: Cluster, scene: Scene, view_state: ViewState) -> dict[str, Any]:
    pods = sorted((it for it in scene.shown if it.kind == "Pod"), key=lambda pod: pod.key != scene.marked)
    containers = {
        f"{pod.namespace}/{pod.name}/{container}": f"{pod.name} · {container}"
        for pod in pods
        for container in running_containers(cluster, pod)
    }
    return {
        "containers": containers,
        "target": view_state.text("target"),
        "faults": {name: choice.label for name, choice in CONTAINER_FAULTS.items()},
        "workers": worker_nodes(cluster).items(),
    }
