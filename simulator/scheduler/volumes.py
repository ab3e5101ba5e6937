"""Volume binding: a Pod goes only where each of its claims has, or can get, a volume."""

from simulator.api import storage
from simulator.api.component_client import ComponentClient
from simulator.api.go import quote
from simulator.api.pods import claim_names, ephemeral_claims
from simulator.api.resource import Resource
from simulator.api.store import Store
from simulator.engine import reason
from simulator.scheduler.cycle import Check, Cycle, Rejection
from simulator.scheduler.occupancy import Occupancy


def unusable_claim(store: Store, pod: Resource) -> Rejection | None:
    """A reason that holds for every node, so that none is even tried."""
    ephemeral = ephemeral_claims(pod)
    for name in claim_names(pod):
        claim = store.get("PersistentVolumeClaim", pod.namespace, name)
        subject = f"persistentvolumeclaim {quote(name)}"
        if claim is None:
            awaited = f"waiting for ephemeral volume controller to create the {subject}"
            message = awaited if name in ephemeral else f"{subject} not found"
            return Rejection(message, reason("scheduler.claim-missing", claim=name))
        if claim.is_terminating:
            return Rejection(f"{subject} is being deleted", reason("scheduler.claim-terminating", claim=name))
        if name in ephemeral and (complaint := storage.foreign_claim(claim, pod)):
            return Rejection(complaint, reason("scheduler.claim-foreign", claim=name))
        if not _is_bound(claim) and (
            "volumeName" in claim.spec or not storage.waits_for_consumer(store, claim)
        ):
            why = reason("scheduler.claim-unbound", claim=name)
            return Rejection("pod has unbound immediate PersistentVolumeClaims", why)
    return None


def filter_volumes(cycle: Cycle) -> Check | None:
    if not (claims := _claims(cycle.store, cycle.pod)):
        return None

    def check(occupancy: Occupancy) -> list[Rejection]:
        for claim in claims:
            if rejection := _obstacle(cycle, claim, occupancy.node):
                return [rejection]
        return []

    return check


def _obstacle(cycle: Cycle, claim: Resource, node: Resource) -> Rejection | None:
    store = cycle.store
    if "ReadWriteOncePod" in claim.spec["accessModes"] and _is_in_use(cycle, claim):
        message = (
            "node(s) unavailable due to PersistentVolumeClaim"
            " with ReadWriteOncePod access mode already in-use by another pod"
        )
        return Rejection(message, reason("scheduler.claim-in-use", claim=claim.name), resolvable=True)
    if _is_bound(claim):
        volume = store.get("PersistentVolume", "", claim.spec["volumeName"])
        if not volume or not storage.is_reachable_from(volume, node):
            why = reason("scheduler.volume-elsewhere", claim=claim.name)
            return Rejection("node(s) didn't match PersistentVolume's node affinity", why)
    elif not _existing_volume(store, claim, node) and not _can_provision(store, claim, node):
        why = reason("scheduler.no-volume", claim=claim.name)
        return Rejection("node(s) didn't find available persistent volumes to bind", why)
    return None


def _is_in_use(cycle: Cycle, claim: Resource) -> bool:
    users = cycle.store.pods_using(claim.key)
    return any(user.key in occupancy.pods for user in users for occupancy in cycle.nodes)


def request_volumes(client: ComponentClient, pod: Resource, node: Resource) -> bool:
    """Ask for a volume for each claim that waited for a node to be chosen. True if none did."""
    waiting = [claim for claim in _claims(client.store, pod) if not _is_bound(claim)]
    for claim in waiting:
        why = reason("scheduler.chose-node-for-claim", claim=claim.name, node=node.name)
        if volume := _existing_volume(client.store, claim, node):
            client.update(storage.reserved_for(volume, claim), why)
        else:
            client.update_metadata(
                claim, why, annotations={**claim.annotations, storage.SELECTED_NODE: node.name}
            )
    return not waiting


def node_being_provisioned(client: ComponentClient, pod: Resource) -> str:
    """Provisioning takes a moment, in which every Pod of the claim goes to the node that it was asked for."""
    for claim in _claims(client.store, pod):
        volume = client.store.get("PersistentVolume", "", claim.spec.get("volumeName", ""))
        if volume and client.now < volume.created_at + 1 and storage.SELECTED_NODE in claim.annotations:
            return claim.annotations[storage.SELECTED_NODE]
    return ""


def _claims(store: Store, pod: Resource) -> list[Resource]:
    claims = (store.get("PersistentVolumeClaim", pod.namespace, name) for name in claim_names(pod))
    return [claim for claim in claims if claim]


def _is_bound(claim: Resource) -> bool:
    return "volumeName" in claim.spec and claim.status.get("phase") != "Pending"


def _existing_volume(store: Store, claim: Resource, node: Resource) -> Resource | None:
    reserved = storage.reserved_volume(store, claim)
    volumes = [reserved] if reserved else storage.matching_volumes(store, claim)
    return next((volume for volume in volumes if storage.is_reachable_from(volume, node)), None)


def _can_provision(store: Store, claim: Resource, node: Resource) -> bool:
    storage_class = storage.class_of(store, claim)
    has_provisioner = (
        storage_class is not None and storage_class.body["provisioner"] != storage.NO_PROVISIONER
    )
    return has_provisioner and claim.annotations.get(storage.SELECTED_NODE, node.name) == node.name
