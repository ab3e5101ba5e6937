"""The rows of nodes, namespaces, events, configuration and access control."""

from simulator.api.durations import age, human_duration
from simulator.api.event_fields import component, first_seen, last_seen, occurrences
from simulator.api.formatting import NONE, UNSET, node_roles
from simulator.api.resource import Resource, dig
from simulator.api.tables.table import Cells, table


@table(
    "Node",
    "NAME,STATUS,ROLES,AGE,VERSION,+INTERNAL-IP,+EXTERNAL-IP,+OS-IMAGE,+KERNEL-VERSION,+CONTAINER-RUNTIME",
)
def node_row(node: Resource, _now: float) -> Cells:
    readiness = "Ready" if node.is_true("Ready") else "NotReady" if node.condition("Ready") else "Unknown"
    system = node.status.get("nodeInfo", {})
    addresses = {
        address["type"]: address["address"] for address in reversed(node.status.get("addresses", ()))
    }
    return [
        f"{readiness},SchedulingDisabled" if node.spec.get("unschedulable") else readiness,
        node_roles(node),
        system.get("kubeletVersion", ""),
        addresses.get("InternalIP", NONE),
        addresses.get("ExternalIP", NONE),
        *(
            system.get(field) or "<unknown>"
            for field in ("osImage", "kernelVersion", "containerRuntimeVersion")
        ),
    ]


@table("ComponentStatus", "NAME,STATUS,MESSAGE,ERROR")
def component_status_row(status: Resource, _now: float) -> Cells:
    (condition,) = status.body["conditions"]
    return [condition["type"], condition["message"], ""]


@table("Namespace", "NAME,STATUS,AGE")
def namespace_row(namespace: Resource, _now: float) -> Cells:
    return [namespace.status.get("phase", "")]


@table("Event", "LAST SEEN,TYPE,REASON,OBJECT,+SUBOBJECT,+SOURCE,MESSAGE,+FIRST SEEN,+COUNT,+NAME")
def event_row(resource: Resource, now: float) -> Cells:
    event, about = resource.body, resource.body.get("involvedObject", {})
    host = dig(event, "source", "host") or event.get("reportingInstance")
    return [
        age(last_seen(event), now),
        event.get("type", ""),
        event.get("reason", ""),
        "/".join(filter(None, [about.get("kind", "").lower(), about.get("name")])),
        about.get("fieldPath", ""),
        ", ".join(filter(None, [component(event), host])),
        event.get("message", "").strip(),
        age(first_seen(event), now),
        occurrences(event),
    ]


@table("ConfigMap", "NAME,DATA,AGE")
def config_map_row(config_map: Resource, _now: float) -> Cells:
    return [len(config_map.body.get("data", ())) + len(config_map.body.get("binaryData", ()))]


@table("Secret", "NAME,TYPE,DATA,AGE")
def secret_row(secret: Resource, _now: float) -> Cells:
    return [secret.body.get("type", ""), len(secret.body.get("data", ()))]


@table("ServiceAccount", "NAME,SECRETS,AGE")
def account_row(account: Resource, _now: float) -> Cells:
    return [len(account.body.get("secrets", ()))]


@table("ResourceQuota", "NAME,REQUEST,LIMIT,AGE")
def quota_row(quota: Resource, _now: float) -> Cells:
    requests: list[str] = []
    limits: list[str] = []
    for name, hard in sorted(quota.status.get("hard", {}).items()):
        column = limits if name.startswith("limits.") else requests
        column.append(f"{name}: {dig(quota.status, 'used', name, default=0)}/{hard}")
    return [", ".join(requests), ", ".join(limits)]


@table("RoleBinding ClusterRoleBinding", "NAME,ROLE,AGE,+USERS,+GROUPS,+SERVICEACCOUNTS")
def binding_row(binding: Resource, _now: float) -> Cells:
    names: dict[str, list[str]] = {"User": [], "Group": [], "ServiceAccount": []}
    for subject in binding.body.get("subjects", ()):
        prefix = f"{subject.get('namespace', '')}/" if subject["kind"] == "ServiceAccount" else ""
        names.get(subject["kind"], []).append(prefix + subject["name"])
    return ["{kind}/{name}".format_map(binding.body["roleRef"]), *map(", ".join, names.values())]


@table("PriorityClass", "NAME,VALUE,GLOBAL-DEFAULT,AGE,PREEMPTIONPOLICY")
def priority_class_row(priority_class: Resource, _now: float) -> Cells:
    body = priority_class.body
    return [body.get("value", 0), body.get("globalDefault", False), body.get("preemptionPolicy", "")]


@table("RuntimeClass", "NAME,HANDLER,AGE")
def runtime_class_row(runtime_class: Resource, _now: float) -> Cells:
    return [runtime_class.body.get("handler", "")]


@table("Lease", "NAME,HOLDER,AGE")
def lease_row(lease: Resource, _now: float) -> Cells:
    return [lease.spec.get("holderIdentity", "")]


@table("CertificateSigningRequest", "NAME,AGE,SIGNERNAME,REQUESTOR,REQUESTEDDURATION,CONDITION")
def signing_request_row(request: Resource, _now: float) -> Cells:
    spec, seconds = request.spec, request.spec.get("expirationSeconds")
    verdict = next((verdict for verdict in ("Denied", "Approved") if request.condition(verdict)), "Pending")
    return [
        spec.get("signerName") or NONE,
        spec.get("username", ""),
        human_duration(seconds) if seconds else NONE,
        verdict,
    ]


@table("MutatingWebhookConfiguration ValidatingWebhookConfiguration", "NAME,WEBHOOKS,AGE")
def webhooks_row(configuration: Resource, _now: float) -> Cells:
    return [len(configuration.body.get("webhooks", ()))]


@table("ValidatingAdmissionPolicy", "NAME,VALIDATIONS,PARAMKIND,AGE")
def admission_policy_row(policy: Resource, _now: float) -> Cells:
    parameters = policy.spec.get("paramKind")
    kind = f"{parameters.get('apiVersion', '')}/{parameters.get('kind', '')}" if parameters else UNSET
    return [len(policy.spec.get("validations", ())), kind]


@table("DeviceClass ResourceClaimTemplate", "NAME,AGE")
def name_and_age_row(_resource: Resource, _now: float) -> Cells:
    return []
