"""Defaults of volumes, claims and storage classes."""

from simulator.api.defaults.filling import fill, round_amounts, section
from simulator.api.defaults.kind_defaults import Defaults
from simulator.api.resource import Fields, Resource, dig

_FILE_MODE = {"defaultMode": 0o644}
_SOURCE_DEFAULTS: dict[str, Fields] = {
    "azureDisk": {"cachingMode": "ReadWrite", "fsType": "ext4", "kind": "Shared", "readOnly": False},
    "configMap": _FILE_MODE,
    "downwardAPI": _FILE_MODE,
    "hostPath": {"type": ""},
    "iscsi": {"iscsiInterface": "default"},
    "projected": _FILE_MODE,
    "rbd": {"keyring": "/etc/ceph/keyring", "pool": "rbd", "user": "admin"},
    "scaleIO": {"fsType": "xfs", "storageMode": "ThinProvisioned"},
    "secret": _FILE_MODE,
}


def default_volume_source(volume: Fields) -> None:
    """A Pod's volume that names no source is an emptyDir."""
    if volume.keys() <= {"name"}:
        volume["emptyDir"] = {}
    _fill_sources(volume)
    for source in (volume, *dig(volume, "projected", "sources", default=())):
        if "serviceAccountToken" in source:
            fill(source["serviceAccountToken"], expirationSeconds=3600)
        for item in dig(source, "downwardAPI", "items", default=()):
            if "fieldRef" in item:
                fill(item["fieldRef"], apiVersion="v1")
    if (template := dig(volume, "ephemeral", "volumeClaimTemplate")) is not None:
        default_claim(template)


def _fill_sources(fields: Fields) -> None:
    for name in fields.keys() & _SOURCE_DEFAULTS.keys():
        fill(fields[name], **_SOURCE_DEFAULTS[name])


def default_volume(body: Fields) -> None:
    spec = section(body, "spec")
    fill(spec, persistentVolumeReclaimPolicy="Retain")
    spec.setdefault("volumeMode", "Filesystem")
    round_amounts(spec, "capacity")
    _fill_sources(spec)


def prepare_volume(body: Fields, old: Resource | None) -> None:
    if old is None:
        created = body["metadata"].get("creationTimestamp")
        body["status"] = {"phase": "Pending", "lastPhaseTransitionTime": created}


def default_claim(body: Fields) -> None:
    spec = section(body, "spec")
    spec.setdefault("volumeMode", "Filesystem")
    round_amounts(section(spec, "resources"), "limits", "requests")


def prepare_claim(body: Fields, old: Resource | None) -> None:
    """`dataSource` is the older spelling of `dataSourceRef`, and takes only claims and snapshots."""
    spec = body["spec"]
    source, reference = spec.get("dataSource"), spec.get("dataSourceRef")
    if reference is not None:
        reference.pop("namespace", None)  # Alpha, and off.
        spec.setdefault("dataSource", dict(reference))
    elif source is not None:
        known = (("", "PersistentVolumeClaim"), ("snapshot.storage.k8s.io", "VolumeSnapshot"))
        if (source.get("apiGroup") or "", source.get("kind")) in known:
            spec["dataSourceRef"] = dict(source)
        else:
            del spec["dataSource"]


def default_storage_class(body: Fields) -> None:
    body.setdefault("reclaimPolicy", "Delete")
    body.setdefault("volumeBindingMode", "Immediate")


def default_csi_driver(body: Fields) -> None:
    fill(
        section(body, "spec"),
        attachRequired=True,
        fsGroupPolicy="ReadWriteOnceWithFSType",
        podInfoOnMount=False,
        requiresRepublish=False,
        seLinuxMount=False,
        storageCapacity=False,
        volumeLifecycleModes=["Persistent"],
    )


DEFAULTS = [
    Defaults(["CSIDriver"], default_csi_driver),
    Defaults(["PersistentVolume"], default_volume, prepare=prepare_volume),
    Defaults(
        ["PersistentVolumeClaim"], default_claim, prepare=prepare_claim, initial_status={"phase": "Pending"}
    ),
    Defaults(["StorageClass"], default_storage_class),
    Defaults(["VolumeAttachment"], initial_status={"attached": False}),
]
