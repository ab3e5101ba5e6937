"""How to try an explorer's settings on a real cluster."""

import time

from tests.reference.keys.bench import alone, is_ready

REFUSED = "refused"


def probes(bench):
    bench.apply()
    status = bench.until(
        lambda: [
            status
            for status in bench.items("pods")[0]["status"].get("containerStatuses", [])
            if status["ready"] or status["restartCount"]
        ]
    )
    return "restarted" if status[0]["restartCount"] else "started"


def qos(bench):
    result = bench.execute("kubectl apply -f app.yaml --dry-run=server -o jsonpath={.status.qosClass}")
    return REFUSED if result.exit_code else result.stdout


@alone
def rbac(bench):
    """For each resource, the verbs that are allowed."""
    if not bench.succeeds("kubectl apply -f app.yaml"):
        return REFUSED
    return {
        target: [
            verb
            for verb in ("list", "create", "delete")
            if bench.succeeds(f"kubectl auth can-i {verb} {target} --as=jo {scope}")
        ]
        for target, scope in [
            *((target, "") for target in ("pods -n dev", "pods -n prod", "secrets -n dev", "roles -n dev")),
            ("nodes", "--all-namespaces"),
        ]
    }


def rollout(bench):
    """The extremes of the ReplicaSets' sizes, since two controllers race to create and delete the Pods."""
    if not bench.succeeds("kubectl apply -f app.yaml"):
        return REFUSED
    bench.run("kubectl rollout status deployment/web")
    (update,) = (line for line in bench.commands if line.startswith("kubectl set image"))
    end = "sleep 30" if "no-such-tag" in update else "kubectl rollout status deployment/web"
    columns = "N:.metadata.name,S:.spec.replicas,A:.status.availableReplicas"
    bench.run(f"""kubectl get rs --watch --no-headers -o custom-columns={columns} >watched &
        until [ -s watched ]; do sleep 1; done; {update}; {end}; kill $!""")
    sizes, totals, available = {}, [], []
    for name, wanted, ready in map(str.split, bench.run("cat watched").splitlines()):
        sizes[name] = int(wanted), int(ready.replace("<none>", "0"))
        totals.append(sum(wanted for wanted, _ready in sizes.values()))
        available.append(sum(map(min, sizes.values())))
    return {"most": max(totals), "fewest": min(available)}


@alone
def scheduling(bench):
    bench.replay("kubectl label", "kubectl taint")
    bench.apply()
    bench.until(lambda: len(bench.items("pods")) == 6)
    nodes = bench.steady(lambda: [it["spec"].get("nodeName") for it in bench.items("pods")], 3)
    return {"there": nodes.count("worker-3"), "pending": nodes.count(None)}


def selectors(bench):
    bench.apply()
    result = bench.execute(f"{bench.commands[1]} -o jsonpath={{..metadata.name}}")
    return REFUSED if result.exit_code else sorted(result.stdout.split())


@alone
def service_types(bench):
    """Nothing is outside the reference cluster, so only a Pod and the node port are tried."""
    bench.run(f"sed -i s/origin.default/origin.{bench.namespace}/ app.yaml")
    bench.apply()
    bench.until(lambda: sum(map(is_ready, bench.items("pods"))) == 3)
    time.sleep(5)
    address = bench.field("node worker-1", ".status.addresses[0].address")
    return {
        "web:80": bench.succeeds("kubectl exec client -- timeout 5 wget -qO- web:80"),
        "worker-1:30080": bench.succeeds(f"curl -sf -m 5 {address}:30080"),
    }


ASKS = {
    ask.__name__.replace("_", "-"): ask
    for ask in (probes, qos, rbac, rollout, scheduling, selectors, service_types)
}
