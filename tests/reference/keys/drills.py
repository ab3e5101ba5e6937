"""How to put each family's question to a real cluster. Each answers in the form of the right option."""

import json
import re
import time
from collections import Counter
from datetime import datetime

import yaml

from tests.reference.keys.bench import WORKERS, alone, is_ready

UNANSWERABLE = {
    "autoscaler-replicas": "no metrics server",
    "cron-runs": "each case takes three hours",
    "ingress-backend": "no Ingress controller",
    "policy-reach": "NetworkPolicy is not enforced",
}


def listing(names):
    return ", ".join(f"`{name}`" for name in sorted(names)) or "none"


def options_that(situation, holds):
    """Two that hold, or none, give an answer that is no option."""
    return " and ".join(it for it in [situation.right, *situation.wrong] if holds(it.strip("`")))


def seconds(timestamp):
    return datetime.fromisoformat(timestamp).timestamp()


def status_column(bench):
    return bench.run("kubectl get pod app --no-headers").split()[2]


@alone
def allowed_request(bench, situation):
    bench.apply()
    return options_that(situation, lambda request: bench.succeeds(f"kubectl auth can-i {request} --as=jo"))


def pod_security_level(bench, situation):
    for level in ("restricted", "baseline", "privileged"):
        bench.run(
            f"kubectl label ns {bench.namespace} pod-security.kubernetes.io/enforce={level} --overwrite"
        )
        if bench.succeeds("kubectl apply -f app.yaml --dry-run=server"):
            return level
    return "none"


@alone
def service_address(bench, situation):
    namespace, server, service, client = yaml.safe_load_all(bench.files["app.yaml"])
    listener = f"httpd -f -p {service['spec']['ports'][0]['targetPort']} -h /etc"
    server["spec"]["containers"] = [{"name": "app", "image": "busybox:1.36", "command": listener.split()}]
    bench.run(f"cat >app.yaml <<E\n{yaml.dump_all([namespace, service, server, client])}E")
    bench.until(lambda: bench.succeeds("kubectl apply -f app.yaml"))
    bench.until(lambda: all(map(is_ready, bench.items("pods -A"))))
    time.sleep(5)
    fetch = f"kubectl exec client -n {situation.values['home']} -- timeout 5 wget -qO-"
    return options_that(situation, lambda address: bench.succeeds(f"{fetch} {address}/passwd"))


def invalid_line(bench, situation):
    """The line at fault has the field that the refusal names."""
    refusal = bench.execute("kubectl apply -f app.yaml --dry-run=server").stderr

    def is_blamed(line):
        field = line.partition(":")[0]
        if field == "apiVersion":
            return "no matches for kind" in refusal
        return bool(re.search(rf"\.{field}(:| of type)", refusal))

    return options_that(situation, is_blamed)


def selected_pods(bench, situation):
    bench.apply()
    return listing(it["metadata"]["name"] for it in bench.items(f"pods -l '{situation.values['selector']}'"))


@alone
def bound_volume(bench, situation):
    """The prompt's volumes are there before the claim."""
    *volumes, _claim = yaml.safe_load_all(bench.files["app.yaml"])
    bench.run(f"kubectl apply -f - <<E\n{yaml.dump_all(volumes)}E")
    bench.run("kubectl wait pv pv-a pv-b pv-c --for=jsonpath={.status.phase}=Available")
    bench.apply()
    return listing(bench.steady(lambda: bench.field("pvc data", ".spec.volumeName"), 4).split())


def namespaced_kind(bench, situation):
    scope = situation.values["scope"].removeprefix("namespaced-")
    return options_that(
        situation, bench.run(f"kubectl api-resources --namespaced={scope}").split().__contains__
    )


@alone
def feasible_nodes(bench, situation):
    """A copy of the Pod is sent to each worker."""
    bench.replay("kubectl taint", "kubectl label")
    *tenants, app = yaml.safe_load_all(bench.files["app.yaml"])
    copies = [
        app
        | {
            "metadata": {"name": node},
            "spec": app["spec"] | {"nodeSelector": {"kubernetes.io/hostname": node}},
        }
        for node in WORKERS
    ]
    for batch in filter(None, (tenants, copies)):
        bench.run(f"kubectl apply -f - <<E\n{yaml.dump_all(batch)}E\nsleep 2")
    return listing(bench.steady(lambda: bench.field(f"pods {' '.join(WORKERS)}", "..nodeName"), 3).split())


def anti_affinity_running(bench, situation):
    bench.apply()
    return str(bench.steady(lambda: len(bench.field("pods", "..nodeName").split())))


def pod_count(bench, situation):
    bench.replay("kubectl cordon", "kubectl taint")
    bench.apply()
    return str(bench.steady(lambda: len(bench.items("pods"))))


