"""Facts about claims and volumes that admission, the scheduler and the volume controller share."""

from simulator.api.nodes import matches_terms
from simulator.api.quantity import whole
from simulator.api.resource import Fields, Resource, changed, dig
from simulator.api.selectors import Selector
from simulator.api.store import Store

PROTECTION_FINALIZERS = {
    "PersistentVolume": "kubernetes.io/pv-protection",
    "PersistentVolumeClaim": "kubernetes.io/pvc-protection",
}
BOUND_BY_CONTROLLER = "pv.kubernetes.io/bound-by-controller"
SELECTED_NODE = "volume.kubernetes.io/selected-node"
NO_PROVISIONER = "kubernetes.io/no-provisioner"
# What came before `storageClassName`, and still wins over it.
STORAGE_CLASS_ANNOTATION = "volume.beta.kubernetes.io/storage-class"


def requested_bytes(claim_spec: Fields) -> int:
    return whole(dig(claim_spec, "resources", "requests", "storage", default=0))


def capacity_bytes(volume: Resource) -> int:
    return whole(dig(volume.spec, "capacity", "storage", default=0))


def foreign_claim(claim: Resource, pod: Resource) -> str:
    """Why the claim cannot be behind one of the Pod's ephemeral volumes, or nothing if it can."""
    if claim.is_controlled_by(pod):
        return ""
    return (
        f"PVC {claim.namespace}/{claim.name} was not created for pod {pod.namespace}/{pod.name}"
        " (pod is not owner)"
    )


def class_name(claim_or_volume: Resource) -> str:
    name: str = claim_or_volume.spec.get("storageClassName", "")
    return claim_or_volume.annotations.get(STORAGE_CLASS_ANNOTATION, name)


def class_of(store: Store, claim: Resource) -> Resource | None:
    return store.get("StorageClass", "", class_name(claim))


def waits_for_consumer(store: Store, claim: Resource) -> bool:
    storage_class = class_of(store, claim)
    return storage_class is not None and storage_class.body.get("volumeBindingMode") == "WaitForFirstConsumer"


def is_reserved_for(volume: Resource, claim: Resource) -> bool:
    """A reference with a uid means that very claim, and not a later one of the same name."""
    reference = volume.spec.get("claimRef", {})
    named = reference.get("name") == claim.name and reference.get("namespace") == claim.namespace
    return bool(named and reference.get("uid", claim.uid) == claim.uid)


def reserved_for(volume: Resource, claim: Resource) -> Fields:
    """The volume's body, with a reference to the claim."""
    if volume.spec.get("claimRef", {}).get("uid") == claim.uid:
        return volume.body
    annotations = (
        volume.annotations
        if "claimRef" in volume.spec
        else {**volume.annotations, BOUND_BY_CONTROLLER: "yes"}
    )
    metadata = changed(volume.metadata, annotations=annotations or None)
    return changed(volume.body, metadata=metadata, spec=changed(volume.spec, claimRef=claim.as_reference()))


def is_reachable_from(volume: Resource, node: Resource) -> bool:
    terms = dig(volume.spec, "nodeAffinity", "required", "nodeSelectorTerms")
    return terms is None or matches_terms(terms, node)


def mismatch(volume: Resource, claim: Resource) -> str:
    """Why the volume cannot serve the claim, in the words of the VolumeMismatch event; or nothing."""
    if volume.is_terminating:
        return f'the volume is marked for deletion "{volume.name}"'
    if capacity_bytes(volume) < requested_bytes(claim.spec):
        return "requested PV is too small"
    if class_name(volume) != class_name(claim):
        return "storageClassName does not match"
    if volume.spec.get("volumeMode") != claim.spec.get("volumeMode"):
        return "incompatible volumeMode"
    if not set(claim.spec["accessModes"]) <= set(volume.spec["accessModes"]):
        return "incompatible accessMode"
    return ""


def reserved_volume(store: Store, claim: Resource) -> Resource | None:
    for volume in store.volumes_claimed_by(claim.key):
        if is_reserved_for(volume, claim) and capacity_bytes(volume) >= requested_bytes(claim.spec):
            return volume
    return None


def matching_volumes(store: Store, claim: Resource) -> list[Resource]:
    """Free volumes that would do, best first: the fewest access modes, then the smallest."""
    selector = Selector.from_fields(claim.spec.get("selector", {}))
    suitable = [it for it in store.free_volumes() if not mismatch(it, claim) and selector.matches(it.labels)]
    return sorted(suitable, key=lambda volume: (len(volume.spec["accessModes"]), capacity_bytes(volume)))
