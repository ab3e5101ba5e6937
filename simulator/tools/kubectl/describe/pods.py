"""A Pod, and the template that a workload makes its Pods from."""

from simulator.api.formatting import NONE, format_selector
from simulator.api.pods import is_finished, qos_class
from simulator.api.resource import Fields, Resource, dig
from simulator.tools.kubectl.describe.containers import containers, resources
from simulator.tools.kubectl.describe.describer import Describer
from simulator.tools.kubectl.describe.layout import (
    Lines,
    annotations,
    controlled_by,
    field,
    identity,
    indented,
    labels_and_annotations,
    listed,
    moment,
    optional,
    pairs,
    phase,
    section,
)
from simulator.tools.kubectl.describe.lookup import Lookup
from simulator.tools.kubectl.describe.volumes import volumes


def describe_pod(pod: Resource, lookup: Lookup) -> Lines:
    spec, status = pod.spec, pod.status
    yield from identity(pod)
    yield from optional("Priority", spec.get("priority"))
    yield from optional("Priority Class Name", spec.get("priorityClassName"))
    yield from optional("Runtime Class Name", spec.get("runtimeClassName"))
    yield from optional("Service Account", spec.get("serviceAccountName"))
    yield field("Node", f"{spec['nodeName']}/{status.get('hostIP', '')}" if spec.get("nodeName") else NONE)
    if status.get("startTime"):
        yield field("Start Time", moment(status["startTime"]))
    yield from labels_and_annotations(pod.metadata)
    yield from _state(pod, lookup.now)
    yield from controlled_by(pod)
    yield from optional("NominatedNodeName", status.get("nominatedNodeName"))
    yield from section("Resources", resources(spec))
    yield from containers(spec, pod)
    gates = [gate["conditionType"] for gate in spec.get("readinessGates", ())]
    yield from _verdicts("Readiness Gates", pod, gates)
    yield from _verdicts("Conditions", pod, [condition["type"] for condition in status.get("conditions", ())])
    yield from volumes(spec)
    yield field("QoS Class", status.get("qosClass") or qos_class(spec))
    yield from _placement(spec)
    yield from _spread(spec)


def _state(pod: Resource, now: float) -> Lines:
    yield field("Status", pod.status.get("phase") if is_finished(pod) else phase(pod, now))
    if not is_finished(pod):
        yield from optional("Termination Grace Period", pod.metadata.get("deletionGracePeriodSeconds"), "s")
    yield from optional("Reason", pod.status.get("reason"))
    yield from optional("Message", pod.status.get("message"))
    yield from optional("SeccompProfile", dig(pod.spec, "securityContext", "seccompProfile", "type"))
    yield from optional(
        "LocalhostProfile", dig(pod.spec, "securityContext", "seccompProfile", "localhostProfile")
    )
    yield field("IP", pod.status.get("podIP", ""))
    addresses = [field("IP", address["ip"]) for address in pod.status.get("podIPs", ())]
    yield from section("IPs", addresses) if addresses else [field("IPs", NONE)]


def _verdicts(title: str, pod: Resource, types: list[str]) -> Lines:
    rows = [f"{name} \t{dig(pod.condition(name), 'status', default=NONE)} " for name in types]
    return section(title, ["Type\tStatus", *rows] if rows else [])


def _placement(spec: Fields) -> Lines:
    yield from pairs("Node-Selectors", spec.get("nodeSelector"))
    tolerations = sorted(spec.get("tolerations", ()), key=lambda toleration: toleration.get("key", ""))
    yield from listed("Tolerations", map(_toleration, tolerations))


def _toleration(toleration: Fields) -> str:
    text = toleration.get("key", "")
    for separator, name in (("=", "value"), (":", "effect")):
        text += f"{separator}{toleration[name]}" if toleration.get(name) else ""
    if toleration.get("operator") == "Exists":
        text += " op=Exists"
    if "tolerationSeconds" in toleration:
        text += f" for {toleration['tolerationSeconds']}s"
    return str(text.lstrip())


def _spread(spec: Fields) -> Lines:
    constraints = sorted(spec.get("topologySpreadConstraints", ()), key=lambda it: it["topologyKey"])
    return listed("Topology Spread Constraints", map(_constraint, constraints)) if constraints else iter(())


def _constraint(constraint: Fields) -> str:
    text = "{topologyKey}:{whenUnsatisfiable} when max skew {maxSkew} is exceeded".format_map(constraint)
    selector = constraint.get("labelSelector")
    return text if selector is None else f"{text} for selector {format_selector(selector)}"


def pod_template(template: Fields) -> Lines:
    metadata, spec = template.get("metadata", {}), template.get("spec", {})
    yield "Pod Template:"
    yield from indented(pairs("Labels", metadata.get("labels")))
    if metadata.get("annotations"):
        yield from indented(annotations(metadata["annotations"]))
    yield from indented(optional("Service Account", spec.get("serviceAccountName")))
    yield from containers(spec, None)
    yield from volumes(spec, "  ")
    yield from indented(_spread(spec))
    yield from indented(optional("Priority Class Name", spec.get("priorityClassName")))
    yield from indented(_placement(spec))


def describe_pod_template(template: Fields) -> str:
    """With its tabs unaligned, as `kubectl rollout` prints it."""
    return "".join(f"{line}\n" for line in pod_template(template))


DESCRIBERS = [Describer(["Pod"], describe_pod)]
