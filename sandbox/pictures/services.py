"""Each Service with the Pods behind it, and each Ingress with the Services that it leads to."""

from collections.abc import Iterator
from typing import NamedTuple

from sandbox.pictures.scene import Scene
from sandbox.pictures.tiles import Tile
from sandbox.pictures.tree import PodGroup
from simulator.objects import Fields, Resource, dig, external_addresses


class ServiceCard(NamedTuple):
    """Traffic goes to `ready` Pods and to `addresses` that are no Pod. `waiting` Pods get none."""

    tile: Tile
    summary: str
    ready: PodGroup
    waiting: PodGroup
    addresses: list[str]


class Rule(NamedTuple):
    match: str
    service_name: str
    service: Tile | None


class IngressCard(NamedTuple):
    tile: Tile
    rules: list[Rule]


def draw_services(scene: Scene) -> list[ServiceCard]:
    return [_service_card(scene, service) for service in scene.objects.all("Service") if scene.shows(service)]


def draw_ingresses(scene: Scene) -> list[IngressCard]:
    return [IngressCard(scene.tile(it), list(_rules(scene, it))) for it in scene.objects.all("Ingress")]


def _service_card(scene: Scene, service: Resource) -> ServiceCard:
    pods: dict[bool, dict[str, Tile]] = {True: {}, False: {}}
    addresses = [name] if (name := service.spec.get("externalName")) else []
    for endpoint in scene.objects.endpoints_of(service):
        is_ready = bool(dig(endpoint, "conditions", "ready", default=True))
        if pod := scene.objects.get("Pod", service.namespace, dig(endpoint, "targetRef", "name", default="")):
            pods[is_ready][pod.name] = scene.tile(pod)
        elif is_ready:
            addresses += endpoint.get("addresses") or ()
    ready, waiting = (PodGroup([tile for _, tile in sorted(pods[it].items())]) for it in (True, False))
    return ServiceCard(scene.tile(service), _summary(service), ready, waiting, addresses)


def _summary(service: Resource) -> str:
    spec = service.spec
    kind = "Headless" if spec.get("clusterIP") == "None" else spec["type"]
    ports = ", ".join(map(_port, spec.get("ports", ())))
    return " · ".join(filter(None, [kind, *external_addresses(service), ports]))


def _port(port: Fields) -> str:
    node_port = f":{port['nodePort']}" if "nodePort" in port else ""
    return f"{port['port']}{node_port} → {port['targetPort']}"


def _rules(scene: Scene, ingress: Resource) -> Iterator[Rule]:
    backends = [
        (rule.get("host", "*") + path.get("path", ""), path["backend"])
        for rule in ingress.spec.get("rules", ())
        for path in dig(rule, "http", "paths", default=())
    ]
    if fallback := ingress.spec.get("defaultBackend"):
        backends.append(("*", fallback))
    for match, backend in backends:
        name = dig(backend, "service", "name") or dig(backend, "resource", "name", default="")
        service = scene.objects.get("Service", ingress.namespace, name)
        yield Rule(match, name, scene.tile(service) if service else None)
