"""Rules for PersistentVolumes, their claims and StorageClasses."""

from simulator.api.quantity import parse_quantity
from simulator.api.resource import Fields, Resource, dig
from simulator.api.validation.drivers import PERSISTENT_SOURCES, SURPLUS_SOURCE
from simulator.api.validation.field import Errors, Field
from simulator.api.validation.formats import (
    dns_subdomain,
    qualified_name,
)
from simulator.api.validation.kind_rules import Rules
from simulator.api.validation.metadata import label_selector
from simulator.api.validation.placement import node_selector
from simulator.api.validation.resources import resource_amount
from simulator.api.validation.rules import (
    all_of,
    first_choice,
    immutable,
    immutable_hint,
    members,
    needs,
    one_of,
    optional,
    positive_quantity,
    present_members,
    repeats,
    required,
    unless_empty,
    without,
)
from simulator.api.validation.structs import as_struct, difference
from simulator.engine import reason

_ACCESS_MODES = ("ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod")
_volume_mode = optional(one_of("Block", "Filesystem"))


def _access_modes(modes: Field) -> Errors:
    for mode in modes:
        yield from one_of(*_ACCESS_MODES)(modes.holding(mode.value))
    known = set(modes.value or ()) & set(_ACCESS_MODES)
    if "ReadWriteOncePod" in known and len(known) > 1:
        yield modes.forbidden("may not use ReadWriteOncePod with other access modes")


def validate_volume(body: Field) -> Errors:
    spec = body["spec"]
    yield from all_of(required(), _access_modes)(spec["accessModes"])
    yield from _capacity(spec["capacity"])
    yield from one_of("Delete", "Recycle", "Retain")(spec["persistentVolumeReclaimPolicy"])
    if (affinity := spec["nodeAffinity"]).is_set:
        if "required" in affinity:
            yield from node_selector(affinity["required"])
        else:
            yield affinity["required"].required("must specify required node constraints")
    yield from first_choice(spec, PERSISTENT_SOURCES, SURPLUS_SOURCE)
    sources = spec.present(*PERSISTENT_SOURCES)
    if not sources:
        yield spec.required("must specify a volume type", hint=reason("hint.volume-source-missing"))
    elif sources[0].name == "local" and not affinity.is_set:
        yield affinity.required("Local volume requires node affinity")
    is_root = spec["hostPath"]["path"] and not spec["hostPath"]["path"].text.strip("/")
    if is_root and spec.get("persistentVolumeReclaimPolicy") == "Recycle":
        yield spec["persistentVolumeReclaimPolicy"].forbidden(
            "may not be 'recycle' for a hostPath mount of '/'"
        )
    yield from members(storageClassName=unless_empty(dns_subdomain), volumeMode=_volume_mode)(spec)
    if (attributes := spec["volumeAttributesClassName"]).is_set:
        yield from required(dns_subdomain, "an empty string is disallowed")(attributes)
        if "csi" not in spec:
            yield spec["csi"].required("has to be specified when using volumeAttributesClassName")


def _capacity(capacity: Field) -> Errors:
    yield from required()(capacity)
    if list(capacity.value or ()) != ["storage"]:
        yield capacity.unsupported(["storage"], capacity.as_map)
    for amount in capacity.entries():
        if parse_quantity(amount.value) < 0:
            yield amount.invalid("must be a valid resource quantity", int(parse_quantity(amount.value)))
        yield from positive_quantity(amount)


def validate_volume_update(body: Field, old: Resource) -> Errors:
    spec = body["spec"]
    before, after = (
        {name: side[name] for name in PERSISTENT_SOURCES if name in side} for side in (old.spec, spec.value)
    )
    if before != after:
        detail = f"spec.persistentvolumesource is immutable after creation{difference(before, after)}"
        yield spec["persistentvolumesource"].forbidden(detail, hint=immutable_hint(spec[next(iter(before))]))
    yield from immutable(body.holding(spec.value)["volumeMode"], old.spec.get("volumeMode"))
    if "nodeAffinity" in old.spec:
        yield from immutable(body.holding(spec.value)["nodeAffinity"], old.spec["nodeAffinity"])


