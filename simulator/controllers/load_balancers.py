"""Two add-ons that publish addresses: the load balancer, and the Ingress controller."""

from collections.abc import Iterable
from ipaddress import IPv4Network

from simulator.api.resource import Resource, dig
from simulator.api.store import Store
from simulator.api.trace import Change
from simulator.controllers.framework import Context, Controller
from simulator.controllers.watches import itself
from simulator.engine import Key, reason
from simulator.network.ingress import INGRESS_SERVICE, is_served

POOL = IPv4Network("203.0.113.0/24")


def assign_address(context: Context, service: Resource) -> None:
    wants_ours = service.spec["type"] == "LoadBalancer" and "loadBalancerClass" not in service.spec
    if not wants_ours or dig(service.status, "loadBalancer", "ingress"):
        return
    free = [address for address in map(str, POOL.hosts()) if not context.store.at_address(address)]
    if not free:
        context.recheck_on(service.key, "Service")
        return
    asked = service.spec.get("loadBalancerIP")
    address = asked if asked in free else free[0]
    ingress = [{"ip": address, "ipMode": "VIP"}]
    context.update_status(
        service, reason("load-balancer.assigned", address=address), loadBalancer={"ingress": ingress}
    )
    context.record(service, "EnsuredLoadBalancer", "Ensured load balancer")


def publish_address(context: Context, ingress: Resource) -> None:
    entrance = context.store.find(INGRESS_SERVICE) if is_served(context.store, ingress) else None
    balancers = dig(entrance.status, "loadBalancer", "ingress", default=()) if entrance else ()
    addresses = [{field: it[field]} for it in balancers for field in ("ip", "hostname") if field in it]
    context.update_status(
        ingress, reason("ingress.published"), loadBalancer={"ingress": addresses} if addresses else {}
    )


def _all_ingresses(store: Store, change: Change) -> Iterable[Key]:
    concerns_all = change.resource.kind == "IngressClass" or change.resource.key == INGRESS_SERVICE
    return [ingress.key for ingress in store.all("Ingress")] if concerns_all else ()


CONTROLLERS = [
    Controller("service-controller", assign_address, {"Service": itself}),
    Controller(
        "ingress-controller",
        publish_address,
        {"Ingress": itself, "IngressClass": _all_ingresses, "Service": _all_ingresses},
    ),
]
