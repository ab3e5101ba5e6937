"""Field selectors, and the few fields of each kind that the API server lets them use."""

from typing import NamedTuple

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


class Term(NamedTuple):
    field: str
    value: str
    is_equal: bool


class FieldSelector(tuple[Term, ...]):
    """Terms that must all hold. An empty selector matches everything."""

    __slots__ = ()

    def matches(self, resource: Resource) -> bool:
        return all((_read(resource, field) == value) == is_equal for field, value, is_equal in self)

    def required_value(self, field: str) -> str | None:
        return next((term.value for term in self if term.field == field and term.is_equal), None)


def parse_field_selector(text: str, kind: Kind) -> FieldSelector:
    """Raises ValueError with the API server's message."""
    selector = FieldSelector(_term(part, text) for part in sorted(text.split(",")) if part)
    for field, _, _ in selector:
        if field in ("metadata.name", "metadata.namespace") or field in _FIELDS.get(kind.id, "").split():
            continue
        if kind.id in _FIELDS or kind.custom:
            raise ValueError(f"field label not supported: {field}")
        raise ValueError(
            f'"{field}" is not a known field selector: only "metadata.name", "metadata.namespace"'
        )
    return selector


def _term(part: str, text: str) -> Term:
    field, equals, value = part.partition("=")
    if not equals:
        raise ValueError(f"invalid selector: '{text}'; can't understand '{part}'")
    if field.endswith("!"):
        return Term(field[:-1], value, is_equal=False)
    return Term(field, value.removeprefix("="), is_equal=True)


def _read(resource: Resource, field: str) -> str:
    return plain(dig(resource.body, *_PATHS.get(field, field).split("."), default=_ZERO.get(field, "")))
