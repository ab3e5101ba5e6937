"""The containers of a Pod, or of a template."""

import math
from collections import Counter
from urllib.parse import quote as quote_url

from simulator.api.formatting import NONE, by_name, host_and_port
from simulator.api.go import plain
from simulator.api.pods import STATUS_LISTS
from simulator.api.quantity import milli
from simulator.api.resource import Fields, Resource, dig
from simulator.tools.kubectl.describe.layout import Lines, amounts, field, indented, moment, optional, section


def containers(spec: Fields, pod: Resource | None) -> Lines:
    """A template has no `pod`, and indents its names by one space less."""
    for title, group in zip(
        ("Init Containers", "Containers", "Ephemeral Containers"), STATUS_LISTS, strict=True
    ):
        statuses = by_name(pod.status.get(STATUS_LISTS[group]) if pod else None)
        if spec.get(group):
            yield f"{title}:" if pod else f"  {title}:"
        for container in spec.get(group) or ():
            yield f"{'  ' if pod else '   '}{container['name']}:"
            yield from indented(indented(_container(container, statuses.get(container["name"]), pod)))


def _container(container: Fields, status: Fields | None, pod: Resource | None) -> Lines:
    if status:
        yield field("Container ID", status.get("containerID", ""))
    yield field("Image", container.get("image", ""))
    if status:
        yield field("Image ID", status.get("imageID", ""))
    yield _ports("Port", container, "containerPort")
    yield _ports("Host Port", container, "hostPort")
    if profile := dig(container, "securityContext", "seccompProfile"):
        yield field("SeccompProfile", profile["type"])
        yield from indented(optional("LocalhostProfile", profile.get("localhostProfile")))
    for title in ("Command", "Args"):
        yield from section(
            title, (line for word in container.get(title.lower(), ()) for line in word.split("\n"))
        )
    if status:
        yield from _status(status)
    yield from resources(container)
    for title in ("Liveness", "Readiness", "Startup"):
        if probe := container.get(f"{title.lower()}Probe"):
            yield field(title, _probe(probe))
    yield from section("Environment Variables from", map(_source, container.get("envFrom", ())))
    variables = [
        line for variable in container.get("env", ()) for line in _variable(variable, container, pod)
    ]
    yield from section("Environment", variables) if variables else [field("Environment", NONE)]
    mounts = sorted(container.get("volumeMounts", ()), key=lambda mount: mount["mountPath"])
    yield from section("Mounts", map(_mount, mounts)) if mounts else [field("Mounts", NONE)]
    devices = container.get("volumeDevices", ())
    yield from section(
        "Devices", sorted(f"{device['devicePath']} from {device['name']}" for device in devices)
    )


def resources(owner: Fields) -> Lines:
    yield from amounts("Limits", dig(owner, "resources", "limits"))
    yield from amounts("Requests", dig(owner, "resources", "requests"))


def _ports(title: str, container: Fields, number: str) -> str:
    ports = [
        f"{port.get(number, 0)}/{port.get('protocol', '')}"
        + (f" ({port['name']})" if port.get("name") else "")
        for port in container.get("ports", ())
    ]
    return field(f"{title}s" if len(ports) > 1 else title, ", ".join(ports) or NONE)


def _status(status: Fields) -> Lines:
    yield from _state("State", status.get("state", {}))
    if "terminated" in status.get("lastState", ()):
        yield from _state("Last State", status["lastState"])
    yield field("Ready", str(status.get("ready", False)))
    yield field("Restart Count", status.get("restartCount", 0))


def _state(title: str, state: Fields) -> Lines:
    name = next(iter(state), "waiting")
    details = state.get(name, {})
    yield field(title, name.capitalize())
    yield from indented(optional("Reason", details.get("reason")))
    if name == "terminated":
        yield from indented(optional("Message", details.get("message")))
        yield field("  Exit Code", details.get("exitCode", 0))
        yield from indented(optional("Signal", details.get("signal")))
    if name != "waiting":
        yield field("  Started", moment(details.get("startedAt")))
    if name == "terminated":
        yield field("  Finished", moment(details.get("finishedAt")))


def _probe(probe: Fields) -> str:
    timing = (
        "delay={initialDelaySeconds}s timeout={timeoutSeconds}s period={periodSeconds}s "
        "#success={successThreshold} #failure={failureThreshold}"
    )
    return f"{_action(probe)} {timing.format_map(Counter(probe))}"


def _action(probe: Fields) -> str:
    if action := probe.get("exec"):
        return f"exec {plain(action.get('command', []))}"
    if action := probe.get("httpGet"):
        path = quote_url(action.get("path", "").removeprefix("/"), safe="/$&+,:;=@")
        address = host_and_port(action.get("host", ""), action["port"])
        return f"http-get {action.get('scheme', '').lower()}://{address}/{path}"
    if action := probe.get("tcpSocket"):
        return f"tcp-socket {action.get('host', '')}:{action['port']}"
    if action := probe.get("grpc"):
        return f"grpc <pod>:{action['port']} {action.get('service') or ''}"
    return "unknown"


def _optional(reference: Fields) -> str:
    return f"Optional: {plain(reference.get('optional', False))}"


def _source(source: Fields) -> str:
    kind = "ConfigMap" if "configMapRef" in source else "Secret"
    reference = source.get("configMapRef") or source.get("secretRef", {})
    prefix = f" with prefix '{source['prefix']}'" if source.get("prefix") else ""
    return f"{reference.get('name', '')}\t{kind}{prefix}\t{_optional(reference)}"


def _variable(variable: Fields, container: Fields, pod: Resource | None) -> Lines:
    name, source = variable["name"], variable.get("valueFrom") or {}
    if not source:
        yield field(name, variable.get("value", "").replace("\n", "\n\t"))
    elif reference := source.get("fieldRef"):
        path = reference["fieldPath"]
        known = {"metadata.name": pod.name, "metadata.namespace": pod.namespace} if pod else {}
        yield field(name, f"{known.get(path, '')} ({reference.get('apiVersion', '')}:{path})")
    elif reference := source.get("resourceFieldRef"):
        yield field(name, f"{_resource_value(container, reference)} ({reference['resource']})")
    elif reference := source.get("secretKeyRef") or source.get("configMapKeyRef"):
        holder = "in secret" if "secretKeyRef" in source else "of config map"
        origin = f"<set to the key '{reference['key']}' {holder} '{reference.get('name', '')}'>"
        yield field(name, f"{origin}\t{_optional(reference)}")


def _resource_value(container: Fields, reference: Fields) -> str:
    side, _, resource = reference["resource"].partition(".")
    amount = milli(dig(container, "resources", side, resource, default=0))
    if not amount and reference["resource"] in ("limits.cpu", "limits.memory"):
        return "node allocatable"
    return str(math.ceil(amount / (milli(reference.get("divisor", 0)) or 1000)))


def _mount(mount: Fields) -> str:
    path = f',path="{mount["subPath"]}"' if mount.get("subPath") else ""
    return f"{mount['mountPath']} from {mount['name']} ({'ro' if mount.get('readOnly') else 'rw'}{path})"
