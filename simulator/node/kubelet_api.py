"""The kubelets' answers to the API server, for `logs`, `exec`, `attach` and `cp`."""

from simulator.api.kubelets import Container, Kubelets
from simulator.api.resource import Resource
from simulator.node.nodes import Nodes


class KubeletApi(Kubelets):
    def __init__(self, nodes: Nodes) -> None:
        self._nodes = nodes

    def connection_failure(self, node_name: str) -> str:
        if self._nodes.has_kubelet(node_name):
            return ""
        return "connection refused" if self._nodes.is_up(node_name) else "no route to host"

    def running_container(self, pod: Resource, name: str) -> Container | None:
        if (host := self._nodes.running_container(pod, name)) is None:
            return None
        has_tar = host.image.shell != "none"
        return Container(host.id, host.run.pid, host.run.env, host.working_directory, has_tar)

    def log_id(self, pod: Resource, container_id: str) -> int | None:
        log = self._nodes.log(pod, container_id)
        return log.id if log else None
