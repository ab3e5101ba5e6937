"""Each node with its Pods, and how much of it they have requested."""

from typing import NamedTuple

from sandbox.pictures.scene import Scene
from sandbox.pictures.tiles import Tile
from simulator.objects import Resource, amounts, is_finished, pod_requests

# With more Pods than this on any node, there is no room for their names.
NAMED_PODS = 5
# Amounts are in thousandths.
CORE = 1000
GIBIBYTE = 1000 * 1024**3


class Gauge(NamedTuple):
    percent: int
    label: str


class NodeCard(NamedTuple):
    """The gauges count every Pod on the node, the hidden system ones too, as the scheduler does."""

    tile: Tile
    pods: list[Tile]
    hidden_pods: int
    cpu: Gauge
    memory: Gauge
    taints: list[str]


def draw_nodes(scene: Scene) -> list[NodeCard]:
    return [_node_card(scene, node) for node in scene.objects.all("Node")]


def unplaced_pods(scene: Scene) -> list[Tile]:
    return [scene.tile(pod) for pod in scene.objects.pods_on("") if scene.shows(pod) and not is_finished(pod)]


def _node_card(scene: Scene, node: Resource) -> NodeCard:
    pods = [pod for pod in scene.objects.pods_on(node.name) if not is_finished(pod)]
    shown = [scene.tile(pod) for pod in pods if scene.shows(pod)]
    allocatable = amounts(node.status.get("allocatable"))

    def gauge(name: str, unit: int, suffix: str) -> Gauge:
        requested, total = sum(pod_requests(pod).get(name, 0) for pod in pods), allocatable.get(name, 0)
        label = f"{round(requested / unit, 2):g}/{round(total / unit, 2):g}{suffix}"
        return Gauge(min(100, round(100 * requested / total)) if total else 0, label)

    taints = [f"{taint['key']}:{taint['effect']}" for taint in node.spec.get("taints", ())]
    cpu, memory = gauge("cpu", CORE, ""), gauge("memory", GIBIBYTE, "Gi")
    return NodeCard(scene.tile(node), shown, len(pods) - len(shown), cpu, memory, taints)
