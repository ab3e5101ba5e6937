"""The simulator beside its peers, in CPU time."""

import gc
import time
import tracemalloc
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median

import kubernetes_validate
import yaml

from benchmarks.table import Row
from benchmarks.webernetes import webernetes
from simulator import Cluster, preload
from simulator.api.caller import Caller
from simulator.api.client import Client
from simulator.api.yaml import read_documents

SAMPLES = 5
PAUSE = "image: registry.k8s.io/pause:3.10"
PROBED = """image: nginx:1.27
          ports: [{containerPort: 80}]
          resources: {requests: {cpu: 50m, memory: 64Mi}}
          readinessProbe: {httpGet: {path: /, port: 80}, periodSeconds: 5}
          livenessProbe: {tcpSocket: {port: 80}}"""
ROLL_OUT = "kubectl apply -f app.yaml && kubectl rollout status deployment/web"


def deployment(replicas: int, container: str = PAUSE) -> str:
    return f"""\
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: {replicas}
  selector:
    matchLabels: {{app: web}}
  template:
    metadata:
      labels: {{app: web}}
    spec:
      containers:
        - name: web
          {container}
"""


def cpu_ms(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1000


def run_ms(cluster: Cluster, line: str) -> float:
    def run() -> None:
        result = cluster.run(line)
        assert not result.exit_code, (result.stderr, result.notes)

    return cpu_ms(run)


def first_rollout_ms(replicas: int) -> float:
    """As the peer is measured: in a fresh process, once the code is loaded and the cluster has booted."""
    preload()
    cluster = Cluster({"app.yaml": deployment(replicas)})
    gc.collect()
    return run_ms(cluster, ROLL_OUT)


def rollouts() -> Iterator[Row]:
    with webernetes() as peer, ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        for replicas in (3, 30, 100):
            work = f"Apply a Deployment of {replicas} until all are Ready"
            ours = median(fresh.map(first_rollout_ms, [replicas] * SAMPLES))
            if peer is None:
                yield Row(work, f"{ours:.1f} ms; the peer is not installed", "10× webernetes")
                continue
            theirs = median(peer(replicas) for _ in range(SAMPLES))
            measured = f"{ours:.1f} ms; webernetes {theirs:.0f} ms; {theirs / ours:.0f}×"
            yield Row(work, measured, "10×", theirs >= 10 * ours)


def validation() -> Iterator[Row]:
    """Ours also defaults the object and applies every rule. The peer checks the schema alone."""
    text = deployment(3, PROBED)
    client = Client(Cluster().world.server, Caller("benchmark", dry_run=True))

    def ours() -> None:
        (document,) = read_documents(text)
        client.create(document.value)

    def theirs() -> None:
        kubernetes_validate.validate(yaml.load(text, yaml.CSafeLoader), "1.34", strict=True)

    own, peer = (median(cpu_ms(work) for _ in range(50)) for work in (ours, theirs))
    measured = f"{own:.2f} ms; kubernetes-validate {peer:.1f} ms; {peer / own:.0f}×"
    yield Row("Validate one Deployment, YAML text to verdict", measured, "4×", peer >= 4 * own)


def _pods(size: int) -> tuple[Cluster, str]:
    return Cluster({"app.yaml": deployment(30 * size)}), ROLL_OUT


def _objects(size: int) -> tuple[Cluster, str]:
    one = "apiVersion: v1\nkind: Service\nmetadata: {name: s%d}\n"
    one += "spec: {selector: {app: a}, ports: [{port: 80}]}\n"
    manifest = "---\n".join(one % number for number in range(40 * size))
    return Cluster({"app.yaml": manifest}), "kubectl apply -f app.yaml"


def _time(size: int) -> tuple[Cluster, str]:
    cluster = Cluster()
    cluster.run("kubectl create cronjob tick --image=busybox:1.36 --schedule='* * * * *' -- date; sleep 600")
    return cluster, f"sleep {1200 * size}"


def _peak_bytes(cluster: Cluster, line: str) -> int:
    tracemalloc.start()
    cluster.run(line)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def growth() -> Iterator[Row]:
    cases = {
        "Pods (30 to 300)": _pods,
        "objects (40 to 400 Services)": _objects,
        "time (20 to 200 minutes of a CronJob)": _time,
    }
    for name, prepare in cases.items():
        small, large = (median(run_ms(*prepare(size)) for _ in range(SAMPLES)) for size in (1, 10))
        memory = _peak_bytes(*prepare(10)) / _peak_bytes(*prepare(1))
        measured = f"{large / small:.1f}× the time, {memory:.1f}× the memory"
        yield Row(f"Ten times the {name}", measured, "12×", max(large / small, memory) <= 12)


def idling() -> Iterator[Row]:
    cluster = Cluster({"app.yaml": deployment(30, PROBED)})
    cluster.run(f"{ROLL_OUT}; sleep 60")
    hour = max(run_ms(cluster, "sleep 3600") for _ in range(SAMPLES))
    yield Row("An idle simulated hour, 30 Pods with probes", f"{hour:.1f} ms at worst", "20 ms", hour <= 20)


def rows() -> Iterator[Row]:
    yield Row("Load the simulator's data and boot, once for each process", f"{cpu_ms(preload):.0f} ms")
    for measure in (rollouts, validation, growth, idling):
        yield from measure()
