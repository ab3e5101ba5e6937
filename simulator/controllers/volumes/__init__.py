"""Persistent storage: binding and provisioning, reclaiming, and claims for ephemeral volumes."""

from collections.abc import Iterable

from simulator.api.pods import claim_names, ephemeral_claims
from simulator.api.store import Store
from simulator.api.trace import Change
from simulator.controllers.framework import Controller
from simulator.controllers.volumes import claims, ephemeral, reclaiming
from simulator.controllers.watches import itself
from simulator.engine import Key

CLAIM = "PersistentVolumeClaim"


def _claims_of_pod(store: Store, change: Change) -> Iterable[Key]:
    return [Key(CLAIM, change.resource.namespace, name) for name in claim_names(change.resource)]


def _claims_that_may_bind(store: Store, change: Change) -> Iterable[Key]:
    if reference := change.resource.spec.get("claimRef"):
        return (Key(CLAIM, reference.get("namespace", ""), reference.get("name", "")),)
    return [claim.key for claim in store.all(CLAIM) if claim.status.get("phase") == "Pending"]


def _volumes_of_claim(store: Store, change: Change) -> Iterable[Key]:
    return [volume.key for volume in store.volumes_claimed_by(change.resource.key)]


def _pods_with_ephemeral_volumes(store: Store, change: Change) -> Iterable[Key]:
    pod = change.resource
    return (pod.key,) if not change.before and ephemeral_claims(pod) else ()


def _pods_that_lost_claim(store: Store, change: Change) -> Iterable[Key]:
    return [] if change.after else [pod.key for pod in store.pods_using(change.resource.key)]


CONTROLLERS = [
    Controller(
        "claim-binder",
        claims.reconcile,
        {
            CLAIM: itself,
            "Pod": _claims_of_pod,
            "PersistentVolume": _claims_that_may_bind,
            "StorageClass": _claims_that_may_bind,
        },
        component="persistentvolume-controller",
    ),
    Controller(
        "persistentvolume-controller",
        reclaiming.reconcile,
        {"PersistentVolume": itself, CLAIM: _volumes_of_claim},
    ),
    Controller(
        "ephemeral-volume-controller",
        ephemeral.reconcile,
        {"Pod": _pods_with_ephemeral_volumes, CLAIM: _pods_that_lost_claim},
        component="ephemeral_volume",
    ),
]
