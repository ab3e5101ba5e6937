"""The commands that only a lab's checks have. docs/labs.md describes them."""

from functools import partial

from labs.commands.pods import inside, pods_of
from labs.commands.rights import rights
from labs.commands.visitor import visitor
from simulator import Cluster


def install_commands(cluster: Cluster) -> None:
    server = cluster.world.server
    cluster.world.terminal.install(
        {
            "inside": partial(inside, server),
            "pods-of": partial(pods_of, server),
            "rights": partial(rights, server),
            "visitor": visitor,
        }
    )
