"""The metadata that the server owns, whatever a caller sends."""

from simulator.api.errors import ApiError
from simulator.api.kinds import Kind
from simulator.api.resource import Fields, Resource
from simulator.api.store import Store
from simulator.engine import Engine

LONGEST_NAME_PREFIX = 58
_SERVER_OWNED = ("creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds", "generation")
_STALE = "the object has been modified; please apply your changes to the latest version and try again"


def assign_identity(engine: Engine, store: Store, kind: Kind, body: Fields) -> None:
    """Comes after mutating admission, whose refusals therefore name an object by its prefix."""
    metadata = body["metadata"]
    for field in ("deletionTimestamp", "deletionGracePeriodSeconds", "managedFields", "selfLink"):
        metadata.pop(field, None)
    metadata["uid"] = engine.random.uid()
    metadata["creationTimestamp"] = engine.timestamp
    if kind.counts_generations:
        metadata["generation"] = 1
    while "generateName" in metadata and "name" not in metadata:
        name = metadata["generateName"][:LONGEST_NAME_PREFIX] + engine.random.suffix()
        if not store.get(kind.id, metadata.get("namespace", ""), name):
            metadata["name"] = name


def adopt_identity(kind: Kind, body: Fields, old: Resource) -> None:
    """An update that names a version or a uid is refused if it is not the stored one."""
    metadata = body["metadata"]
    if metadata.setdefault("uid", old.uid) != old.uid:
        why = f"Precondition failed: UID in precondition: {metadata['uid']}, UID in object meta: {old.uid}"
        raise ApiError.conflict(kind, old.name, why)
    version = old.metadata["resourceVersion"]
    if metadata.setdefault("resourceVersion", version) != version:
        raise ApiError.conflict(kind, old.name, _STALE)
    metadata.pop("managedFields", None)
    for field in _SERVER_OWNED:
        metadata.pop(field, None)
        if field in old.metadata:
            metadata[field] = old.metadata[field]


def count_generation(kind: Kind, body: Fields, old: Resource) -> None:
    """A generation is a version of what is wanted, so metadata and status do not count."""
    if not kind.counts_generations:
        return
    ignored = {"metadata", "status"} if "status" in kind.subresources else {"metadata"}
    is_new = any(
        body.get(field) != old.body.get(field) for field in (body.keys() | old.body.keys()) - ignored
    )
    # A Deployment copies its annotations to its ReplicaSet, so they are part of what it wants.
    if is_new or (kind.id == "Deployment" and body["metadata"].get("annotations", {}) != old.annotations):
        body["metadata"]["generation"] = old.generation + 1
