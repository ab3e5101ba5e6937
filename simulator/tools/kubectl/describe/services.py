"""Services and their endpoints."""

from simulator.api.formatting import NONE, UNSET, first_few, format_labels, host_and_port
from simulator.api.resource import Fields, Resource, dig
from simulator.api.services import SERVICE_NAME_LABEL
from simulator.tools.kubectl.describe.describer import Describer
from simulator.tools.kubectl.describe.layout import Lines, field, grid, heading, indented, optional, section
from simulator.tools.kubectl.describe.lookup import Lookup


def describe_service(service: Resource, lookup: Lookup) -> Lines:
    spec = service.spec
    yield from heading(service)
    yield field("Selector", format_labels(spec.get("selector")))
    yield field("Type", spec["type"])
    yield from optional("IP Family Policy", spec.get("ipFamilyPolicy"))
    yield field("IP Families", ",".join(spec.get("ipFamilies", ())) or NONE)
    yield field("IP", spec.get("clusterIP", ""))
    yield field("IPs", ",".join(spec.get("clusterIPs", ())) or NONE)
    yield from optional("External IPs", ",".join(spec.get("externalIPs", ())))
    yield from optional("Desired LoadBalancer IP", spec.get("loadBalancerIP"))
    yield from optional("External Name", spec.get("externalName"))
    balancers = dig(service.status, "loadBalancer", "ingress", default=())
    yield from optional("LoadBalancer Ingress", ", ".join(map(_balancer, balancers)))
    for port in spec.get("ports", ()):
        name, protocol = port.get("name") or UNSET, port["protocol"]
        yield field("Port", f"{name}\t{port['port']}/{protocol}")
        yield field("TargetPort", f"{port['targetPort']}/{protocol}")
        if port.get("nodePort"):
            yield field("NodePort", f"{name}\t{port['nodePort']}/{protocol}")
        yield field("Endpoints", ready_endpoints(lookup, service, port.get("name", "")))
    yield field("Session Affinity", spec.get("sessionAffinity", ""))
    yield from optional("External Traffic Policy", spec.get("externalTrafficPolicy"))
    yield from optional("Internal Traffic Policy", spec.get("internalTrafficPolicy"))
    yield from optional("HealthCheck NodePort", spec.get("healthCheckNodePort"))
    yield from optional("LoadBalancer Source Ranges", ",".join(spec.get("loadBalancerSourceRanges", ())))
    yield from optional("Traffic Distribution", spec.get("trafficDistribution"))


def _balancer(entry: Fields) -> str:
    mode = f" ({entry['ipMode']})" if "ipMode" in entry else ""
    return f"{entry.get('ip') or entry.get('hostname', '')}{mode}"


def ready_endpoints(lookup: Lookup, service: Resource, port_name: str) -> str:
    """`<none>` if the Service has no EndpointSlice, and empty if none of its endpoints is ready."""
    slices = lookup.related("EndpointSlice", service.namespace, labels=f"{SERVICE_NAME_LABEL}={service.name}")
    addresses = [
        host_and_port(endpoint["addresses"][0], port.get("port")) if port else endpoint["addresses"][0]
        for endpoint_slice in slices or ()
        for port in endpoint_slice.body.get("ports") or [None]
        if port is None or port.get("name", "") == port_name
        for endpoint in endpoint_slice.body.get("endpoints") or ()
        if endpoint["addresses"] and dig(endpoint, "conditions", "ready", default=True)
    ]
    return first_few(addresses) if slices else NONE


def _ports(ports: list[Fields]) -> Lines:
    rows = ([port.get("name") or UNSET, port.get("port", UNSET), port.get("protocol", "")] for port in ports)
    return section("Ports", grid("Name,Port,Protocol", rows))


def describe_endpoints(endpoints: Resource, _lookup: Lookup) -> Lines:
    yield from heading(endpoints)
    yield "Subsets:"
    for subset in endpoints.body.get("subsets") or ():
        for title, group in (("Addresses", "addresses"), ("NotReadyAddresses", "notReadyAddresses")):
            yield field(f"  {title}", ",".join(address["ip"] for address in subset.get(group, ())) or NONE)
        if subset.get("ports"):
            yield from indented(_ports(subset["ports"]))
        yield ""


def describe_endpoint_slice(endpoint_slice: Resource, _lookup: Lookup) -> Lines:
    body = endpoint_slice.body
    yield from heading(endpoint_slice)
    yield field("AddressType", body["addressType"])
    yield from _ports(body["ports"]) if body.get("ports") else [f"Ports: {UNSET}"]
    endpoints = [line for endpoint in body.get("endpoints") or () for line in _endpoint(endpoint)]
    yield from section("Endpoints", endpoints) if endpoints else [f"Endpoints: {NONE}"]


def _endpoint(endpoint: Fields) -> Lines:
    yield field("- Addresses", ", ".join(endpoint["addresses"] or ()) or NONE)
    yield from indented(
        section("Conditions", [field("Ready", dig(endpoint, "conditions", "ready", default=UNSET))])
    )
    yield field("  Hostname", endpoint.get("hostname", UNSET))
    if target := endpoint.get("targetRef"):
        yield field("  TargetRef", f"{target.get('kind', '')}/{target.get('name', '')}")
    yield field("  NodeName", endpoint.get("nodeName", UNSET))
    yield field("  Zone", endpoint.get("zone", UNSET))


DESCRIBERS = [
    Describer(["Service"], describe_service),
    Describer(["Endpoints"], describe_endpoints),
    Describer(["EndpointSlice"], describe_endpoint_slice),
]