def claim_spec(spec: Field) -> Errors:
    if not spec["accessModes"]:
        yield spec["accessModes"].required("at least 1 access mode is required")
    yield from label_selector(spec["selector"])
    yield from _access_modes(spec["accessModes"])
    size = spec["resources"].holding(spec["resources"].get("requests")).entry("storage")
    if size.is_set:
        yield from list(positive_quantity(size)) or resource_amount(size)
    else:
        yield size.required(hint=reason("hint.claim-size-missing"))
    yield from _claim_options(spec)
    if "dataSource" in spec and spec.get("dataSourceRef", spec.get("dataSource")) != spec.get("dataSource"):
        yield spec.invalid("must match dataSourceRef", {})
    yield from unless_empty(dns_subdomain)(spec["volumeAttributesClassName"])


def _data_source(source: Field) -> Errors:
    yield from needs("name", "kind")(source)
    if source["apiGroup"]:
        yield from dns_subdomain(source["apiGroup"])
    elif source.get("kind") != "PersistentVolumeClaim":
        detail = "must be 'PersistentVolumeClaim' when referencing the default apiGroup"
        yield source.invalid(detail, source["kind"].text)


_claim_options = present_members(
    storageClassName=unless_empty(dns_subdomain),
    volumeMode=_volume_mode,
    dataSource=_data_source,
    dataSourceRef=_data_source,
)
validate_claim = members(spec=claim_spec)


def validate_claim_update(body: Field, old: Resource) -> Errors:
    """A volume and a class can be set once. A bound claim may also grow."""
    spec = body["spec"]
    free = [name for name in ("volumeName", "storageClassName") if name not in old.spec]
    is_bound = old.status.get("phase") == "Bound"
    new_fixed, old_fixed = (
        _without_size(fields) if is_bound else fields for fields in (without(spec.value, *free), old.spec)
    )
    if new_fixed != old_fixed:
        change = difference(as_struct("ClaimSpec", old_fixed), as_struct("ClaimSpec", new_fixed))
        yield spec.forbidden(
            "spec is immutable after creation except resources.requests and volumeAttributesClassName "
            f"for bound claims{change}",
            hint=reason("hint.claim-immutable"),
        )
    size = spec["resources"]["requests"]["storage"]
    new_size = parse_quantity(size.value or 0)
    old_size = parse_quantity(dig(old.spec, "resources", "requests", "storage", default=0))
    if new_size < old_size and new_size <= parse_quantity(dig(old.status, "capacity", "storage", default=0)):
        yield size.forbidden("field can not be less than status.capacity", hint=reason("hint.claim-shrink"))
    yield from immutable(body.holding(spec.value)["volumeMode"], old.spec.get("volumeMode"))


def _without_size(spec: Fields) -> Fields:
    resources = spec.get("resources", {})
    requests = without(resources.get("requests", {}), "storage")
    return without(spec, "volumeAttributesClassName") | {"resources": resources | {"requests": requests}}


def validate_storage_class(body: Field) -> Errors:
    if not (provisioner := body["provisioner"]):
        yield provisioner.required()
    else:
        for problem in qualified_name.problems(provisioner.text.lower()):
            yield provisioner.invalid(problem)
    if "" in body["parameters"]:
        yield body["parameters"].invalid("field can not be empty.", "")
    yield from unless_empty(one_of("Delete", "Retain"))(body["reclaimPolicy"])
    yield from one_of("Immediate", "WaitForFirstConsumer")(body["volumeBindingMode"])
    earlier: set[str] = set()
    for expressions in (term["matchLabelExpressions"] for term in body["allowedTopologies"]):
        for expression in expressions:
            yield from required()(expression["values"])
            yield from (value.duplicate() for value in repeats(expression["values"]))
            yield from qualified_name(expression["key"])
        yield from (key.duplicate() for key in repeats(expression["key"] for expression in expressions))
        if not expressions or str(expressions.value) in earlier:
            yield expressions.duplicate("")
        earlier.add(str(expressions.value))


def validate_storage_class_update(body: Field, old: Resource) -> Errors:
    for name in ("parameters", "provisioner", "reclaimPolicy"):
        if body.get(name) != old.body.get(name):
            yield body[name].forbidden(f"updates to {name} are forbidden.", hint=immutable_hint(body[name]))
    yield from immutable(body["volumeBindingMode"], old.body.get("volumeBindingMode"))


RULES = [
    Rules(["PersistentVolume"], validate_volume, validate_volume_update),
    Rules(["PersistentVolumeClaim"], validate_claim, validate_claim_update),
    Rules(["StorageClass"], validate_storage_class, validate_storage_class_update),
]
