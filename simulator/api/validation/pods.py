"""Rules for Pods and Pod templates."""

import re

from simulator.api.defaults.pods import containers_requests
from simulator.api.go import MAX_INT32
from simulator.api.pods import DELETION_COST, MIRROR_ANNOTATION
from simulator.api.quantity import milli
from simulator.api.resource import Fields
from simulator.api.validation import containers, placement, pod_updates, security
from simulator.api.validation.addresses import ip
from simulator.api.validation.field import Errors, Field
from simulator.api.validation.formats import dns_label, dns_subdomain, qualified_name, search_domain
from simulator.api.validation.kind_rules import Rules
from simulator.api.validation.metadata import annotations, labels
from simulator.api.validation.resources import overhead, requirements
from simulator.api.validation.rules import (
    between,
    each,
    members,
    one_of,
    present_members,
    required,
    unique,
    unless_empty,
)
from simulator.api.validation.structs import as_struct
from simulator.api.validation.volumes import claims_of_ephemeral_volumes, pod_volumes


def _resource_claims(claims: Field) -> Errors:
    names: set[str] = set()
    for claim in claims:
        yield from unique(claim["name"], names, required(dns_label))
        sources = claim.present("resourceClaimName", "resourceClaimTemplateName")
        if len(sources) != 1:
            yield claim.invalid(
                "at most one of `resourceClaimName` or `resourceClaimTemplateName` may be specified"
                if sources
                else "must specify one of: `resourceClaimName`, `resourceClaimTemplateName`",
                as_struct("PodClaim", claim.value),
            )
        for source in sources:
            yield from dns_subdomain(source)


def _pod_resources(spec: Field) -> Errors:
    """Resources given for the Pod as a whole have to cover those of its containers."""
    resources = spec["resources"]
    for amount in (*resources["limits"].entries(), *resources["requests"].entries()):
        if amount.name not in ("cpu", "memory") and not str(amount.name).startswith("hugepages-"):
            yield amount.key().unsupported(("cpu", "hugepages-", "memory"))
    if claims := resources["claims"]:
        yield claims.forbidden("claims may not be set for Resources at pod-level")
    yield from requirements(resources)
    yield from containers.known_claims(claims, spec)
    for name, total in containers_requests(spec.value).items():
        if (request := resources["requests"].entry(name)).is_set and milli(request.value) < milli(total):
            yield request.invalid(f"must be greater than or equal to aggregate container requests of {total}")
    for container in spec["containers"]:
        for limit in container["resources"]["limits"].entries():
            ceiling = resources["limits"].get(str(limit.name))
            if ceiling is not None and milli(limit.value) > milli(ceiling):
                place = Field(None, resources["containers"], container.name).entry(str(limit.name))["limits"]
                yield place.invalid(f"must be less than or equal to pod limits of {ceiling}", limit.value)


def _host_network_ports(spec: Field, *, is_pod: bool) -> Errors:
    for container in spec["containers"]:
        for port in container["ports"]:
            host_port = port["hostPort"]
            if (is_pod or host_port) and host_port.number != port["containerPort"].number:
                yield host_port.invalid(
                    "must match `containerPort` when `hostNetwork` is true", host_port.number
                )


def _dns_config(spec: Field) -> Errors:
    config = spec["dnsConfig"]
    servers, searches = config["nameservers"], config["searches"]
    if spec.get("dnsPolicy") == "None" and not servers:
        if config.is_set:
            yield servers.required("must provide at least one DNS nameserver when `dnsPolicy` is None")
        else:
            yield config.required("must provide `dnsConfig` when `dnsPolicy` is None")
        return
    if len(servers) > 3:
        yield servers.invalid("must not have more than 3 nameservers")
    yield from each(ip)(servers)
    if len(searches) > 32:
        yield searches.invalid("must not have more than 32 search paths")
    if len(" ".join(searches.value or ())) > 2048:
        yield searches.invalid(
            "must not have more than 2048 characters (including spaces) in the search list"
        )
    for search in searches:
        if search.value != ".":
            yield from search_domain(search.holding(search.text.removesuffix(".")))
    for option in config["options"]:
        if not option["name"]:
            yield option.required("must not be empty")


def _scheduling_gates(gates: Field) -> Errors:
    names: set[str] = set()
    for gate in gates:
        name = gate.holding(gate.get("name"))
        yield from qualified_name(name)
        yield from unique(name, names)


