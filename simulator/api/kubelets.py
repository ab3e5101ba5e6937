"""All that the API server can ask of the kubelets on behalf of `logs`, `exec`, `attach` and `cp`."""

from collections.abc import Mapping
from typing import NamedTuple

from simulator.api.resource import Resource


class Container(NamedTuple):
    """What a client needs to open streams to a running container. `pid` is that of its main process."""

    host_id: str
    pid: int
    env: Mapping[str, str]
    working_directory: str
    has_tar: bool


class Kubelets:
    """The answers of a cluster without nodes. A whole cluster sets `ApiServer.kubelets` to a subclass."""

    def connection_failure(self, node_name: str) -> str:
        """Why the node's kubelet cannot be reached, in Go's words, or nothing if it can."""
        return "no route to host"

    def running_container(self, pod: Resource, name: str) -> Container | None:
        return None

    def log_id(self, pod: Resource, container_id: str) -> int | None:
        """The id of the log of one run of a container, if it is still kept."""
        return None
