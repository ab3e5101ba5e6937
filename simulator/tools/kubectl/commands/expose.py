"""kubectl expose, which makes a Service for the Pods that another object selects."""

from collections.abc import Sequence

from simulator.api.formatting import qualified
from simulator.api.resource import Fields, Resource, dig
from simulator.tools.kubectl.arguments import number_or_name, parse_labels, parse_number
from simulator.tools.kubectl.changing import source_objects
from simulator.tools.kubectl.command import command
from simulator.tools.kubectl.common_flags import FILES
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.generating import GENERATING, OVERRIDES, new_object, overridden, submit
from simulator.tools.kubectl.invocation import Invocation
from simulator.tools.kubectl.printing import Printer

EXPOSABLE = ("Deployment", "Pod", "ReplicaSet", "ReplicationController", "Service")
LONGEST_NAME = 63


@command(
    "expose",
    "Create a Service for a Deployment, ReplicaSet, ReplicationController, Pod or Service.",
    usage="(TYPE NAME | -f FILENAME) [--port=PORT] [--target-port=PORT] [--type=TYPE]",
    flags=[
        Flag("port", "The port that the Service serves, if not those that the containers declare."),
        Flag("target-port", "The number or name of the Pods' port, if not the same."),
        Flag("protocol", "TCP, UDP or SCTP."),
        Flag("type", "ClusterIP, NodePort, LoadBalancer or ExternalName."),
        Flag("name", "The name of the Service, if not that of the object."),
        Flag("selector", "The labels of the Pods to send traffic to, if not the object's selector."),
        Flag("labels", "The labels of the Service, if not those of the object.", short="l"),
        Flag("cluster-ip", "An address of your own choice, or None for a headless Service."),
        Flag("external-ip", "A further address, routed to a node by other means, to accept traffic on."),
        Flag("load-balancer-ip", "The address to ask a load balancer for."),
        Flag("session-affinity", "ClientIP keeps each client on one Pod."),
        *FILES,
        *OVERRIDES,
        *GENERATING,
    ],
    unsimulated="--record",
    examples=["kubectl expose deployment web --port=80 --target-port=8080"],
    completes=EXPOSABLE,
)
def expose(invocation: Invocation) -> None:
    printer = Printer(invocation)
    # Here it is the Service's own selector, which must not choose what to expose.
    selector = invocation.flags.pop("selector")
    for resource in source_objects(invocation):
        with invocation.continuing():
            body = overridden(invocation, _service_for(invocation, resource, selector))
            printer.print_typed(submit(invocation, body), "exposed")


def _service_for(invocation: Invocation, resource: Resource, selector: str) -> Fields:
    flags = invocation.flags
    if resource.kind not in EXPOSABLE:
        group = resource.body["apiVersion"].rpartition("/")[0]
        raise KubectlError(f"cannot expose a {qualified(resource.body['kind'], group)}")
    if flags["session-affinity"] not in ("", "None", "ClientIP"):
        raise KubectlError(f"unknown session affinity: {flags['session-affinity']}")
    spec = {
        "selector": parse_labels(selector) if selector else _selector_of(resource),
        "ports": _service_ports(invocation, _declared_ports(resource)),
        "type": flags["type"],
        "clusterIP": flags["cluster-ip"],
        "externalIPs": list(filter(None, [flags["external-ip"]])),
        "loadBalancerIP": flags["load-balancer-ip"] if flags["type"] == "LoadBalancer" else "",
        "sessionAffinity": flags["session-affinity"],
    }
    labels = parse_labels(flags["labels"]) if flags["labels"] else resource.labels
    name = flags["name"] or resource.name[:LONGEST_NAME]
    return new_object(invocation, "Service", name, {"metadata": {"labels": labels}, "spec": spec})


def _selector_of(resource: Resource) -> Fields:
    selector: Fields = resource.labels if resource.kind == "Pod" else resource.spec.get("selector") or {}
    problem = ""
    if resource.kind in ("Deployment", "ReplicaSet"):
        expressions, selector = selector.get("matchExpressions"), selector.get("matchLabels", {})
        if expressions and selector:
            problem = (
                f'couldn\'t convert expressions - "[{" ".join(map(_as_go_struct, expressions))}]" '
                "to map-based selector format"
            )
    if not selector and not problem:
        problem = {
            "Pod": "the pod has no labels and cannot be exposed",
            "Service": "the service has no pod selector set",
        }.get(resource.kind, f"invalid {resource.kind.lower()}: no selectors, therefore cannot be exposed")
    if problem:
        raise KubectlError(f"couldn't retrieve selectors via --selector flag or introspection: {problem}")
    return selector


def _as_go_struct(expression: Fields) -> str:
    values = " ".join(expression.get("values", ()))
    return f"{{Key:{expression['key']} Operator:{expression['operator']} Values:[{values}]}}"


def _declared_ports(resource: Resource) -> list[tuple[int, str]]:
    if resource.kind == "Service":
        return [(port["port"], port.get("protocol", "TCP")) for port in resource.spec.get("ports", ())]
    spec = resource.spec if resource.kind == "Pod" else dig(resource.spec, "template", "spec")
    return [
        (port["containerPort"], port.get("protocol", "TCP"))
        for container in dig(spec, "containers", default=())
        for port in container.get("ports", ())
    ]


def _service_ports(invocation: Invocation, declared: Sequence[tuple[int, str]]) -> list[Fields]:
    """Ports need names only if there are several. A number gets one for each protocol declared for it."""
    flags = invocation.flags
    protocols: dict[int, list[str]] = {}
    for number, protocol in dict.fromkeys(declared):
        protocols.setdefault(number, []).append(protocol)
    numbers = [parse_number(text) for text in flags["port"].split(",")] if flags["port"] else list(protocols)
    if not numbers and flags["cluster-ip"] != "None":
        raise KubectlError("couldn't find port via --port flag or introspection")
    ports = []
    for position, number in enumerate(numbers, 1):
        its_protocols = [flags["protocol"]] if flags["protocol"] else protocols.get(number, ["TCP"])
        target = number_or_name(flags["target-port"]) if flags["target-port"] else number
        for protocol in its_protocols:
            suffix = f"-{protocol.lower()}" if len(its_protocols) > 1 else ""
            name = f"port-{position}{suffix}" if suffix or len(numbers) > 1 else ""
            ports.append({"name": name, "port": number, "protocol": protocol, "targetPort": target})
    return ports
