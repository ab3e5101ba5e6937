"""Rules for Services."""

from simulator.api.defaults.network import is_externally_accessible, needs_health_check
from simulator.api.resource import Resource
from simulator.api.validation.addresses import cidr, endpoint_ip, ip
from simulator.api.validation.field import Errors, Field, near_miss
from simulator.api.validation.formats import (
    dns_label,
    dns_subdomain,
    port,
    qualified_name,
    service_name,
)
from simulator.api.validation.kind_rules import Rules
from simulator.api.validation.metadata import labels
from simulator.api.validation.rules import (
    between,
    each,
    members,
    one_of,
    optional,
    port_number,
    present_members,
    protocol,
    repeats,
    required,
    unique,
)
from simulator.api.validation.structs import as_struct
from simulator.engine import reason

TOPOLOGY_HINTS = "service.kubernetes.io/topology-aware-hints"
_TYPES = ("ClusterIP", "ExternalName", "LoadBalancer", "NodePort")
_traffic_policy = one_of("Cluster", "Local")
_affinity_timeout = between(1, 86400, "must be greater than 0 and less than 86400")
_service_port = members(
    port=port_number, protocol=protocol, targetPort=port, appProtocol=optional(qualified_name)
)


def validate_service(body: Field) -> Errors:
    spec, annotations = body["spec"], body["metadata"]["annotations"]
    mode = annotations.entry("service.kubernetes.io/topology-mode")
    if mode.is_set and annotations.get(TOPOLOGY_HINTS, mode.value) != mode.value:
        yield mode.invalid(f"must match annotations[{TOPOLOGY_HINTS}] when both are specified")
    is_headless = spec.get("clusterIP") == "None"
    if not spec["ports"] and not is_headless and spec.get("type") != "ExternalName":
        yield spec["ports"].required(hint=reason("hint.service-ports-missing"))
    if spec.get("type") == "ExternalName":
        yield from _external_name(spec)
    elif is_headless and spec.get("type") in ("LoadBalancer", "NodePort"):
        detail = f"may not be set to 'None' for {spec.get('type')} services"
        yield next(iter(spec["clusterIPs"])).invalid(detail, hint=reason("hint.headless-type"))
    yield from _ports(spec["ports"])
    yield from labels(spec["selector"])
    yield from one_of("ClientIP", "None")(spec["sessionAffinity"])
    if spec.get("sessionAffinity") == "ClientIP":
        yield from _affinity_timeout(spec["sessionAffinityConfig"]["clientIP"]["timeoutSeconds"])
    yield from each(endpoint_ip)(spec["externalIPs"])
    if (service_type := spec["type"]).value not in _TYPES:
        yield service_type.unsupported(
            _TYPES, hint=near_miss(service_type.value, _TYPES) or reason("hint.service-type")
        )
    yield from _port_conflicts(spec)
    yield from _load_balancer(spec, annotations)
    yield from _traffic(spec)


def cluster_addresses(body: Field) -> Errors:
    """The server checks these first and alone, since it allocates an address before it validates the rest."""
    spec = body["spec"]
    addresses, families, policy = spec["clusterIPs"], spec["ipFamilies"], spec["ipFamilyPolicy"]
    errors = []
    if addresses and not spec["clusterIP"]:
        errors.append(addresses.invalid("must be empty when `clusterIP` is not specified"))
    elif addresses and addresses.value[0] != spec.get("clusterIP"):
        errors.append(addresses.invalid("first value must match `clusterIP`"))
    seen: set[str] = set()
    for family in families:
        errors += unique(family, seen, one_of("IPv4", "IPv6"))
    errors += one_of("PreferDualStack", "RequireDualStack", "SingleStack")(policy)
    for address in addresses:
        if address.name != 0 or address.value != "None":
            errors += _cluster_ip(address)
        elif len(addresses) > 1:
            errors.append(addresses.invalid("'None' must be the first and only value"))
    yield from errors or list(_single_stack(spec)) or _only_ipv4(spec)


def _cluster_ip(address: Field) -> Errors:
    for error in ip(address):
        yield address.invalid(error.detail, hint=near_miss(address.value, ["None"]))


def _single_stack(spec: Field) -> Errors:
    families, policy = spec["ipFamilies"], spec["ipFamilyPolicy"]
    if policy.value == "SingleStack":
        for name, field in (("cluster IPs", spec["clusterIPs"]), ("IP families", families)):
            if len(field) == 2:
                yield policy.invalid(
                    f"must be 'RequireDualStack' or 'PreferDualStack' when multiple {name} are specified"
                )


