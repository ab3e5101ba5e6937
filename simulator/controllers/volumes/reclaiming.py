"""A volume's phase, and what becomes of it once its claim is gone."""

from simulator.api import storage
from simulator.api.resource import Resource, changed, dig
from simulator.controllers.framework import Context
from simulator.engine import Reason, reason


def reconcile(context: Context, volume: Resource) -> None:
    reference = volume.spec.get("claimRef", {})
    claim = context.store.get(
        "PersistentVolumeClaim", reference.get("namespace", ""), reference.get("name", "")
    )
    if claim and claim.uid == reference.get("uid"):
        _enter_phase(context, volume, "Bound", reason("claim.bound", claim=claim.name, volume=volume.name))
    elif volume.is_terminating:
        context.remove_finalizer(volume, storage.PROTECTION_FINALIZERS[volume.kind], reason("volume.unbound"))
    elif "uid" in reference:
        _reclaim(context, volume)
    else:
        _enter_phase(context, volume, "Available", reason("volume.available"))


def _reclaim(context: Context, volume: Resource) -> None:
    policy = volume.spec["persistentVolumeReclaimPolicy"]
    why = reason("volume.released", policy=policy)
    if policy == "Retain":
        _enter_phase(context, volume, "Released", why)
    elif policy == "Recycle":
        annotations = changed(volume.annotations, **{storage.BOUND_BY_CONTROLLER: None})
        context.update_metadata(volume, why, annotations=annotations or None)
        context.update_spec(volume, why, claimRef=None)
    elif not (obstacle := _obstacle_to_deletion(volume)):
        context.delete(volume.key, why)
    elif volume.status.get("phase") != "Failed":
        _enter_phase(context, volume, "Failed", why, obstacle)
        context.record(volume, "VolumeFailedDelete", obstacle, warning=True)


def _obstacle_to_deletion(volume: Resource) -> str:
    path = dig(volume.spec, "hostPath", "path")
    if path is None:
        return (
            f'error getting deleter volume plugin for volume "{volume.name}":'
            " no deletable volume plugin matched"
        )
    if not path.startswith("/tmp/"):
        return f"host_path deleter only supports /tmp/.+ but received provided {path}"
    return ""


def _enter_phase(
    context: Context, volume: Resource, phase: str, why: Reason, message: str | None = None
) -> None:
    if volume.status.get("phase") != phase:
        context.update_status(
            volume, why, phase=phase, message=message, lastPhaseTransitionTime=context.timestamp
        )
