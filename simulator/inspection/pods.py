"""`pods-of` and `inside` reach a workload's Pods and containers, whatever their names, labels and order."""

import re
from pathlib import PurePosixPath

from simulator.api.pods import (
    all_containers,
    claim_name,
    container_status,
    is_ready,
    pod_requests,
    total_resources,
)
from simulator.api.quantity import ONE
from simulator.api.resource import Resource
from simulator.api.server import ApiServer
from simulator.api.store import Store
from simulator.shell import Call, Failure, Wait
from simulator.shell.options import parse_options, require_operands


def pods_of(server: ApiServer, call: Call) -> int:
    options = parse_options(call, "n:")
    target, *facts = require_operands(call, options)
    for pod in _find(server, call, target, options.text("n", "default")):
        call.out(" ".join(str(_fact(server.store, pod, fact)) for fact in facts or ["name"]) + "\n")
    return 0


def inside(server: ApiServer, call: Call) -> Wait:
    """`kubectl exec` would take the first container, which may be one that the learner added."""
    options = parse_options(call, "n:", in_order=True)
    if len(options.operands) < 3:
        raise Failure("give KIND/NAME, an image and a command", 2)
    target, image, *command = options.operands
    pod = _find(server, call, target, options.text("n", "default"))[0]
    container = _container_name(pod, image)
    return call.become(["kubectl", "exec", pod.name, "-n", pod.namespace, "-c", container, "--", *command])


def _find(server: ApiServer, call: Call, target: str, namespace: str) -> list[Resource]:
    typed, _, name = target.partition("/")
    kind, store = server.kinds.resolve(typed), server.store
    holder = kind and store.get(kind.id, namespace, name)
    if not holder:
        raise Failure(f"{target} not found")
    if not (pods := [pod for pod in _pods(store, holder) if not pod.is_terminating]):
        raise Failure(f"{target} has no Pods")
    call.charge(len(pods))
    return sorted(pods, key=lambda pod: pod.name)


def _pods(store: Store, holder: Resource) -> list[Resource]:
    """The Pods that a workload controls, or that a Service sends requests to."""
    pods = store.all("Pod", holder.namespace)
    if holder.kind != "Service":
        return [pod for pod in pods if holder.uid in (it.uid for it in _owner_chain(store, pod))]
    endpoints = (it for part in store.slices_of(holder) for it in part.body.get("endpoints") or ())
    addresses = {it["addresses"][0] for it in endpoints if it.get("conditions", {}).get("ready", True)}
    return [pod for pod in pods if pod.status.get("podIP") in addresses]


def _owner_chain(store: Store, pod: Resource) -> list[Resource]:
    """The Pod, its controller, that controller's controller, and so on."""
    line = [pod]
    while reference := line[-1].controller:
        owner = store.get(reference["kind"], pod.namespace, reference["name"])
        if owner is None or owner in line:
            break
        line.append(owner)
    return line


def _fact(store: Store, pod: Resource, fact: str) -> object:
    match fact.split("=", 1):
        case ["name"]:
            return pod.name
        case ["node"]:
            return pod.spec.get("nodeName")
        case ["ip"]:
            return pod.status.get("podIP")
        case ["ready"]:
            return is_ready(pod)
        case ["restarts", image]:
            return container_status(pod, _container_name(pod, image)).get("restartCount", 0)
        case ["owner"]:
            owner = _owner_chain(store, pod)[-1]
            return f"{owner.kind.lower()}/{owner.name}"
        case ["cpu"]:
            return pod_requests(pod).get("cpu", 0)
        case ["memory"]:
            return pod_requests(pod).get("memory", 0) // ONE
        case ["memory-limit"]:
            return total_resources(pod.spec, "limits").get("memory", 0) // ONE
        case ["runs", image]:
            return any(_is_same(container["image"], image) for container in all_containers(pod.spec))
        case ["claim", path]:
            return _claim_at(pod, PurePosixPath(path))
    raise Failure(f"unknown fact '{fact}'", 2)


def _container_name(pod: Resource, image: str) -> str:
    """The first container with `image` in its image's name, or else the first container."""
    containers = pod.spec["containers"]
    return str(next((it for it in containers if image in it["image"]), containers[0])["name"])


def _is_same(image: str, wanted: str) -> bool:
    """Whether they are one image: `docker.io/library/nginx:1.27.3` matches `nginx:1.27`."""
    return bool(re.fullmatch(rf"(docker\.io/)?(library/)?{re.escape(wanted)}(\.\d+)*(@.+)?", image))


def _claim_at(pod: Resource, path: PurePosixPath) -> str | None:
    """The claim that holds the files at `path`. A deeper mount hides the one above it."""
    mounts = {
        PurePosixPath(mount["mountPath"]): mount["name"]
        for container in pod.spec["containers"]
        for mount in container.get("volumeMounts", ())
    }
    name = next((mounts[place] for place in (path, *path.parents) if place in mounts), None)
    claims = {volume["name"]: claim_name(pod, volume) for volume in pod.spec.get("volumes", ())}
    return claims.get(name) or None
