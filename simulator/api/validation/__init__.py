"""The API server's rules for each kind, with its messages, in its order."""

from collections.abc import Callable
from typing import NamedTuple

from simulator.api.fields import FieldError
from simulator.api.kinds import Kind
from simulator.api.resource import Fields, Resource
from simulator.api.validation import (
    access,
    cluster,
    configuration,
    cron_jobs,
    definitions,
    endpoints,
    ingresses,
    jobs,
    limit_ranges,
    network_policies,
    pod_updates,
    pods,
    quotas,
    scaling,
    services,
    storage,
    workloads,
)
from simulator.api.validation.field import Errors, Field, Rule
from simulator.api.validation.formats import Format, dns_label, dns_subdomain, path_segment, service_name
from simulator.api.validation.metadata import finalizer_domain, validate_metadata, validate_metadata_update
from simulator.api.validation.rules import accept, all_of
from simulator.api.validation.warnings import warnings_for

__all__ = ["validate", "validate_ephemeral_containers", "validate_resize", "warnings_for"]


class _Rules(NamedTuple):
    always: Rule = accept
    on_update: Callable[[Field, Resource], Errors] = lambda body, old: ()
    on_create: Rule = accept
    name: Format = dns_subdomain


_ROLE = _Rules(access.validate_role, name=path_segment)
_BINDING = _Rules(access.validate_binding, access.validate_binding_update, name=path_segment)
_RULES = {
    "APIService": _Rules(name=path_segment),
    "CertificateSigningRequest": _Rules(name=path_segment),
    "ClusterRole": _ROLE,
    "ClusterRoleBinding": _BINDING,
    "ConfigMap": _Rules(configuration.validate_config_map, configuration.validate_immutable_data),
    "CronJob": _Rules(cron_jobs.validate_cron_job),
    "DaemonSet": _Rules(workloads.validate_daemon_set, workloads.validate_selector_update),
    "Deployment": _Rules(workloads.validate_deployment, workloads.validate_selector_update),
    "EndpointSlice": _Rules(endpoints.validate_endpoint_slice, endpoints.validate_endpoint_slice_update),
    "Endpoints": _Rules(endpoints.validate_endpoints),
    "Event": _Rules(name=path_segment),
    "HorizontalPodAutoscaler": _Rules(scaling.validate_autoscaler),
    "IPAddress": _Rules(name=path_segment),
    "Ingress": _Rules(ingresses.validate_ingress, on_create=ingresses.validate_new_ingress),
    "IngressClass": _Rules(ingresses.validate_ingress_class, ingresses.validate_ingress_class_update),
    "Job": _Rules(all_of(jobs.generated_selector, jobs.validate_job), jobs.validate_job_update),
    "Lease": _Rules(cluster.validate_lease),
    "LimitRange": _Rules(limit_ranges.validate_limit_range),
    "Namespace": _Rules(cluster.validate_namespace, name=dns_label),
    "NetworkPolicy": _Rules(network_policies.validate_network_policy),
    "Node": _Rules(cluster.validate_node, cluster.validate_node_update),
    "PersistentVolume": _Rules(storage.validate_volume, storage.validate_volume_update),
    "PersistentVolumeClaim": _Rules(storage.validate_claim, storage.validate_claim_update),
    "Pod": _Rules(pods.validate_pod, pod_updates.validate_pod_update, pods.validate_new_pod),
    "PodDisruptionBudget": _Rules(scaling.validate_disruption_budget, name=path_segment),
    "PodTemplate": _Rules(pods.validate_pod_template),
    "PriorityClass": _Rules(cluster.validate_priority_class, cluster.validate_priority_class_update),
    "ReplicaSet": _Rules(workloads.validate_replica_set, workloads.validate_selector_update),
    "ReplicationController": _Rules(workloads.validate_replication_controller),
    "ResourceQuota": _Rules(quotas.validate_quota, quotas.validate_quota_update),
    "Role": _ROLE,
    "RoleBinding": _BINDING,
    "RuntimeClass": _Rules(cluster.validate_runtime_class, cluster.validate_runtime_class_update),
    "Secret": _Rules(configuration.validate_secret, configuration.validate_secret_update),
    "Service": _Rules(services.validate_service, services.validate_service_update, name=service_name),
    "StatefulSet": _Rules(
        workloads.validate_stateful_set, workloads.validate_stateful_set_update, name=dns_label
    ),
    "StorageClass": _Rules(storage.validate_storage_class, storage.validate_storage_class_update),
}
_OTHER_KINDS = _Rules()
_KINDS_WITH_ANY_FINALIZER = ("APIService", "CustomResourceDefinition", "PodDisruptionBudget")


def validate(kind: Kind, body: Fields, old: Resource | None) -> list[FieldError]:
    """Every fault of a defaulted and prepared body. `old` is the object that it would replace."""
    if kind.id.endswith("Review") and not kind.custom:
        return []  # A question to the server, which is never stored and so needs no name.
    rules, root = _RULES.get(kind.id, _OTHER_KINDS), Field(body)
    metadata = jobs.own_metadata(root) if kind.id == "Job" else root["metadata"]
    errors = list(validate_metadata(metadata, rules.name))
    if "finalizers" in metadata and not kind.custom and kind.id not in _KINDS_WITH_ANY_FINALIZER:
        errors += (error for name in metadata["finalizers"] for error in finalizer_domain(name))
    if kind.id == "CustomResourceDefinition":
        errors += definitions.validate_definition(body, old)
    if old is None:
        return [*errors, *rules.always(root), *rules.on_create(root)]
    errors += validate_metadata_update(metadata, old)
    if kind.id == "Service":
        return [*errors, *rules.on_update(root, old), *rules.always(root)]
    return [*errors, *rules.always(root), *rules.on_update(root, old)]


def validate_resize(body: Fields, old: Resource) -> list[FieldError]:
    """The faults of a Pod sent to the `resize` subresource."""
    root = Field(body)
    return [*pods.validate_pod(root), *pod_updates.validate_resized_pod(root, old)]


def validate_ephemeral_containers(body: Fields) -> list[FieldError]:
    """The faults of a Pod to which `kubectl debug` has added a container."""
    return list(pods.validate_pod(Field(body)))