_policies = present_members(
    restartPolicy=one_of("Always", "OnFailure", "Never"),
    dnsPolicy=one_of("ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"),
    nodeSelector=labels,
)
_gates_and_spread = present_members(
    readinessGates=each(members(conditionType=qualified_name)),
    schedulingGates=_scheduling_gates,
    topologySpreadConstraints=placement.topology_spread,
)
_remaining_fields = present_members(
    serviceAccountName=dns_subdomain,
    nodeName=dns_subdomain,
    activeDeadlineSeconds=between(1, MAX_INT32),
    hostname=dns_label,
    subdomain=dns_label,
    tolerations=placement.tolerations,
    hostAliases=each(members(ip=ip, hostnames=each(dns_subdomain))),
    priorityClassName=unless_empty(dns_subdomain),
    runtimeClassName=dns_subdomain,
    preemptionPolicy=required(one_of("PreemptLowerPriority", "Never")),
    overhead=overhead,
)


def _pod_spec(spec: Field, *, is_pod: bool) -> Errors:
    fields = spec.value
    volumes: dict[str, Fields] = {}
    if "volumes" in fields:
        yield from pod_volumes(spec["volumes"], volumes)
    if "resourceClaims" in fields:
        yield from _resource_claims(spec["resourceClaims"])
    yield from containers.regular_containers(spec, volumes)
    if "initContainers" in fields:
        yield from containers.init_containers(spec, volumes)
    if "ephemeralContainers" in fields:
        yield from containers.ephemeral_containers(spec, volumes)
    if "resources" in fields:
        yield from _pod_resources(spec)
    if fields.get("hostNetwork"):
        yield from _host_network_ports(spec, is_pod=is_pod)
    yield from _policies(spec)
    if fields.get("securityContext") or fields.get("hostPID"):
        yield from security.pod_security(spec)
    if "affinity" in fields:
        yield from placement.affinity(spec["affinity"])
    if "dnsConfig" in fields or fields.get("dnsPolicy") == "None":
        yield from _dns_config(spec)
    yield from _gates_and_spread(spec)
    if "hostUsers" in fields:
        yield from security.user_namespace(spec)
    yield from _remaining_fields(spec)
    if "os" in fields:
        yield from security.operating_system(spec)


def _pod_annotations(field: Field, spec: Field) -> Errors:
    if MIRROR_ANNOTATION in field and not spec["nodeName"]:
        yield field.entry(MIRROR_ANNOTATION).invalid("must set spec.nodeName if mirror pod annotation is set")
    cost = field.entry(DELETION_COST)
    if cost.is_set and not (
        re.fullmatch("0|-?[1-9][0-9]{0,9}", cost.text) and -MAX_INT32 - 1 <= int(cost.text) <= MAX_INT32
    ):
        yield cost.invalid("must be a 32bit integer")
    yield from security.security_annotations(field, spec)


def validate_pod(body: Field) -> Errors:
    spec = body["spec"]
    if "annotations" in body.value["metadata"]:
        yield from _pod_annotations(body["metadata"]["annotations"], spec)
    yield from _pod_spec(spec, is_pod=True)
    for name in ("containers", "initContainers"):
        for index, container in enumerate(spec.get(name, ())):
            if (image := container.get("image", "")) != image.strip():
                place = Field(container, spec[name], index)["image"]
                yield place.invalid("must not have leading or trailing whitespace")


def validate_new_pod(body: Field) -> Errors:
    spec = body["spec"]
    if "volumes" in spec:
        yield from claims_of_ephemeral_volumes(spec["volumes"], body["metadata"]["name"].text)
    if "ephemeralContainers" in spec:
        yield spec["ephemeralContainers"].forbidden("cannot be set on create")
    if "nodeName" in spec and "schedulingGates" in spec:
        yield spec["nodeName"].forbidden("cannot be set until all schedulingGates have been cleared")


def pod_template(template: Field) -> Errors:
    # Kubernetes leaves `metadata` out of these paths.
    metadata, spec = template.holding(template.get("metadata")), template["spec"]
    yield from labels(metadata["labels"])
    if metadata["annotations"]:
        yield from annotations(metadata["annotations"])
        yield from _pod_annotations(metadata["annotations"], spec)
    yield from _pod_spec(spec, is_pod=False)
    if "ephemeralContainers" in spec:
        yield spec["ephemeralContainers"].forbidden("ephemeral containers not allowed in pod template")


validate_pod_template = members(template=pod_template)


RULES = [
    Rules(["Pod"], validate_pod, pod_updates.validate_pod_update, validate_new_pod),
    Rules(["PodTemplate"], validate_pod_template),
]
