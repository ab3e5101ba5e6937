"""What the API server fills in: defaults before admission, and its own fields after it."""

from collections.abc import Callable

from simulator.api.custom_resources import default_definition, prepare_definition
from simulator.api.defaults import cluster, extensions, network, pods, storage, workloads
from simulator.api.kinds import Kind
from simulator.api.resource import Fields, Resource, deep_copy

_DEFAULTS: dict[str, Callable[[Fields], None]] = {
    "CSIDriver": storage.default_csi_driver,
    "ClusterRoleBinding": cluster.default_binding,
    "CronJob": workloads.default_cron_job,
    "CustomResourceDefinition": default_definition,
    "DaemonSet": workloads.default_daemon_set,
    "Deployment": workloads.default_deployment,
    "EndpointSlice": network.default_endpoint_slice,
    "Endpoints": network.default_endpoints,
    "FlowSchema": extensions.default_flow_schema,
    "HorizontalPodAutoscaler": workloads.default_autoscaler,
    "IngressClass": network.default_ingress_class,
    "Job": workloads.default_job,
    "LimitRange": cluster.default_limit_range,
    "MutatingWebhookConfiguration": extensions.default_mutating_webhooks,
    "Namespace": cluster.default_namespace,
    "NetworkPolicy": network.default_network_policy,
    "Node": cluster.default_node,
    "PersistentVolume": storage.default_volume,
    "PersistentVolumeClaim": storage.default_claim,
    "Pod": pods.default_pod,
    "PodTemplate": pods.default_template,
    "PriorityClass": cluster.default_priority_class,
    "PriorityLevelConfiguration": extensions.default_priority_level,
    "ReplicaSet": workloads.default_replica_set,
    "ReplicationController": workloads.default_replication_controller,
    "ResourceClaim": extensions.default_resource_claim,
    "ResourceClaimTemplate": extensions.default_resource_claim_template,
    "ResourceQuota": cluster.default_quota,
    "RoleBinding": cluster.default_binding,
    "Secret": cluster.default_secret,
    "Service": network.default_service,
    "StatefulSet": workloads.default_stateful_set,
    "StorageClass": storage.default_storage_class,
    "ValidatingAdmissionPolicy": extensions.default_admission_policy,
    "ValidatingAdmissionPolicyBinding": extensions.default_admission_policy_binding,
    "ValidatingWebhookConfiguration": extensions.default_webhooks,
}

_PREPARATIONS: dict[str, Callable[[Fields, Resource | None], None]] = {
    "CustomResourceDefinition": prepare_definition,
    "DaemonSet": workloads.prepare_daemon_set,
    "Job": workloads.prepare_job,
    "Namespace": cluster.prepare_namespace,
    "PersistentVolume": storage.prepare_volume,
    "PersistentVolumeClaim": storage.prepare_claim,
    "Pod": pods.prepare_pod,
    "Service": network.prepare_service,
    "ServiceAccount": cluster.prepare_service_account,
}

_NODE_INFO = (
    "architecture",
    "bootID",
    "containerRuntimeVersion",
    "kernelVersion",
    "kubeProxyVersion",
    "kubeletVersion",
    "machineID",
    "operatingSystem",
    "osImage",
    "systemUUID",
)
_INITIAL_STATUS: dict[str, Fields] = {
    "APIService": {},
    "CertificateSigningRequest": {},
    "CronJob": {},
    "DaemonSet": {
        "currentNumberScheduled": 0,
        "desiredNumberScheduled": 0,
        "numberMisscheduled": 0,
        "numberReady": 0,
    },
    "Deployment": {},
    "FlowSchema": {},
    "HorizontalPodAutoscaler": {"currentMetrics": None, "desiredReplicas": 0},
    "Ingress": {"loadBalancer": {}},
    "Job": {},
    "Namespace": {"phase": "Active"},
    "Node": {"daemonEndpoints": {"kubeletEndpoint": {"Port": 0}}, "nodeInfo": dict.fromkeys(_NODE_INFO, "")},
    "PersistentVolumeClaim": {"phase": "Pending"},
    "PodDisruptionBudget": {
        "currentHealthy": 0,
        "desiredHealthy": 0,
        "disruptionsAllowed": 0,
        "expectedPods": 0,
    },
    "PriorityLevelConfiguration": {},
    "ReplicaSet": {"replicas": 0},
    "ReplicationController": {"replicas": 0},
    "ResourceClaim": {},
    "ResourceQuota": {},
    "Service": {"loadBalancer": {}},
    "ServiceCIDR": {},
    "StatefulSet": {"availableReplicas": 0, "replicas": 0},
    "ValidatingAdmissionPolicy": {},
    "VolumeAttachment": {"attached": False},
}


def apply_defaults(kind: Kind, body: Fields) -> None:
    """Fill in, in place, what the sender left out (upstream: SetDefaults_*)."""
    if fill_in := _DEFAULTS.get(kind.id):
        fill_in(body)


def prepare(kind: Kind, body: Fields, old: Resource | None) -> None:
    """Set, in place, what the server alone decides (upstream: PrepareForCreate and PrepareForUpdate)."""
    if old is None and kind.id in _INITIAL_STATUS and "status" not in body:
        body["status"] = deep_copy(_INITIAL_STATUS[kind.id])
    if preparation := _PREPARATIONS.get(kind.id):
        preparation(body, old)
