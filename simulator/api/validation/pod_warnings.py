"""Warnings about a Pod or a Pod template (upstream: pkg/api/pod/warnings.go)."""

from collections.abc import Iterable, Iterator

from simulator.api.defaults.pods import APP_ARMOR_ANNOTATION
from simulator.api.go import quote
from simulator.api.pods import PREFERRED, REQUIRED
from simulator.api.quantity import milli
from simulator.api.validation.addresses import parse_ip
from simulator.api.validation.field import Field
from simulator.api.validation.formats import label_value
from simulator.api.validation.rules import repeats
from simulator.api.validation.security import containers_of

_DEPRECATED_LABELS = {
    old: f'deprecated since {version}; use "{new}" instead'
    for old, version, new in (
        ("beta.kubernetes.io/arch", "v1.14", "kubernetes.io/arch"),
        ("beta.kubernetes.io/os", "v1.14", "kubernetes.io/os"),
        ("beta.kubernetes.io/instance-type", "v1.17", "node.kubernetes.io/instance-type"),
        ("failure-domain.beta.kubernetes.io/region", "v1.17", "topology.kubernetes.io/region"),
        ("failure-domain.beta.kubernetes.io/zone", "v1.17", "topology.kubernetes.io/zone"),
    )
} | {"node-role.kubernetes.io/master": 'use "node-role.kubernetes.io/control-plane" instead'}
_DEPRECATED_ANNOTATIONS = {
    old: f'non-functional in {version}+; use the "{field}" field instead'
    for old, version, field in (
        ("scheduler.alpha.kubernetes.io/critical-pod", "v1.16", "priorityClassName"),
        ("security.alpha.kubernetes.io/sysctls", "v1.11", "sysctls"),
        ("security.alpha.kubernetes.io/unsafe-sysctls", "v1.11", "sysctls"),
    )
}
_REMOVED_DRIVERS = {
    "photonPersistentDisk": "deprecated in v1.11, non-functional in v1.16+",
    "gitRepo": "deprecated in v1.11, and disabled by default in v1.33+",
    "scaleIO": "deprecated in v1.16, non-functional in v1.22+",
    "flocker": "deprecated in v1.22, non-functional in v1.25+",
    "storageos": "deprecated in v1.22, non-functional in v1.25+",
    "quobyte": "deprecated in v1.22, non-functional in v1.25+",
    "glusterfs": "deprecated in v1.25, non-functional in v1.26+",
    "cephfs": "deprecated in v1.28, non-functional in v1.31+",
    "rbd": "deprecated in v1.28, non-functional in v1.31+",
}
_SECCOMP = 'non-functional in v1.27+; use the "seccompProfile" field instead'
_NO_SELECTOR = "a null labelSelector results in matching no pod"
_LONGEST_PATH = 4096
_MOST_PORTS_COMPARED = 10


def pod_warnings(pod: Field) -> Iterator[str]:
    spec, annotations = pod["spec"], pod["metadata"]["annotations"]
    yield from _node_labels(spec)
    for key in filter(annotations.__contains__, _DEPRECATED_ANNOTATIONS):
        yield f"{annotations.entry(key).path}: {_DEPRECATED_ANNOTATIONS[key]}"
    for volume in spec["volumes"]:
        yield from removed_driver_warnings(volume)
        yield from claim_warnings(volume["ephemeral"]["volumeClaimTemplate"]["spec"])
    for volume in spec["volumes"]:
        yield from _overlapping_files(volume)
    for address in repeats(alias["ip"] for alias in spec["hostAliases"]):
        yield f"{address.path}: duplicate ip {quote(address.text)}"
    secrets = [secret["name"] for secret in spec["imagePullSecrets"]]
    for name in repeats(secrets):
        yield f"{name.path}: duplicate name {quote(name.text)}"
    yield from (f'{name.path}: invalid empty name ""' for name in secrets if not name)
    yield from _fractional_bytes(spec["overhead"], "ephemeral-storage", "memory")
    seccomp = annotations.entry("seccomp.security.alpha.kubernetes.io/pod")
    if seccomp.is_set and "seccompProfile" not in spec["securityContext"]:
        yield f"{seccomp.path}: {_SECCOMP}"
    for container in containers_of(spec):
        yield from _container(container, pod)
    yield from _ports(spec)
    if (grace := spec["terminationGracePeriodSeconds"]).number < 0:
        yield f"{grace.path}: must be >= 0; negative values are invalid and will be treated as 1"
    for affinity in spec["affinity"].present("podAffinity", "podAntiAffinity"):
        for term in (*affinity[REQUIRED], *(item["podAffinityTerm"] for item in affinity[PREFERRED])):
            if "labelSelector" not in term:
                yield f"{term['labelSelector'].path}: {_NO_SELECTOR}"
    for address in (*spec["dnsConfig"]["nameservers"], *(alias["ip"] for alias in spec["hostAliases"])):
        yield from address_warnings(address)


