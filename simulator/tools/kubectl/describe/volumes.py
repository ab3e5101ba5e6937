"""The source of a volume, whether a Pod's or a PersistentVolume's."""

from typing import NamedTuple

from simulator.api.formatting import NONE, UNSET
from simulator.api.resource import Fields, dig
from simulator.tools.kubectl.describe.layout import (
    Lines,
    field,
    indented,
    labels_and_annotations,
    pairs,
    section,
)


class Source(NamedTuple):
    """`fields` holds, for each line's title, the field that it shows and the value if that is absent."""

    type: str
    fields: dict[str, tuple[str, object]]


_OPTIONAL = {"Optional": ("optional", False)}
_READ_ONLY = {"ReadOnly": ("readOnly", False)}
_SOURCES = {
    "configMap": Source("ConfigMap (a volume populated by a ConfigMap)", {"Name": ("name", ""), **_OPTIONAL}),
    "csi": Source(
        "CSI (a Container Storage Interface (CSI) volume source)",
        {
            "Driver": ("driver", ""),
            "FSType": ("fsType", ""),
            "VolumeHandle": ("volumeHandle", None),
            **_READ_ONLY,
        },
    ),
    "downwardAPI": Source("DownwardAPI (a volume populated by information about the pod)", {}),
    "emptyDir": Source(
        "EmptyDir (a temporary directory that shares a pod's lifetime)",
        {"Medium": ("medium", ""), "SizeLimit": ("sizeLimit", UNSET)},
    ),
    "ephemeral": Source(
        "EphemeralVolume (an inline specification for a volume that gets created and deleted with the pod)",
        {},
    ),
    "hostPath": Source(
        "HostPath (bare host directory volume)", {"Path": ("path", ""), "HostPathType": ("type", "")}
    ),
    "image": Source(
        "Image (a container image or OCI artifact)",
        {"Reference": ("reference", ""), "PullPolicy": ("pullPolicy", "")},
    ),
    "local": Source(
        "LocalVolume (a persistent volume backed by local storage on a node)", {"Path": ("path", "")}
    ),
    "nfs": Source(
        "NFS (an NFS mount that lasts the lifetime of a pod)",
        {"Server": ("server", ""), "Path": ("path", ""), **_READ_ONLY},
    ),
    "persistentVolumeClaim": Source(
        "PersistentVolumeClaim (a reference to a PersistentVolumeClaim in the same namespace)",
        {"ClaimName": ("claimName", ""), **_READ_ONLY},
    ),
    "projected": Source("Projected (a volume that contains injected data from multiple sources)", {}),
    "secret": Source(
        "Secret (a volume populated by a Secret)", {"SecretName": ("secretName", ""), **_OPTIONAL}
    ),
}


def volumes(spec: Fields, margin: str = "") -> Lines:
    yield f"{margin}Volumes:" if spec.get("volumes") else field(f"{margin}Volumes", NONE)
    for volume in spec.get("volumes", ()):
        yield f"  {margin[:1]}{volume['name']}:"
        yield from volume_source(volume)


def volume_source(volume: Fields) -> Lines:
    name = next((name for name in volume if name in _SOURCES), None)
    return indented(indented(_source(name, volume[name]))) if name else indented(["<unknown>"])


def _source(name: str, source: Fields) -> Lines:
    yield field("Type", _SOURCES[name].type)
    for title, (key, absent) in _SOURCES[name].fields.items():
        if (value := source.get(key, absent)) is not None:
            yield field(title, value)
    match name:
        case "csi":
            yield from pairs("VolumeAttributes", source.get("volumeAttributes"))
        case "downwardAPI":
            yield from section("Items", map(_downward_item, source.get("items", ())))
        case "ephemeral":
            yield from _claim_template(source.get("volumeClaimTemplate", {}))
        case "projected":
            for projection in source.get("sources") or ():
                yield from _projection(projection)


def _downward_item(item: Fields) -> str:
    return (
        f"{dig(item, 'fieldRef', 'fieldPath') or dig(item, 'resourceFieldRef', 'resource')} -> {item['path']}"
    )


def _claim_template(template: Fields) -> Lines:
    yield field("StorageClass", dig(template, "spec", "storageClassName", default=""))
    yield field("Volume", dig(template, "spec", "volumeName", default=""))
    yield from labels_and_annotations(template.get("metadata", {}))
    yield field("Capacity", "")
    yield field("Access Modes", "")
    yield field("VolumeMode", dig(template, "spec", "volumeMode", default=""))


def _projection(projection: Fields) -> Lines:
    for key, title in (("secret", "SecretName"), ("configMap", "ConfigMapName")):
        if key in projection:
            yield field(title, projection[key].get("name", ""))
            yield field("Optional", projection[key].get("optional", False))
    if "downwardAPI" in projection:
        yield field("DownwardAPI", "true")
    if seconds := dig(projection, "serviceAccountToken", "expirationSeconds"):
        yield field("TokenExpirationSeconds", seconds)
