"""Finds or makes a volume for each claim, and keeps a claim for as long as a Pod uses it."""

from simulator.api import storage
from simulator.api.admission.classes import default_class
from simulator.api.go import quote
from simulator.api.resource import Resource, changed, dig
from simulator.controllers.framework import Context
from simulator.controllers.volumes.provisioning import provision
from simulator.engine import reason

BIND_COMPLETED = "pv.kubernetes.io/bind-completed"


def reconcile(context: Context, claim: Resource) -> None:
    if claim.is_terminating:
        # Even a finished Pod holds its claims; only one that never got a node does not.
        if not any("nodeName" in pod.spec for pod in context.store.pods_using(claim.key)):
            context.remove_finalizer(claim, storage.PROTECTION_FINALIZERS[claim.kind], reason("claim.unused"))
    elif "volumeName" in claim.spec:
        _bind_to_named_volume(context, claim)
    else:
        _find_volume(context, claim)


def _find_volume(context: Context, claim: Resource) -> None:
    store = context.store
    waits = storage.waits_for_consumer(store, claim)
    if reserved := storage.reserved_volume(store, claim):
        _bind(context, claim, reserved)
    elif not waits and (volumes := storage.matching_volumes(store, claim)):
        _bind(context, claim, volumes[0])
    elif waits and storage.SELECTED_NODE not in claim.annotations:
        _await_consumer(context, claim)
    elif storage.class_name(claim):
        provision(context, claim)
    elif "storageClassName" not in claim.spec and (default := default_class(store, "StorageClass")):
        context.update_spec(
            claim, reason("claim.default-class", name=default.name), storageClassName=default.name
        )
    else:
        message = "no persistent volumes available for this claim and no storage class is set"
        context.record(claim, "FailedBinding", message)


def _bind_to_named_volume(context: Context, claim: Resource) -> None:
    name = claim.spec["volumeName"]
    volume = context.store.get("PersistentVolume", "", name)
    if volume is None:
        if claim.status.get("phase") == "Bound":
            context.update_status(
                claim, reason("claim.lost", volume=name), phase="Lost", accessModes=None, capacity=None
            )
            message = "Bound claim has lost its PersistentVolume. Data on the volume is lost!"
            context.record(claim, "ClaimLost", message, warning=True)
    elif storage.is_reserved_for(volume, claim):
        _bind(context, claim, _expanded(context, claim, volume))
    elif "claimRef" in volume.spec:
        context.record(
            claim, "FailedBinding", f"volume {quote(name)} already bound to a different claim.", warning=True
        )
    elif mismatch := storage.mismatch(volume, claim):
        context.record(
            claim,
            "VolumeMismatch",
            f"Cannot bind to requested volume {quote(name)}: {mismatch}",
            warning=True,
        )
    else:
        _bind(context, claim, volume)


def _expanded(context: Context, claim: Resource, volume: Resource) -> Resource:
    is_large_enough = storage.requested_bytes(claim.spec) <= storage.capacity_bytes(volume)
    if is_large_enough or BIND_COMPLETED not in claim.annotations:
        return volume
    size = dig(claim.spec, "resources", "requests", "storage")
    return context.update_spec(volume, reason("claim.expanded", size=size), capacity={"storage": size})


def _await_consumer(context: Context, claim: Resource) -> None:
    pods = context.store.pods_using(claim.key)
    # A claim that is made together with its Pod is still seen first.
    if not pods or (
        context.now < claim.created_at + 1 and all(pod.created_at >= claim.created_at for pod in pods)
    ):
        message = "waiting for first consumer to be created before binding"
        context.record(claim, "WaitForFirstConsumer", message)
    if pods:
        noun, names = "pod" if len(pods) == 1 else "pods", ",".join(pod.name for pod in pods)
        context.record(claim, "WaitForPodScheduled", f"waiting for {noun} {names} to be scheduled")


def _bind(context: Context, claim: Resource, volume: Resource) -> None:
    """The claim gets the whole volume, however little of it was asked for."""
    why = reason("claim.bound", claim=claim.name, volume=volume.name)
    if (reserved := storage.reserved_for(volume, claim)) is not volume.body:
        context.update(reserved, why)
    if BIND_COMPLETED not in claim.annotations:
        chosen = {} if "volumeName" in claim.spec else {storage.BOUND_BY_CONTROLLER: "yes"}
        metadata = changed(claim.metadata, annotations={**claim.annotations, **chosen, BIND_COMPLETED: "yes"})
        context.update(
            changed(claim.body, metadata=metadata, spec=changed(claim.spec, volumeName=volume.name)), why
        )
    spec = volume.spec
    context.update_status(
        claim, why, phase="Bound", accessModes=spec["accessModes"], capacity=spec["capacity"]
    )