def address_warnings(address: Field) -> Iterator[str]:
    parsed = parse_ip(address.text)
    if parsed is None or str(parsed) == address.text:
        return
    written, usual = quote(address.text), quote(str(parsed))
    if parsed.version == 6:
        yield f"{address.path}: IPv6 address {written} should be in RFC 5952 canonical format ({usual})"
    else:
        yield (
            f"{address.path}: non-standard IP address {written} will be considered invalid in a "
            f"future Kubernetes release: use {usual}"
        )


def deprecated_label_warnings(keys: Iterable[Field], *, named: bool = True) -> Iterator[str]:
    for key in keys:
        if advice := _DEPRECATED_LABELS.get(key.text):
            yield f"{key.path}: {key.text} is {advice}" if named else f"{key.path}: {advice}"


def _node_labels(spec: Field) -> Iterator[str]:
    for entry in spec["nodeSelector"].entries():
        if message := _DEPRECATED_LABELS.get(str(entry.name)):
            yield f"{entry.path}: {message}"
    affinity = spec["affinity"]["nodeAffinity"]
    for term in (
        *affinity[REQUIRED]["nodeSelectorTerms"],
        *(item["preference"] for item in affinity[PREFERRED]),
    ):
        yield from deprecated_label_warnings(expression["key"] for expression in term["matchExpressions"])
        for value in (value for expression in term["matchExpressions"] for value in expression["values"]):
            for problem in label_value.problems(value.text):
                yield f"{value.path}: {value.text} is invalid, {problem}"
    for constraint in spec["topologySpreadConstraints"]:
        yield from deprecated_label_warnings([constraint["topologyKey"]])
        if "labelSelector" not in constraint:
            yield f"{constraint['labelSelector'].path}: {_NO_SELECTOR}"


def removed_driver_warnings(volume: Field) -> Iterator[str]:
    for source in volume.present(*_REMOVED_DRIVERS):
        yield f"{source.path}: {_REMOVED_DRIVERS[str(source.name)]}"


def claim_warnings(spec: Field) -> Iterator[str]:
    for side in ("requests", "limits"):
        yield from _fractional_bytes(spec["resources"][side], "storage")


def _fractional_bytes(amounts: Field, *names: str) -> Iterator[str]:
    """Nearly always `100m` written for `100Mi`."""
    for name in names:
        if milli(amount := amounts.get(name, 0)) % 1000:
            yield (
                f"{amounts.entry(name).path}: "
                f"fractional byte value {quote(amount)} is invalid, must be an integer"
            )


def _container(container: Field, pod: Field) -> Iterator[str]:
    annotations, name = pod["metadata"]["annotations"], container["name"].text
    context = container["securityContext"]
    seccomp = annotations.entry(f"container.seccomp.security.alpha.kubernetes.io/{name}")
    if seccomp.is_set and "seccompProfile" not in context:
        yield f"{seccomp.path}: {_SECCOMP}"
    app_armor = annotations.entry(APP_ARMOR_ANNOTATION + name)
    if app_armor.is_set and (pod.parent is None or "appArmorProfile" not in context):
        yield f'{app_armor.path}: deprecated since v1.30; use the "appArmorProfile" field instead'
    for resource in ("memory", "ephemeral-storage"):
        for side in ("limits", "requests"):
            yield from _fractional_bytes(container["resources"][side], resource)
    yield from _hidden_variables(container["env"])


