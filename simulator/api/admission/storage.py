"""StorageObjectInUseProtection and PersistentVolumeClaimResize."""

from simulator.api.admission.attempt import Attempt
from simulator.api.storage import PROTECTION_FINALIZERS, class_of, requested_bytes


def protect(attempt: Attempt) -> None:
    finalizers = attempt.metadata.setdefault("finalizers", [])
    if (finalizer := PROTECTION_FINALIZERS[attempt.kind.id]) not in finalizers:
        finalizers.append(finalizer)


def check_resize(attempt: Attempt) -> None:
    old = attempt.old
    if old is None or requested_bytes(attempt.spec) <= requested_bytes(old.spec):
        return
    storage_class = class_of(attempt.store, old)
    if not (storage_class and storage_class.body.get("allowVolumeExpansion")):
        why = (
            "only dynamically provisioned pvc can be resized"
            " and the storageclass that provisions the pvc must support resize"
        )
        raise attempt.forbid(why, "spec", "resources", "requests", "storage")
