"""One object as the picture shows it."""

from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote

from sandbox.pictures.statuses import Status
from simulator.objects import Key, Resource, dig


@dataclass
class Tile:
    resource: Resource
    status: Status
    is_marked: bool

    @cached_property
    def address(self) -> str:
        return address_of(self.resource.key)

    @property
    def kind(self) -> str:
        return str(self.resource.body["kind"])

    @property
    def short_name(self) -> str:
        """A Pod's name without the hash of its ReplicaSet: `web-…-x7k2p`."""
        name, template_hash = self.resource.name, self.resource.labels.get("pod-template-hash")
        return name.replace(f"-{template_hash}-", "-…-") if template_hash else name

    @property
    def restarts(self) -> int:
        return sum(it.get("restartCount", 0) for it in self.resource.status.get("containerStatuses", ()))

    @property
    def images(self) -> str:
        """What tells one revision from the next, most of the time."""
        containers = dig(self.resource.spec, "template", "spec", "containers", default=())
        is_shown = self.resource.kind in ("ReplicaSet", "StatefulSet", "DaemonSet")
        return ", ".join(it.get("image", "").rpartition("/")[2] for it in containers) if is_shown else ""


def address_of(key: Key) -> str:
    """For the `object` parameter of a link."""
    return quote("/".join(key))