def _hidden_variables(variables: Field) -> Iterator[str]:
    """A repeated name is fine if it builds on the earlier value, as in `$(PATH):/opt`."""
    for variable in repeats(variables, lambda variable: variable.get("name")):
        name, value = variable["name"].text, variable["value"].text
        if value == f"$({name})" or f"$({name})" not in value:
            yield (
                f"{variable.path}: hides previous definition of {quote(name)}, "
                "which may be dropped when using apply"
            )


def _ports(spec: Field) -> Iterator[str]:
    by_number: dict[tuple[int, str], list[Field]] = {}
    by_name: dict[str, Field] = {}
    for port in (port for container in containers_of(spec) for port in container["ports"]):
        if port["hostIP"] and not port["hostPort"]:
            yield f"{port.path}: hostIP set without hostPort: {_as_go(port)}"
        earlier = by_number.setdefault((port.get("containerPort"), port.get("protocol")), [])
        for other in earlier[:_MOST_PORTS_COMPARED]:
            has_same_host_port = other.get("hostPort") == port.get("hostPort")
            if has_same_host_port and other.get("hostIP") == port.get("hostIP"):
                yield f"{port.path}: duplicate port definition with {other.path}"
            elif not port["hostPort"] or not other["hostPort"]:
                yield f"{port.path}: overlapping port definition with {other.path}"
            elif has_same_host_port and bool(port["hostIP"]) != bool(other["hostIP"]):
                yield f"{port.path}: dangerously ambiguous port definition with {other.path}"
        earlier.append(port)
        if (name := port.get("name")) and (first := by_name.setdefault(name, port)) is not port:
            yield (
                f"{port.path}: duplicate port name {quote(name)} with {first.path}, "
                f"services and probes that select ports by name will use {first.path}"
            )


def _as_go(port: Field) -> str:
    return (
        f"{{Name:{port['name'].text} HostPort:0 ContainerPort:{port['containerPort'].number} "
        f"Protocol:{port['protocol'].text} HostIP:{port['hostIP'].text}}}"
    )


def _overlapping_files(volume: Field) -> Iterator[str]:
    """Two files of one volume cannot have the same path, nor can one be the other's directory."""
    name = quote(volume["name"].text)
    titles = {
        "configMap": f"ConfigMap {quote(volume['configMap']['name'].text)}",
        "secret": f"Secret {quote(volume['secret']['secretName'].text)}",
        "downwardAPI": "DownwardAPI",
    }
    for source in volume.present(*titles):
        paths = [(item["path"].text, "") for item in source["items"]]
        for overlap in _overlaps(paths):
            yield f"volume {name} ({titles[str(source.name)]}): overlapping paths: {overlap}"
    if "projected" not in volume:
        return
    paths = []
    for source in volume["projected"]["sources"]:
        if not source:
            yield f"volume {name} (Projected) has no sources provided"
        for member, title in (("configMap", "ConfigMap"), ("secret", "Secret")):
            origin = f"{title} {quote(source[member]['name'].text)}"
            paths += [(item["path"].text, origin) for item in source[member]["items"]]
        paths += [(item["path"].text, "DownwardAPI") for item in source["downwardAPI"]["items"]]
        paths += [
            (token["path"].text, "ServiceAccountToken") for token in source.present("serviceAccountToken")
        ]
    for overlap in _overlaps(paths):
        yield f"volume {name} (Projected): overlapping paths: {overlap}"


def _overlaps(paths: list[tuple[str, str]]) -> Iterator[str]:
    files: dict[str, str] = {}
    directories: dict[str, str] = {}
    for path, origin in paths:
        path = path.rstrip("/")
        shown = quote(path) + (f" ({origin})" if origin else "")
        parents = [path[:end] for end, character in enumerate(path[:_LONGEST_PATH]) if character == "/"]
        for other in filter(None, (directories.get(path), *map(files.get, (*parents, path)))):
            yield f"{shown} with {other}"
        files.setdefault(path, shown)
        for parent in parents:
            directories.setdefault(parent, shown)