def pod_status_shown(bench, situation):
    bench.apply()
    time.sleep(180)
    shown = Counter()
    for _look in range(30):
        shown[status_column(bench)] += 1
        time.sleep(15)
    return shown.most_common(1)[0][0]


def pull_policy(bench, situation):
    dry_run = "kubectl run app --dry-run=server -o jsonpath='{..imagePullPolicy}' --image="
    return options_that(situation, lambda image: bench.run(dry_run + image) == situation.values["policy"])


def liveness_timing(bench, situation):
    bench.apply()
    killed_at = bench.until(lambda: bench.field("events --field-selector reason=Killing", "..firstTimestamp"))
    taken = seconds(killed_at) - int(bench.run("kubectl logs app"))
    return f"{round(taken / 5) * 5} s"


def termination_time(bench, situation):
    """A finalizer keeps the Pod, and with it the time at which its container ended."""
    bench.apply(ready=True)
    bench.run("""kubectl patch pod app -p '{"metadata": {"finalizers": ["example.com/keep"]}}'""")
    deleted = json.loads(bench.run(f"kubectl delete --raw /api/v1/namespaces/{bench.namespace}/pods/app"))
    metadata = deleted["metadata"]
    asked_at = seconds(metadata["deletionTimestamp"]) - metadata["deletionGracePeriodSeconds"]
    ended_at = seconds(bench.until(lambda: bench.field("pod app", "..state.terminated.finishedAt")))
    bench.run("""kubectl patch pod app -p '{"metadata": {"finalizers": null}}'""")
    return f"{round((ended_at - asked_at) / 5) * 5} s"


def variable_value(bench, situation):
    bench.apply()
    return bench.until(lambda: bench.execute("kubectl logs app").stdout.strip())


def init_progress(bench, situation):
    bench.apply()
    time.sleep(60)
    return status_column(bench)


def qos_class(bench, situation):
    result = bench.execute("kubectl apply -f app.yaml --dry-run=server -o jsonpath={.status.qosClass}")
    return "rejected" if result.exit_code else result.stdout


@alone
def effective_request(bench, situation):
    bench.apply()
    node = bench.until(lambda: bench.field("pod app", ".spec.nodeName"))
    amount = re.search(rf"{bench.namespace} +app +(\S+)", bench.run(f"kubectl describe node {node}"))[1]
    return amount if amount.endswith("m") else f"{amount}000m"


def limit_range_default(bench, situation):
    if not bench.succeeds("kubectl apply -f app.yaml"):
        return "rejected"
    return bench.field("pod app", f".spec.containers[0].resources.{situation.values['side']}.cpu")


def stuck_rollout(bench):
    bench.apply()
    bench.run("kubectl rollout status deployment/web")
    bench.replay("kubectl set image")
    bench.steady(lambda: [(it["metadata"]["name"], is_ready(it)) for it in bench.items("pods")], 20)
    return bench.items("pods")


def rollout_most_pods(bench, situation):
    return str(len(stuck_rollout(bench)))


def rollout_still_serving(bench, situation):
    return str(sum(map(is_ready, stuck_rollout(bench))))


def image_after_undo(bench, situation):
    for line in situation.code.splitlines():
        bench.run(f"{line.removeprefix('$ ')} && sleep 3")
    return f"`{bench.field('deployment web', '..image')}`"


def replica_set_creates(bench, situation):
    bench.apply()
    return str(bench.steady(lambda: sum("generateName" in it["metadata"] for it in bench.items("pods"))))


def job_pods(bench, situation):
    bench.apply()
    bench.until(lambda: bench.field("job work", ".status.conditions"))
    return str(len(bench.items("pods")))


def disruptions_allowed(bench, situation):
    bench.apply()
    bench.run("kubectl rollout status deployment/web")
    return bench.steady(lambda: bench.field("pdb web", ".status.disruptionsAllowed"))


def claims_after_scaling(bench, situation):
    bench.apply()
    bench.run("kubectl rollout status statefulset/db")
    bench.replay("kubectl scale")
    bench.until(lambda: len(bench.items("pods")) == situation.values["end"])
    return str(bench.steady(lambda: len(bench.items("pvc"))))


ASKS = {
    "affinity-nodes": feasible_nodes,
    "nodes-that-fit": feasible_nodes,
    "tolerated-nodes": feasible_nodes,
    "daemon-set-pods": alone(lambda bench, situation: pod_count(bench, situation)),
    "quota-room": pod_count,
} | {
    ask.__name__.replace("_", "-"): ask
    for ask in (
        *(allowed_request, pod_security_level, service_address, invalid_line, selected_pods, bound_volume),
        *(namespaced_kind, anti_affinity_running, pod_status_shown, pull_policy, liveness_timing),
        *(termination_time, variable_value, init_progress, qos_class, effective_request, limit_range_default),
        *(rollout_most_pods, rollout_still_serving, image_after_undo, replica_set_creates, job_pods),
        *(disruptions_allowed, claims_after_scaling),
    )
}