def _only_ipv4(spec: Field) -> Errors:
    families, policy = spec["ipFamilies"], spec["ipFamilyPolicy"]
    if spec.get("clusterIP") == "None" and not spec["selector"]:
        return
    for address in spec["clusterIPs"]:
        if ":" in address.text:
            yield address.invalid("IPv6 is not configured on this cluster", spec.get("clusterIPs"))
    if policy.value == "RequireDualStack":
        yield policy.invalid("this cluster is not configured for dual-stack services")
    for family in families:
        if family.value != "IPv4":
            yield family.invalid("not configured on this cluster")


def _external_name(spec: Field) -> Errors:
    for field in spec.present("clusterIPs", "ipFamilies", "ipFamilyPolicy"):
        yield field.forbidden("may not be set for ExternalName services")
    name = spec["externalName"]
    yield from required(dns_subdomain)(name.holding(name.text.removesuffix(".")))


def _ports(ports: Field) -> Errors:
    names: set[str] = set()
    for item in ports:
        if name := item["name"]:
            yield from dns_label(name)
            yield from unique(name, names)
        elif len(ports) > 1:
            yield name.required(hint=reason("hint.name-every-port"))
        yield from _service_port(item)


def _port_conflicts(spec: Field) -> Errors:
    with_node_port = [item for item in spec["ports"] if item["nodePort"]]
    if spec.get("type") == "ClusterIP":
        for item in with_node_port:
            yield item["nodePort"].forbidden(
                "may not be used when `type` is 'ClusterIP'", hint=reason("hint.node-port-type")
            )
    for item in repeats(with_node_port, lambda item: (item.get("protocol"), item.get("nodePort"))):
        yield item["nodePort"].duplicate()
    for item in repeats(spec["ports"], lambda item: (item.get("protocol"), item.get("port"))):
        yield item.duplicate(
            as_struct("ServicePort", {name: item.get(name) for name in ("protocol", "port")})
        )


def _load_balancer(spec: Field, annotations: Field) -> Errors:
    is_load_balancer = spec.get("type") == "LoadBalancer"
    only = "may only be used when `type` is 'LoadBalancer'"
    if ranges := spec["loadBalancerSourceRanges"]:
        ranges = spec["LoadBalancerSourceRanges"].holding(ranges.value)
        if not is_load_balancer:
            yield ranges.forbidden(only)
        for item in ranges:
            yield from cidr(item.holding(item.text.strip()))
    elif ranges := annotations.entry("service.beta.kubernetes.io/load-balancer-source-ranges"):
        if not is_load_balancer:
            yield ranges.forbidden(only)
        for text in ranges.text.split(","):
            yield from cidr(ranges.holding(text.strip()))
    if "allocateLoadBalancerNodePorts" in spec and not is_load_balancer:
        yield spec["allocateLoadBalancerNodePorts"].forbidden(only)
    for name in spec.present("loadBalancerClass"):
        yield from qualified_name(name) if is_load_balancer else [name.forbidden(only)]


def _traffic(spec: Field) -> Errors:
    policy, health_port = spec["externalTrafficPolicy"], spec["healthCheckNodePort"]
    if is_externally_accessible(spec.value):
        yield from _traffic_policy(policy)
    elif policy:
        yield policy.invalid("may only be set for externally-accessible services")
    if health_port and not needs_health_check(spec.value):
        yield health_port.invalid(
            "may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'"
        )
    elif health_port:
        yield from port_number(health_port)
    yield from present_members(
        internalTrafficPolicy=_traffic_policy,
        trafficDistribution=one_of("PreferClose", "PreferSameZone", "PreferSameNode"),
    )(spec)


def validate_service_update(body: Field, old: Resource) -> Errors:
    spec = body["spec"]
    addresses = spec["clusterIPs"]
    if addresses and old.spec.get("clusterIPs") and addresses.value[0] != old.spec["clusterIPs"][0]:
        first = next(iter(addresses))
        yield first.invalid(
            "may not change once set", addresses.value, hint=reason("hint.immutable", field="spec.clusterIP")
        )
    class_name, health_port = spec["loadBalancerClass"], spec["healthCheckNodePort"]
    stays_load_balancer = spec.get("type") == old.spec["type"] == "LoadBalancer"
    if stays_load_balancer and class_name.value != old.spec.get("loadBalancerClass"):
        yield class_name.invalid("may not change once set")
    stays_checked = needs_health_check(spec.value) and needs_health_check(old.spec)
    if stays_checked and health_port.value != old.spec.get("healthCheckNodePort"):
        yield health_port.forbidden("field is immutable")


RULES = [Rules(["Service"], validate_service, validate_service_update, name=service_name)]
