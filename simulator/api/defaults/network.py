"""Defaults of Services, their endpoints, and network policies."""

from simulator.api.defaults.filling import fill, section
from simulator.api.defaults.kind_defaults import Defaults
from simulator.api.resource import Fields, Resource

_THREE_HOURS = 10800


def is_externally_accessible(spec: Fields) -> bool:
    return needs_node_ports(spec) or (spec["type"] == "ClusterIP" and bool(spec.get("externalIPs")))


def needs_node_ports(spec: Fields) -> bool:
    return spec["type"] in ("NodePort", "LoadBalancer")


def needs_health_check(spec: Fields) -> bool:
    return bool(spec["type"] == "LoadBalancer" and spec.get("externalTrafficPolicy") == "Local")


def default_service(body: Fields) -> None:
    spec = section(body, "spec")
    fill(spec, sessionAffinity="None", type="ClusterIP")
    if spec["sessionAffinity"] == "None":
        spec.pop("sessionAffinityConfig", None)
    elif spec["sessionAffinity"] == "ClientIP":
        section(section(spec, "sessionAffinityConfig"), "clientIP").setdefault("timeoutSeconds", _THREE_HOURS)
    for port in spec.get("ports", ()):
        fill(port, protocol="TCP")
        if not port.get("targetPort"):
            port["targetPort"] = port.get("port", 0)
    if is_externally_accessible(spec):
        fill(spec, externalTrafficPolicy="Cluster")
    if spec["type"] == "ClusterIP" or needs_node_ports(spec):
        spec.setdefault("internalTrafficPolicy", "Cluster")
    if spec["type"] == "LoadBalancer":
        spec.setdefault("allocateLoadBalancerNodePorts", True)


def prepare_service(body: Fields, old: Resource | None) -> None:
    spec = body["spec"]
    if old is not None:
        _keep_allocations(spec, old.spec)
        _drop_fields_of_old_type(spec, old.spec)
        if spec["type"] != "LoadBalancer" and old.status.get("loadBalancer"):
            body["status"] = old.status | {"loadBalancer": {}}
    elif spec.get("clusterIP"):
        spec.setdefault("clusterIPs", [spec["clusterIP"]])

    if spec["type"] != "ExternalName":
        if spec.get("clusterIP") == "None" and not spec.get("selector"):
            # Its endpoints are written by hand, and may be of either family.
            fill(spec, ipFamilyPolicy="RequireDualStack")
            single = spec["ipFamilyPolicy"] == "SingleStack"
            fill(spec, ipFamilies=["IPv4"] if single else ["IPv4", "IPv6"])
        fill(spec, ipFamilies=["IPv4"], ipFamilyPolicy="SingleStack")


def _keep_allocations(spec: Fields, old: Fields) -> None:
    """A manifest applied again need not repeat the address and ports that the server chose."""
    if "ExternalName" not in (spec["type"], old["type"]):
        fill(spec, **{name: old[name] for name in ("clusterIP", "clusterIPs") if name in old})
    is_list_untouched = spec.get("clusterIPs") in (None, old.get("clusterIPs"))
    if spec.get("clusterIP") != old.get("clusterIP") and is_list_untouched:
        spec.pop("clusterIPs", None)
        if spec.get("clusterIP"):
            spec["clusterIPs"] = [spec["clusterIP"]]
    if needs_node_ports(spec) and needs_node_ports(old) and spec.get("allocateLoadBalancerNodePorts", True):
        free = _node_ports(old) - _node_ports(spec)
        by_name = {port.get("name"): port.get("nodePort") for port in old.get("ports", ())}
        for port in spec.get("ports", ()):
            if by_name.get(port.get("name")) in free:
                port.setdefault("nodePort", by_name[port.get("name")])
    if needs_health_check(spec) and "healthCheckNodePort" in old:
        spec.setdefault("healthCheckNodePort", old["healthCheckNodePort"])


def _node_ports(spec: Fields) -> set[int]:
    return {port["nodePort"] for port in spec.get("ports", ()) if "nodePort" in port}


def _drop_fields_of_old_type(spec: Fields, old: Fields) -> None:
    """What only the old type needed goes, unless this very update changes it."""
    unneeded = []
    if spec["type"] == "ExternalName" and old["type"] != "ExternalName":
        unneeded += ["clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy", "internalTrafficPolicy"]
    if old["type"] == "LoadBalancer" and spec["type"] != "LoadBalancer":
        unneeded += ["allocateLoadBalancerNodePorts", "loadBalancerClass"]
    if needs_health_check(old) and not needs_health_check(spec):
        unneeded.append("healthCheckNodePort")
    if is_externally_accessible(old) and not is_externally_accessible(spec):
        unneeded.append("externalTrafficPolicy")
    for name in unneeded:
        if spec.get(name) == old.get(name):
            spec.pop(name, None)
    if needs_node_ports(old) and not needs_node_ports(spec) and _node_ports(spec) <= _node_ports(old):
        for port in spec.get("ports", ()):
            port.pop("nodePort", None)


def default_endpoints(body: Fields) -> None:
    for subset in body.get("subsets", ()):
        for port in subset.get("ports", ()):
            fill(port, protocol="TCP")


def default_endpoint_slice(body: Fields) -> None:
    for port in body.get("ports") or ():
        port.setdefault("name", "")
        port.setdefault("protocol", "TCP")


def default_ingress_class(body: Fields) -> None:
    if (parameters := section(body, "spec").get("parameters")) is not None:
        fill(parameters, scope="Cluster")


def default_network_policy(body: Fields) -> None:
    """A policy always restricts ingress unless it says otherwise, and egress only if it has such rules."""
    spec = section(body, "spec")
    section(spec, "podSelector")
    if not spec.get("policyTypes"):
        spec["policyTypes"] = ["Ingress", "Egress"] if spec.get("egress") else ["Ingress"]
    for rule in (*spec.get("ingress", ()), *spec.get("egress", ())):
        for port in rule.get("ports", ()):
            port.setdefault("protocol", "TCP")


DEFAULTS = [
    Defaults(["EndpointSlice"], default_endpoint_slice),
    Defaults(["Endpoints"], default_endpoints),
    Defaults(["Ingress"], initial_status={"loadBalancer": {}}),
    Defaults(["IngressClass"], default_ingress_class),
    Defaults(["NetworkPolicy"], default_network_policy),
    Defaults(["Service"], default_service, prepare=prepare_service, initial_status={"loadBalancer": {}}),
    Defaults(["ServiceCIDR"], initial_status={}),
]
