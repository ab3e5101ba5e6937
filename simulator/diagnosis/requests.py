"""The path of one HTTP request, hop by hop."""

from typing import NamedTuple

from simulator.api.resource import Resource
from simulator.network.clients.web import Url
from simulator.network.resolver import Resolver
from simulator.network.route import Peer, Route
from simulator.node.http import HttpRequest, HttpResponse
from simulator.world import World


class Journey(NamedTuple):
    """There is no `response` if a hop failed, or if what accepted the connection does not speak HTTP."""

    route: Route
    response: HttpResponse | None


def trace_request(world: World, pod: Resource | None, url: Url, host_header: str = "") -> Journey:
    """From `pod`, or from outside the cluster. It is a real request, so the server logs it."""
    origin = Peer.of(pod) if pod else Peer()
    containers = (
        (world.nodes.running_container(pod, it["name"]) for it in pod.spec["containers"]) if pod else ()
    )
    host = next(filter(None, containers), world.terminal)
    route, respond = world.network.open(origin, Resolver.read(host.files), url.host, url.port)
    request = HttpRequest(url.path, host=host_header or url.authority, source=origin.address)
    return Journey(route, respond(request) if respond else None)
