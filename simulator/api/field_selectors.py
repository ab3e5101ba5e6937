"""Field selectors, and the few fields of each kind that the API server lets them use."""

from collections.abc import Callable

from simulator.api.go import plain
from simulator.api.kinds import Kind
from simulator.api.resource import Resource, dig

_FIELDS = {
    "CertificateSigningRequest": "spec.signerName",
    "Event": "involvedObject.kind involvedObject.namespace involvedObject.name involvedObject.uid "
    "involvedObject.apiVersion involvedObject.resourceVersion involvedObject.fieldPath "
    "reason reportingComponent source type",
    "Job": "status.successful",
    "Namespace": "status.phase",
    "Node": "spec.unschedulable",
    "Pod": "spec.nodeName spec.restartPolicy spec.schedulerName spec.serviceAccountName spec.hostNetwork "
    "status.phase status.podIP status.nominatedNodeName",
    "ReplicaSet": "status.replicas",
    "ReplicationController": "status.replicas",
    "Secret": "type",
    "Service": "spec.clusterIP spec.type",
}
_PATHS = {"source": "source.component", "status.successful": "status.succeeded"}
_ZERO = {
    "spec.unschedulable": "false",
    "spec.hostNetwork": "false",
    "status.successful": "0",
    "status.replicas": "0",
}


def parse_field_selector(text: str, kind: Kind) -> Callable[[Resource], bool]:
    """Raises ValueError with the API server's message."""
    terms = [_term(part, text) for part in sorted(text.split(",")) if part]
    for field, _, _ in terms:
        if field in ("metadata.name", "metadata.namespace") or field in _FIELDS.get(kind.id, "").split():
            continue
        if kind.id in _FIELDS or kind.custom:
            raise ValueError(f"field label not supported: {field}")
        raise ValueError(
            f'"{field}" is not a known field selector: only "metadata.name", "metadata.namespace"'
        )
    return lambda resource: all((_read(resource, field) == value) == wanted for field, value, wanted in terms)


def _term(part: str, text: str) -> tuple[str, str, bool]:
    field, equals, value = part.partition("=")
    if not equals:
        raise ValueError(f"invalid selector: '{text}'; can't understand '{part}'")
    return (field[:-1], value, False) if field.endswith("!") else (field, value.removeprefix("="), True)


def _read(resource: Resource, field: str) -> str:
    return plain(dig(resource.body, *_PATHS.get(field, field).split("."), default=_ZERO.get(field, "")))
