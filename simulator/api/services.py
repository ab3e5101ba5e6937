"""Facts about a Service that several components need."""

from simulator.api.resource import Fields, Resource, dig

SERVICE_NAME_LABEL = "kubernetes.io/service-name"


def external_addresses(service: Resource) -> list[str]:
    balancers = dig(service.status, "loadBalancer", "ingress", default=())
    return [*service.spec.get("externalIPs", ()), *(it["ip"] for it in balancers if "ip" in it)]


def find_port(service: Resource, wanted: int | str) -> Fields | None:
    """An Ingress and `kubectl port-forward` may give a Service's port by its number or by its name."""
    ports: list[Fields] = service.spec.get("ports", [])
    return next((it for it in ports if wanted in (it["port"], it.get("name"))), None)


def backend_port(service_backend: Fields) -> int | str:
    """The number or the name of the Service's port."""
    wanted: int | str = dig(service_backend, "port", "number") or dig(service_backend, "port", "name")
    return wanted
