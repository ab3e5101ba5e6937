"""A container's variables and command line (upstream: makeEnvironmentVariables)."""

import re
from collections.abc import Iterator, Mapping

from simulator.api.resource import Fields, Resource
from simulator.engine import reason
from simulator.node.images import Image
from simulator.node.name_resolution import hostname
from simulator.node.retries import Obstacle
from simulator.node.runtime import PodWorker, Runtime
from simulator.node.sources import field_value, read_data, resource_value
from simulator.shell.host import DEFAULT_PATH

# The kernel's limit on one argument or variable. It also stops variables that double one another.
VALUE_LIMIT = 128 * 1024
_REFERENCE = re.compile(r"\$(?:\$|\(([^)]{0,256})\))")


def expand(text: str, variables: Mapping[str, str]) -> str:
    """`$(NAME)` becomes its value if there is one, and `$$` becomes `$`."""
    if "$" not in text:
        return text
    room = VALUE_LIMIT

    def replace(match: re.Match[str]) -> str:
        nonlocal room
        value = "$" if match[1] is None else variables.get(match[1], match[0])
        room -= len(value)
        return value if room >= 0 else ""

    return _REFERENCE.sub(replace, text)


def command_line(spec: Fields, image: Image, env: Mapping[str, str]) -> list[str]:
    """`command` replaces the image's entrypoint and its default arguments; `args` only the latter."""
    command = [expand(word, env) for word in spec.get("command", ())]
    arguments = [expand(word, env) for word in spec.get("args", ())]
    return command + arguments if command else [*image.entrypoint, *(arguments or image.command)]


def environment(worker: PodWorker, spec: Fields, image: Image) -> dict[str, str]:
    """Later ones win: the image's, the Services', `envFrom`, `env`. Raises Obstacle."""
    pod = worker.pod
    own = dict(_service_variables(worker.runtime, pod.namespace, pod.spec.get("enableServiceLinks", True)))
    for source in spec.get("envFrom", ()):
        kind, reference = (
            ("Secret", source["secretRef"])
            if "secretRef" in source
            else ("ConfigMap", source["configMapRef"])
        )
        data = read_data(worker, kind, reference.get("name", ""), optional=reference.get("optional", False))
        own.update({source.get("prefix", "") + key: value for key, value in (data or {}).items()})
    for variable in spec.get("env", ()):
        if "valueFrom" not in variable:
            own[variable["name"]] = expand(variable.get("value", ""), own)
        elif (value := _referenced_value(worker, spec["name"], variable["valueFrom"])) is not None:
            own[variable["name"]] = value
    worker.engine.spend((len(own) >> 4) + (sum(map(len, own.values())) >> 8))
    terminal = {"TERM": "xterm"} if spec.get("tty") else {}
    return {"PATH": DEFAULT_PATH, "HOSTNAME": hostname(worker), **terminal, **image.env, **own}


def _referenced_value(worker: PodWorker, container: str, source: Fields) -> str | None:
    if "fieldRef" in source:
        return field_value(worker, source["fieldRef"]["fieldPath"])
    if "resourceFieldRef" in source:
        return resource_value(worker, source["resourceFieldRef"], container)
    kind = "Secret" if "secretKeyRef" in source else "ConfigMap"
    reference = source.get("secretKeyRef") or source.get("configMapKeyRef") or {"optional": True}
    name, key = reference.get("name", ""), reference.get("key", "")
    optional = reference.get("optional", False)
    value = (read_data(worker, kind, name, optional=optional) or {}).get(key)
    if value is None and not optional:
        message = f"couldn't find key {key} in {kind} {worker.pod.namespace}/{name}"
        raise Obstacle(message, reason("kubelet.missing-key", kind=kind, name=name, key=key))
    return value


def _service_variables(runtime: Runtime, namespace: str, with_links: bool) -> dict[str, str]:
    """The API server's own Service is there even without links."""
    if (known := runtime.service_variables.get((namespace, with_links))) is None:
        services = [runtime.store.get("Service", "default", "kubernetes")]
        services += runtime.store.all("Service", namespace) if with_links else ()
        known = {name: value for service in services if service for name, value in _links(service)}
        runtime.service_variables[namespace, with_links] = known
    return known


def _links(service: Resource) -> Iterator[tuple[str, str]]:
    address, ports = service.spec.get("clusterIP", "None"), service.spec.get("ports")
    if address == "None" or not ports:
        return
    prefix = _variable_name(service.name)
    yield f"{prefix}_SERVICE_HOST", address
    yield f"{prefix}_SERVICE_PORT", str(ports[0]["port"])
    for port in ports:
        number, protocol = port["port"], port["protocol"]
        if "name" in port:
            yield f"{prefix}_SERVICE_PORT_{_variable_name(port['name'])}", str(number)
        url, stem = f"{protocol.lower()}://{address}:{number}", f"{prefix}_PORT_{number}_{protocol}"
        if port is ports[0]:
            yield f"{prefix}_PORT", url
        yield stem, url
        yield f"{stem}_PROTO", protocol.lower()
        yield f"{stem}_PORT", str(number)
        yield f"{stem}_ADDR", address


def _variable_name(name: str) -> str:
    return name.upper().replace("-", "_")
