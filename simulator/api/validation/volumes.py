"""Rules for a Pod's volumes."""

from simulator.api.quantity import milli
from simulator.api.resource import Fields
from simulator.api.validation.drivers import SHARED_SOURCES, SURPLUS_SOURCE, csi_driver_name
from simulator.api.validation.environment import VOLUME_FIELDS, field_reference, resource_reference
from simulator.api.validation.field import Errors, Field, Rule
from simulator.api.validation.formats import dns_label, projected_path, relative_path
from simulator.api.validation.metadata import labels_and_annotations
from simulator.api.validation.rules import (
    all_of,
    between,
    each,
    first_choice,
    members,
    needs,
    optional,
    remembering,
    required,
    unique,
)
from simulator.api.validation.storage import claim_spec

_mode = optional(between(0, 0o777, "must be a number between 0 and 0777 (octal), both inclusive"))
_volume_name = required(dns_label)
_file_path = all_of(required(), projected_path)
_key_to_path = members(key=required(), path=_file_path, mode=_mode)


def _empty_dir(source: Field) -> Errors:
    if milli(source.get("sizeLimit", 0)) < 0:
        yield source["sizeLimit"].forbidden("SizeLimit field must be a valid resource quantity")


def _downward_file(file: Field) -> Errors:
    yield from _file_path(file["path"])
    if "fieldRef" in file:
        yield from field_reference(file["fieldRef"], VOLUME_FIELDS)
        if "resourceFieldRef" in file:
            yield file.invalid(
                "fieldRef and resourceFieldRef can not be specified simultaneously", "resource"
            )
    elif (reference := file["resourceFieldRef"]).is_set:
        yield from list(needs("containerName")(reference)) or resource_reference(reference)
    else:
        yield file.required("one of fieldRef and resourceFieldRef is required")
    yield from _mode(file["mode"])


def _downward_api(source: Field) -> Errors:
    yield from _mode(source["defaultMode"])
    for file in source.get("items", ()):
        yield from _downward_file(source.holding(file))


def _token(token: Field) -> Errors:
    expiry = token["expirationSeconds"]
    if expiry.number < 600:
        yield expiry.invalid("may not specify a duration less than 10 minutes")
    if expiry.number > 2**32:
        yield expiry.invalid("may not specify a duration larger than 2^32 seconds")


@remembering
def _projected(volume: Field) -> Errors:
    yield from _mode(volume["defaultMode"])
    paths: set[str] = set()
    for source in volume["sources"]:
        projections = source.present("secret", "configMap", "downwardAPI", "serviceAccountToken")
        for projection in projections:
            if projection.name == "serviceAccountToken":
                yield from _token(projection)
                yield from required(projected_path)(volume.holding(projection.value)["path"])
            else:
                yield from _projected_files(projection, volume, paths)
        if len(projections) > 1:
            yield source.forbidden("may not specify more than 1 volume type per source")


def _projected_files(projection: Field, volume: Field, paths: set[str]) -> Errors:
    is_downward = projection.name == "downwardAPI"
    if not is_downward:
        yield from needs("name")(projection)
    for item in projection["items"]:
        yield from _downward_file(projection.holding(item.value)) if is_downward else _key_to_path(item)
        if (path := item.get("path")) in paths:
            yield volume.invalid(
                "conflicting duplicate paths", path if is_downward else projection["name"].text
            )
        elif path:
            paths.add(path)


def _claim_template(template: Field) -> Errors:
    if not template.is_set:
        yield template.required()
        return
    metadata = template["metadata"]
    yield from labels_and_annotations(metadata)
    for name in sorted(set(metadata.value or ()) - {"labels", "annotations"}):
        yield metadata[name].forbidden("cannot be set")
    yield from claim_spec(template["spec"])


def _csi(source: Field) -> Errors:
    yield from csi_driver_name(source["driver"])
    if "nodePublishSecretRef" in source:
        yield from needs("name")(source["nodePublishSecretRef"])


# In Kubernetes' order, which decides the source that is checked when a volume has several.
_SOURCES: dict[str, Rule] = {
    "emptyDir": _empty_dir,
    "hostPath": SHARED_SOURCES["hostPath"],
    "gitRepo": members(repository=required(), directory=relative_path),
    "gcePersistentDisk": SHARED_SOURCES["gcePersistentDisk"],
    "awsElasticBlockStore": SHARED_SOURCES["awsElasticBlockStore"],
    "secret": members(secretName=required(), defaultMode=_mode, items=each(_key_to_path)),
    **SHARED_SOURCES,
    "persistentVolumeClaim": needs("claimName"),
    "downwardAPI": _downward_api,
    "configMap": members(name=required(), defaultMode=_mode, items=each(_key_to_path)),
    "projected": _projected,
    "csi": _csi,
    "ephemeral": members(volumeClaimTemplate=_claim_template),
}


def pod_volumes(volumes: Field, valid: dict[str, Fields]) -> Errors:
    """Adds those without a fault to `valid`."""
    for volume in volumes:
        errors = list(first_choice(volume, _SOURCES, SURPLUS_SOURCE))
        if volume.value.keys() <= {"name"}:
            errors.append(volume.required("must specify a volume type"))
        name = volume["name"]
        errors += unique(name, {name.value} & valid.keys(), _volume_name)
        if not errors:
            valid[name.value] = volume.value
        yield from errors


def claims_of_ephemeral_volumes(volumes: Field, pod_name: str) -> Errors:
    created = {f"{pod_name}-{volume.get('name')}" for volume in volumes.value if "ephemeral" in volume}
    for volume in volumes if created else ():
        if (claim := volume["persistentVolumeClaim"]["claimName"]).value in created:
            yield claim.invalid("must not reference a PVC that gets created for an ephemeral volume")
