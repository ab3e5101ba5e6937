"""Why a Pod is not running and ready."""

from collections.abc import Iterator

from simulator.api.resource import Resource
from simulator.diagnosis.containers import examine_containers
from simulator.diagnosis.finding import Finding, last_event, template_finding
from simulator.diagnosis.scheduling import examine_unscheduled
from simulator.engine import reason
from simulator.world import World


def examine_pod(world: World, pod: Resource) -> Iterator[Finding]:
    store = world.server.store
    if pod.is_terminating or pod.status.get("phase") == "Succeeded":
        return
    node_name, message = pod.spec.get("nodeName"), pod.status.get("message", "")
    if node_name is None:
        yield from examine_unscheduled(world, pod)
    elif store.get("Node", "", node_name) is None:
        yield template_finding(store, pod, reason("why.no-such-node", node=node_name), "spec", "nodeName")
    elif (verdict := pod.status.get("reason")) == "Evicted":
        cause = reason("why.evicted", qos=pod.status.get("qosClass"), node=node_name)
        yield template_finding(store, pod, cause, "spec", "containers", 0, "resources", evidence=message)
    elif verdict == "DeadlineExceeded":
        cause = reason("why.pod-deadline", seconds=pod.spec.get("activeDeadlineSeconds"))
        yield template_finding(store, pod, cause, "spec", "activeDeadlineSeconds", evidence=message)
    elif verdict and pod.status.get("phase") == "Failed":
        cause = reason("why.kubelet-refused", node=node_name)
        yield template_finding(store, pod, cause, "spec", "nodeName", evidence=message)
    elif not pod.is_true("PodReadyToStartContainers") and (failure := last_event(store, pod, "FailedMount")):
        index, name = _volume_named_in(failure, pod)
        cause = reason("why.mount-failed", volume=name)
        yield template_finding(store, pod, cause, "spec", "volumes", index, evidence=failure)
    else:
        yield from examine_containers(world, pod)


def _volume_named_in(message: str, pod: Resource) -> tuple[int, str]:
    """The message may also name a ConfigMap or a Secret, which another volume may be named after."""
    for index, volume in enumerate(pod.spec.get("volumes", ())):
        if f'for volume "{volume["name"]}"' in message:
            return index, volume["name"]
    return 0, ""
