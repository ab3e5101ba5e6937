"""Follows a connection from its origin to whatever accepts it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from http import HTTPStatus
from ipaddress import IPv4Address

from simulator.api.allocation import SERVICE_NETWORK
from simulator.api.nodes import internal_address
from simulator.api.pods import all_containers, is_finished
from simulator.api.resource import Resource, dig
from simulator.api.store import Store
from simulator.engine import Engine, reason
from simulator.network import dns, ingress
from simulator.network.api_server import API_ADDRESS, API_PORT, answer_anonymously
from simulator.network.policy import enforce_policies
from simulator.network.proxy import choose_backend, service_port
from simulator.network.resolver import Resolver
from simulator.network.route import Blocked, Origin, Route
from simulator.node import Nodes
from simulator.node.http import HttpRequest, HttpResponse

Responder = Callable[[HttpRequest], HttpResponse | None]
STEPS_PER_CONNECTION = 8


@dataclass
class Network:
    """Without `addons` nothing enforces policies, and DNS runs outside the cluster.

    Its methods add the hops that they pass to `route`, and raise Blocked at the one that fails.
    """

    store: Store
    engine: Engine
    nodes: Nodes
    addons: bool

    def open(
        self, origin: Origin, resolver: Resolver, host: str, port: int
    ) -> tuple[Route, Responder | None]:
        """Resolve and connect. Unlike the other methods, this one records a failure in the route."""
        route = Route()
        try:
            route.address = self.resolve(route, origin, resolver, host)
            return route, self.connect(route, origin, route.address, port)
        except Blocked as blocked:
            route.block(blocked)
            return route, None

    def resolve(self, route: Route, origin: Origin, resolver: Resolver, name: str) -> str:
        if dns.is_address(address := resolver.hosts.get(name, name)):
            return address
        if origin.pod is None:
            if node := self.store.get("Node", "", name):
                return internal_address(node)
            raise Blocked("no-such-name", "dns", reason("network.name-from-outside", name=name))
        self.reach_nameserver(origin, resolver.nameserver)
        for candidate in resolver.candidates(name):
            records = dns.address_records(self.store, candidate)
            if addresses := [record.value for record in records if record.type == "A"]:
                address = self.engine.random.choice(addresses)
                route.passed("dns", reason("network.resolved", name=candidate, address=address))
                return address
        raise Blocked(
            "no-such-name", "dns", reason("network.no-such-name", name=name, namespace=origin.pod.namespace)
        )

    def reach_nameserver(self, origin: Origin, nameserver: str) -> None:
        """A query is traffic like any other: it needs a ready CoreDNS Pod, and egress to it."""
        if nameserver != dns.CLUSTER_DNS or not origin.node_name:
            raise Blocked("dns-timeout", "dns", reason("network.other-nameserver", address=nameserver))
        if not self.addons:
            return
        try:
            self._deliver(Route(), origin, nameserver, 53, "UDP")
        except Blocked as blocked:
            is_policy = blocked.hop.stage == "policy"
            why = reason("network.dns-denied") if is_policy else reason("network.dns-down")
            raise Blocked("dns-timeout", "dns", why, blocked.hop.about) from None

    def connect(self, route: Route, origin: Origin, address: str, port: int) -> Responder:
        self.engine.spend(STEPS_PER_CONNECTION)
        if address.startswith("127.") and origin.pod:
            return self.accept(route, origin.pod, port, loopback=True)
        target, port = self._deliver(route, origin, address, port, "TCP")
        if (target.address, port) == (API_ADDRESS, API_PORT):
            return answer_anonymously
        if target.pod is None:
            raise Blocked(
                "refused", "pod", reason("network.closed-node-port", address=target.address, port=port)
            )
        if self.addons and ingress.is_controller(target.pod) and port in (80, 443):
            return partial(self._forward, route, target)
        return self.accept(route, target.pod, port, loopback=False)

    def accept(self, route: Route, pod: Resource, port: int, *, loopback: bool) -> Responder:
        listener = self.nodes.listener(pod, port)
        if listener is None:
            raise Blocked("refused", "pod", reason("network.not-listening", pod=pod.name, port=port), pod.key)
        if listener.is_loopback and not loopback:
            raise Blocked("refused", "pod", reason("network.loopback-only", pod=pod.name, port=port), pod.key)
        route.passed("pod", reason("network.accepted", pod=pod.name, port=port), pod.key)
        return listener.respond

    def answers_ping(self, origin: Origin, address: str) -> bool:
        """A Service's address is only a rule for its ports, so nothing there answers."""
        try:
            target = self._host_at(origin, address, 0)
            if self.addons:
                enforce_policies(self.store, Route(), origin, target, 0, "ICMP")
        except Blocked:
            return False
        return True

    def _deliver(
        self, route: Route, origin: Origin, address: str, port: int, protocol: str
    ) -> tuple[Origin, int]:
        """Policies see the real Pods and ports, after a Service's address has been translated."""
        address, port = self._translate(route, origin, address, port, protocol)
        target = self._host_at(
            origin, address, port, via_service=any(it.stage == "service" for it in route.hops)
        )
        if target.pod is None and (published := self._published_on(target.node_name, port)):
            target, port = Origin.of(published[0]), published[1]
        if self.addons:
            enforce_policies(self.store, route, origin, target, port, protocol)
        return target, port

    def _translate(
        self, route: Route, origin: Origin, address: str, port: int, protocol: str
    ) -> tuple[str, int]:
        choose = partial(choose_backend, self.store, self.engine, route, origin)
        services = [holder for holder in self.store.at_address(address) if holder.kind == "Service"]
        for service in services:
            is_internal = service.spec.get("clusterIP") == address
            if is_internal and not origin.node_name:
                raise Blocked(
                    "timeout",
                    "service",
                    reason("network.cluster-ip-from-outside", service=service.name),
                    service.key,
                )
            if found := service_port(service, port, protocol):
                is_local = is_internal and service.spec.get("internalTrafficPolicy") == "Local"
                return choose(service, found, origin.node_name if is_local else "")[:2]
        if services:
            why = reason("network.no-such-service-port", service=services[0].name, port=port)
            raise Blocked("refused", "service", why, services[0].key)

        if node := self._node_at(origin, address):
            for service in self.store.on_node_port(port):
                if found := service_port(service, port, protocol, "nodePort"):
                    is_local = service.spec.get("externalTrafficPolicy") == "Local" and not origin.node_name
                    return choose(service, found, node.name if is_local else "")[:2]
        return address, port

    def _host_at(self, origin: Origin, address: str, port: int, *, via_service: bool = False) -> Origin:
        if node := self._node_at(origin, address):
            return Origin(internal_address(node), node.name)
        for pod in self.store.at_address(address):
            if pod.kind == "Pod" and "nodeName" in pod.spec and not is_finished(pod):
                if not origin.node_name and not via_service:
                    raise Blocked(
                        "timeout", "pod", reason("network.pod-ip-from-outside", pod=pod.name), pod.key
                    )
                if not self.nodes.is_up(pod.spec["nodeName"]):
                    raise Blocked(
                        "timeout", "pod", reason("network.node-down", node=pod.spec["nodeName"]), pod.key
                    )
                return Origin.of(pod)
        if address.startswith("127."):
            raise Blocked("refused", "pod", reason("network.nothing-forwarded", port=port))
        is_stale = dns.is_address(address) and IPv4Address(address) in SERVICE_NETWORK
        raise Blocked(
            "timeout" if is_stale else "unreachable", "pod", reason("network.nobody-there", address=address)
        )

    def _node_at(self, origin: Origin, address: str) -> Resource | None:
        for node in self.store.all("Node"):
            if internal_address(node) == address or (
                address.startswith("127.") and node.name == origin.node_name
            ):
                if not self.nodes.is_up(node.name):
                    raise Blocked("timeout", "pod", reason("network.node-down", node=node.name), node.key)
                return node
        return None

    def _published_on(self, node_name: str, port: int) -> tuple[Resource, int] | None:
        """The Pod that holds a port of the node, by `hostPort` or `hostNetwork`."""
        for pod in self.store.pods_on(node_name):
            if pod.spec.get("hostNetwork") and self.nodes.listener(pod, port):
                return pod, port
            for container in () if is_finished(pod) else all_containers(pod.spec):
                for published in container.get("ports", ()):
                    if published.get("hostPort") == port:
                        return pod, published["containerPort"]
        return None

    def _forward(self, route: Route, controller: Origin, request: HttpRequest) -> HttpResponse:
        """The Ingress controller is a client in its turn, and reports a failure as a status."""
        host = request.host.partition(":")[0].lower()
        try:
            match = ingress.match_request(self.store, host, request.path)
            if match is None:
                raise Blocked(
                    "refused", "ingress", reason("network.no-ingress-rule", host=host, path=request.path)
                )
            if any(map(ingress.is_controller, self.store.at_address(request.source))):
                raise Blocked("refused", "pod", reason("network.ingress-loop"), match.ingress.key)
            respond = self._connect_backend(route, controller, match)
        except Blocked as blocked:
            route.hops.append(blocked.hop)
            return ingress.error_page(blocked)
        response = respond(request._replace(path=match.path, source=controller.address))
        return response or ingress.page(HTTPStatus.BAD_GATEWAY)

    def _connect_backend(self, route: Route, controller: Origin, match: ingress.Match) -> Responder:
        name, wanted = (dig(match.backend, "service", field, default="") for field in ("name", "port"))
        route.passed(
            "ingress",
            reason("network.ingress-routed", ingress=match.ingress.name, service=name),
            match.ingress.key,
        )
        service = self.store.get("Service", match.ingress.namespace, name)
        if service is None:
            raise Blocked(
                "refused", "service", reason("network.no-such-service", service=name), match.ingress.key
            )
        number = wanted.get("number") or wanted.get("name")
        port = next(
            (it for it in service.spec.get("ports", ()) if number in (it["port"], it.get("name"))), None
        )
        if port is None:
            raise Blocked(
                "refused",
                "service",
                reason("network.no-such-service-port", service=name, port=number),
                service.key,
            )
        backend = choose_backend(self.store, self.engine, route, controller, service, port)
        return self.connect(route, controller, backend.address, backend.port)
