"""Volumes, claims and their classes."""

from collections.abc import Iterable

from simulator.api.admission.classes import is_default_class
from simulator.api.formatting import NONE, UNSET, access_modes, claim_of, format_labels
from simulator.api.resource import Fields, Resource, dig
from simulator.api.storage import class_name
from simulator.tools.kubectl.describe.describer import Describer
from simulator.tools.kubectl.describe.layout import (
    Lines,
    conditions,
    field,
    heading,
    identity,
    indented,
    labels_and_annotations,
    listed,
    optional,
    phase,
    section,
)
from simulator.tools.kubectl.describe.lookup import Lookup
from simulator.tools.kubectl.describe.volumes import volume_source


def describe_volume(volume: Resource, lookup: Lookup) -> Lines:
    spec = volume.spec
    yield from heading(volume)
    yield field("Finalizers", volume.finalizers)
    yield field("StorageClass", class_name(volume))
    yield field("Status", phase(volume, lookup.now))
    yield field("Claim", claim_of(volume))
    yield field("Reclaim Policy", spec.get("persistentVolumeReclaimPolicy", ""))
    yield field("Access Modes", access_modes(spec.get("accessModes")))
    yield from optional("VolumeMode", spec.get("volumeMode"))
    yield field("Capacity", dig(spec, "capacity", "storage", default=0))
    terms = dig(spec, "nodeAffinity", "required", "nodeSelectorTerms")
    yield field("Node Affinity", "" if terms else NONE)
    if terms:
        yield from indented(_terms("Required Terms", (term.get("matchExpressions", ()) for term in terms)))
    yield field("Message", volume.status.get("message", ""))
    yield "Source:"
    yield from volume_source(spec)


def _terms(title: str, terms: Iterable[Iterable[Fields]]) -> Lines:
    yield field(title, "")
    for number, requirements in enumerate(terms):
        yield from indented(listed(f"Term {number}", map(_requirement, requirements)))


def _requirement(requirement: Fields) -> str:
    values = f" [{', '.join(requirement['values'])}]" if requirement.get("values") else ""
    return f"{requirement['key']} {requirement.get('operator', 'In').lower()}{values}"


def describe_claim(claim: Resource, lookup: Lookup) -> Lines:
    spec, volume = claim.spec, claim.spec.get("volumeName", "")
    yield from identity(claim)
    yield field("StorageClass", class_name(claim))
    yield field("Status", phase(claim, lookup.now))
    yield field("Volume", volume)
    yield from labels_and_annotations(claim.metadata)
    yield field("Finalizers", claim.finalizers)
    yield field("Capacity", volume and dig(claim.status, "capacity", "storage", default=0))
    yield field("Access Modes", volume and access_modes(claim.status.get("accessModes")))
    yield from optional("VolumeMode", spec.get("volumeMode"))
    if source := spec.get("dataSource"):
        group = optional("APIGroup", source.get("apiGroup"))
        yield from section(
            "DataSource", [*group, field("Kind", source["kind"]), field("Name", source["name"])]
        )
    yield from listed("Used By", lookup.pods_using(claim))
    yield from conditions(claim, "Type,Status,LastProbeTime,LastTransitionTime,Reason,Message", gap=" ")


def describe_storage_class(storage_class: Resource, _lookup: Lookup) -> Lines:
    body = storage_class.body
    yield field("Name", storage_class.name)
    yield field("IsDefaultClass", "Yes" if is_default_class(storage_class) else "No")
    yield field("Annotations", format_labels(storage_class.annotations))
    yield field("Provisioner", body["provisioner"])
    yield field("Parameters", format_labels(body.get("parameters")))
    yield field("AllowVolumeExpansion", str(body.get("allowVolumeExpansion", UNSET)))
    options = body.get("mountOptions")
    yield from section("MountOptions", options) if options else [field("MountOptions", NONE)]
    yield field("ReclaimPolicy", body["reclaimPolicy"])
    yield field("VolumeBindingMode", body["volumeBindingMode"])
    if topologies := body.get("allowedTopologies"):
        yield from _terms("AllowedTopologies", (term.get("matchLabelExpressions", ()) for term in topologies))


DESCRIBERS = [
    Describer(["PersistentVolume"], describe_volume),
    Describer(["PersistentVolumeClaim"], describe_claim),
    Describer(["StorageClass"], describe_storage_class),
]
