"""The rows of Services, their endpoints, Ingresses and network policies."""

from simulator.api.formatting import (
    NONE,
    UNSET,
    first_few,
    format_labels,
    format_selector,
    host_and_port,
    load_balancer_addresses,
    qualified,
)
from simulator.api.resource import Fields, Resource
from simulator.api.tables.table import Cells, TableFormat


def service_row(service: Resource, _now: float) -> Cells:
    spec = service.spec
    ports = ",".join(map(_service_port, spec.get("ports", ()))) or NONE
    return [
        spec["type"],
        spec.get("clusterIP") or NONE,
        _external(service),
        ports,
        format_labels(spec.get("selector")),
    ]


def _service_port(port: Fields) -> str:
    node_port = f":{port['nodePort']}" if port.get("nodePort") else ""
    return f"{port['port']}{node_port}/{port['protocol']}"


def _external(service: Resource) -> str:
    addresses = service.spec.get("externalIPs", [])
    match service.spec["type"]:
        case "ExternalName":
            return str(service.spec["externalName"])
        case "LoadBalancer":
            return ",".join(load_balancer_addresses(service) + addresses) or "<pending>"
    return ",".join(addresses) or NONE


def endpoints_row(endpoints: Resource, _now: float) -> Cells:
    subsets = endpoints.body.get("subsets") or ()
    addresses = [
        host_and_port(address["ip"], port["port"]) if port else address["ip"]
        for subset in subsets
        for port in subset.get("ports") or [None]
        for address in subset.get("addresses", ())
    ]
    return [first_few(addresses) if subsets else NONE]


def slice_row(endpoint_slice: Resource, _now: float) -> Cells:
    body = endpoint_slice.body
    ports = [str(port.get("port", port.get("name", "*"))) for port in body.get("ports") or ()]
    addresses = [
        address for endpoint in body.get("endpoints") or () for address in endpoint["addresses"] or ()
    ]
    return [body["addressType"], first_few(ports) or UNSET, first_few(addresses) or UNSET]


def ingress_row(ingress: Resource, _now: float) -> Cells:
    spec = ingress.spec
    hosts = first_few([rule["host"] for rule in spec.get("rules", ()) if rule.get("host")]) or "*"
    ports = "80, 443" if spec.get("tls") else "80"
    return [spec.get("ingressClassName", NONE), hosts, ",".join(load_balancer_addresses(ingress)), ports]


def ingress_class_row(ingress_class: Resource, _now: float) -> Cells:
    controller = ingress_class.spec.get("controller", "")
    if not (parameters := ingress_class.spec.get("parameters")):
        return [controller, NONE]
    kind = qualified(parameters["kind"], parameters.get("apiGroup", ""))
    return [controller, f"{kind}/{parameters['name']}"]


def policy_row(policy: Resource, _now: float) -> Cells:
    return [format_selector(policy.spec.get("podSelector"))]


def service_range_row(service_range: Resource, _now: float) -> Cells:
    return [",".join(service_range.spec.get("cidrs", ()))]


TABLES = [
    TableFormat(["Service"], "NAME,TYPE,CLUSTER-IP,EXTERNAL-IP,PORT(S),AGE,+SELECTOR", service_row),
    TableFormat(["Endpoints"], "NAME,ENDPOINTS,AGE", endpoints_row),
    TableFormat(["EndpointSlice"], "NAME,ADDRESSTYPE,PORTS,ENDPOINTS,AGE", slice_row),
    TableFormat(["Ingress"], "NAME,CLASS,HOSTS,ADDRESS,PORTS,AGE", ingress_row),
    TableFormat(["IngressClass"], "NAME,CONTROLLER,PARAMETERS,AGE", ingress_class_row),
    TableFormat(["NetworkPolicy"], "NAME,POD-SELECTOR,AGE", policy_row),
    TableFormat(["ServiceCIDR"], "NAME,CIDRS,AGE", service_range_row),
]
