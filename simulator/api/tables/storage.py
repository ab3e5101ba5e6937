"""The rows of volumes, claims and their classes."""

from simulator.api.admission.classes import is_default_class
from simulator.api.formatting import UNSET, access_modes, claim_of
from simulator.api.resource import Resource, dig
from simulator.api.storage import class_name
from simulator.api.tables.table import Cells, TableFormat


def _phase(resource: Resource) -> str:
    return "Terminating" if resource.is_terminating else resource.status.get("phase", "")


def volume_row(volume: Resource, _now: float) -> Cells:
    spec = volume.spec
    return [
        dig(spec, "capacity", "storage", default=0),
        access_modes(spec.get("accessModes")),
        spec.get("persistentVolumeReclaimPolicy", ""),
        _phase(volume),
        claim_of(volume),
        class_name(volume),
        spec.get("volumeAttributesClassName", UNSET),
        volume.status.get("reason", ""),
        spec.get("volumeMode", UNSET),
    ]


def claim_row(claim: Resource, _now: float) -> Cells:
    volume = claim.spec.get("volumeName", "")
    return [
        _phase(claim),
        volume,
        volume and dig(claim.status, "capacity", "storage", default=0),
        volume and access_modes(claim.status.get("accessModes")),
        class_name(claim),
        claim.spec.get("volumeAttributesClassName", UNSET),
        claim.spec.get("volumeMode", UNSET),
    ]


def class_row(storage_class: Resource, _now: float) -> Cells:
    body = storage_class.body
    return [
        body["provisioner"],
        body["reclaimPolicy"],
        body["volumeBindingMode"],
        body.get("allowVolumeExpansion", False),
    ]


def csi_node_row(node: Resource, _now: float) -> Cells:
    return [len(node.spec.get("drivers") or ())]


def csi_driver_row(driver: Resource, _now: float) -> Cells:
    spec = driver.spec
    return [
        spec.get("attachRequired", True),
        spec.get("podInfoOnMount", False),
        spec.get("storageCapacity", False),
        ",".join(request["audience"] for request in spec.get("tokenRequests", ())) or UNSET,
        spec.get("requiresRepublish", False),
        ",".join(spec.get("volumeLifecycleModes", ["Persistent"])),
    ]


def attributes_class_row(attributes_class: Resource, _now: float) -> Cells:
    return [attributes_class.body.get("driverName", "")]


TABLES = [
    TableFormat(
        ["PersistentVolume"],
        "NAME,CAPACITY,ACCESS MODES,RECLAIM POLICY,STATUS,CLAIM,STORAGECLASS,"
        "VOLUMEATTRIBUTESCLASS,REASON,AGE,+VOLUMEMODE",
        volume_row,
    ),
    TableFormat(
        ["PersistentVolumeClaim"],
        "NAME,STATUS,VOLUME,CAPACITY,ACCESS MODES,STORAGECLASS,VOLUMEATTRIBUTESCLASS,AGE,+VOLUMEMODE",
        claim_row,
    ),
    TableFormat(
        ["StorageClass"],
        "NAME,PROVISIONER,RECLAIMPOLICY,VOLUMEBINDINGMODE,ALLOWVOLUMEEXPANSION,AGE",
        class_row,
        name=lambda it: f"{it.name} (default)" if is_default_class(it) else it.name,
    ),
    TableFormat(["CSINode"], "NAME,DRIVERS,AGE", csi_node_row),
    TableFormat(
        ["CSIDriver"],
        "NAME,ATTACHREQUIRED,PODINFOONMOUNT,STORAGECAPACITY,TOKENREQUESTS,REQUIRESREPUBLISH,MODES,AGE",
        csi_driver_row,
    ),
    TableFormat(["VolumeAttributesClass"], "NAME,DRIVERNAME,AGE", attributes_class_row),
]
