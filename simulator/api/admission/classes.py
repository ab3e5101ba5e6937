"""DefaultStorageClass and DefaultIngressClass."""

from simulator.api.admission.attempt import Attempt
from simulator.api.resource import Resource
from simulator.api.storage import STORAGE_CLASS_ANNOTATION
from simulator.api.store import Store
from simulator.api.validation.ingresses import INGRESS_CLASS_ANNOTATION

_DEFAULT_ANNOTATIONS = {
    "StorageClass": "storageclass.kubernetes.io/is-default-class",
    "IngressClass": "ingressclass.kubernetes.io/is-default-class",
}


def is_default_class(resource: Resource) -> bool:
    return resource.annotations.get(_DEFAULT_ANNOTATIONS[resource.kind]) == "true"


def default_class(store: Store, kind: str) -> Resource | None:
    """Of several classes marked as the default, the newest wins."""
    return max(filter(is_default_class, store.all(kind)), key=lambda it: it.created_at, default=None)


def default_storage_class(attempt: Attempt) -> None:
    _fill(attempt, "StorageClass", "storageClassName", STORAGE_CLASS_ANNOTATION)


def default_ingress_class(attempt: Attempt) -> None:
    _fill(attempt, "IngressClass", "ingressClassName", INGRESS_CLASS_ANNOTATION)


def _fill(attempt: Attempt, kind: str, field: str, old_annotation: str) -> None:
    default = default_class(attempt.store, kind)
    if default and old_annotation not in attempt.metadata.get("annotations", ()):
        attempt.spec.setdefault(field, default.name)
