"""Makes the claim for each of a Pod's generic ephemeral volumes. The Pod owns it, so they go together."""

from simulator.api import storage
from simulator.api.errors import ApiError
from simulator.api.pods import ephemeral_claims
from simulator.api.resource import Fields, Resource
from simulator.controllers.framework import Context
from simulator.engine import reason


def reconcile(context: Context, pod: Resource) -> None:
    if pod.is_terminating:
        return
    for name, volume in ephemeral_claims(pod).items():
        try:
            _ensure_claim(context, pod, name, volume["ephemeral"]["volumeClaimTemplate"])
        except ApiError as error:
            message = f"ephemeral volume {volume['name']}: {error.message}"
            context.record(pod, "FailedBinding", message, warning=True)
            raise


def _ensure_claim(context: Context, pod: Resource, name: str, template: Fields) -> None:
    if claim := context.store.get("PersistentVolumeClaim", pod.namespace, name):
        if complaint := storage.foreign_claim(claim, pod):
            raise ApiError("Conflict", complaint)
        return
    metadata = {"name": name, "namespace": pod.namespace, "ownerReferences": [pod.as_controller()]}
    body = {"metadata": template.get("metadata", {}) | metadata, "spec": template["spec"]}
    try:
        context.create(
            {"apiVersion": "v1", "kind": "PersistentVolumeClaim", **body},
            reason("claim.ephemeral", pod=pod.name),
        )
    except ApiError as error:
        raise ApiError(error.reason, f"create PVC {name}: {error.message}") from error
