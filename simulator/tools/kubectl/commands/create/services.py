"""kubectl create service."""

from simulator.api.go import quote
from simulator.api.resource import Fields
from simulator.api.validation.formats import dns_subdomain, port_name
from simulator.tools.kubectl.arguments import number_or_name
from simulator.tools.kubectl.command import group
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.generating import generator
from simulator.tools.kubectl.invocation import Invocation

HIGHEST_PORT = 65535
TCP = Flag("tcp", "A port as PORT:TARGET_PORT. May be repeated.", "list")

group("create service", "Create a Service that selects the Pods labelled app=NAME.", aliases=["svc"])


@generator(
    "service clusterip",
    "Create a ClusterIP Service.",
    kind="Service",
    failure="failed to create ClusterIP service: ",
    usage="--tcp=PORT:TARGET_PORT",
    flags=[TCP, Flag("clusterip", "An address of your own choice, or None for a headless Service.")],
    examples=["kubectl create service clusterip web --tcp=80:8080"],
)
def cluster_ip(invocation: Invocation, name: str) -> Fields:
    address = invocation.flags["clusterip"]
    ports = _ports(invocation, required=address != "None")
    return _service(name, type="ClusterIP", clusterIP=address, ports=ports)


@generator(
    "service nodeport",
    "Create a NodePort Service.",
    kind="Service",
    failure="failed to create NodePort service: ",
    usage="--tcp=PORT:TARGET_PORT",
    flags=[TCP, Flag("node-port", "The port to open on every node, in place of a random one.", "int")],
    examples=["kubectl create service nodeport web --tcp=80:8080 --node-port=30080"],
)
def node_port(invocation: Invocation, name: str) -> Fields:
    ports = [{**port, "nodePort": invocation.flags["node-port"]} for port in _ports(invocation)]
    return _service(name, type="NodePort", ports=ports)


@generator(
    "service loadbalancer",
    "Create a LoadBalancer Service.",
    kind="Service",
    failure="failed to create LoadBalancer service: ",
    usage="--tcp=PORT:TARGET_PORT",
    flags=[TCP],
    examples=["kubectl create service loadbalancer web --tcp=80:8080"],
)
def load_balancer(invocation: Invocation, name: str) -> Fields:
    return _service(name, type="LoadBalancer", ports=_ports(invocation))


@generator(
    "service externalname",
    "Create an ExternalName Service.",
    kind="Service",
    failure="failed to create ExternalName service: ",
    usage="--external-name=HOST",
    flags=[TCP, Flag("external-name", "The DNS name that the Service is an alias of.", required=True)],
    examples=["kubectl create service externalname db --external-name=db.example.com"],
)
def external_name(invocation: Invocation, name: str) -> Fields:
    host = invocation.flags["external-name"]
    if dns_subdomain.problems(host):
        raise KubectlError(f"invalid service external name {host}")
    return _service(name, type="ExternalName", externalName=host, ports=_ports(invocation, required=False))


def _service(name: str, **spec: object) -> Fields:
    labels = {"app": name}
    return {"metadata": {"labels": labels}, "spec": {"selector": labels, **spec}}


def _ports(invocation: Invocation, *, required: bool = True) -> list[Fields]:
    if required and not invocation.flags["tcp"]:
        raise KubectlError("at least one tcp port specifier must be provided")
    return [_port(text) for text in invocation.flags["tcp"]]


def _port(text: str) -> Fields:
    own, *others = text.split(":")
    port = number_or_name(own)
    if isinstance(port, str) or not own.isdecimal():
        raise KubectlError(f"strconv.ParseUint: parsing {quote(own)}: invalid syntax")
    if port > HIGHEST_PORT:
        raise KubectlError(f"strconv.ParseUint: parsing {quote(own)}: value out of range")
    target = number_or_name(others[0]) if others else port
    for value in (port, target):
        if isinstance(value, int) and not 1 <= value <= HIGHEST_PORT:
            raise KubectlError(f"must be between 1 and {HIGHEST_PORT}, inclusive")
        if isinstance(value, str) and (problems := port_name.problems(value)):
            raise KubectlError(",".join(problems))
    return {"name": text.replace(":", "-"), "port": port, "targetPort": target, "protocol": "TCP"}
