"""How to try an explorer's settings on a real cluster."""

import time

from tests.reference.keys.harness import alone, is_ready

REFUSED = "refused"


def probes(harness):
    harness.apply()
    status = harness.until(
        lambda: [
            status
            for status in harness.items("pods")[0]["status"].get("containerStatuses", [])
            if status["ready"] or status["restartCount"]
        ]
    )
    return "restarted" if status[0]["restartCount"] else "started"


def qos(harness):
    result = harness.execute("kubectl apply -f app.yaml --dry-run=server -o jsonpath={.status.qosClass}")
    return REFUSED if result.exit_code else result.stdout


@alone
def rbac(harness):
    """For each resource, the verbs that are allowed."""
    if not harness.succeeds("kubectl apply -f app.yaml"):
        return REFUSED
    return {
        target: [
            verb
            for verb in ("list", "create", "delete")
            if harness.succeeds(f"kubectl auth can-i {verb} {target} --as=jo {scope}")
        ]
        for target, scope in [
            *((target, "") for target in ("pods -n dev", "pods -n prod", "secrets -n dev", "roles -n dev")),
            ("nodes", "--all-namespaces"),
        ]
    }


def rollout(harness):
    """The extremes of the ReplicaSets' sizes, since two controllers race to create and delete the Pods."""
    if not harness.succeeds("kubectl apply -f app.yaml"):
        return REFUSED
    harness.run("kubectl rollout status deployment/web")
    (update,) = (line for line in harness.commands if line.startswith("kubectl set image"))
    end = "sleep 30" if "no-such-tag" in update else "kubectl rollout status deployment/web"
    columns = "N:.metadata.name,S:.spec.replicas,A:.status.availableReplicas"
    harness.run(f"""kubectl get rs --watch --no-headers -o custom-columns={columns} >watched &
        until [ -s watched ]; do sleep 1; done; {update}; {end}; kill $!""")
    sizes, totals, available = {}, [], []
    for name, wanted, ready in map(str.split, harness.run("cat watched").splitlines()):
        sizes[name] = int(wanted), int(ready.replace("<none>", "0"))
        totals.append(sum(wanted for wanted, _ready in sizes.values()))
        available.append(sum(map(min, sizes.values())))
    return {"most": max(totals), "fewest": min(available)}


@alone
def scheduling(harness):
    harness.replay("kubectl label", "kubectl taint")
    harness.apply()
    harness.until(lambda: len(harness.items("pods")) == 6)
    nodes = harness.steady(lambda: [it["spec"].get("nodeName") for it in harness.items("pods")], 3)
    return {"there": nodes.count("worker-3"), "pending": nodes.count(None)}


def selectors(harness):
    harness.apply()
    result = harness.execute(f"{harness.commands[1]} -o jsonpath={{..metadata.name}}")
    return REFUSED if result.exit_code else sorted(result.stdout.split())


@alone
def service_types(harness):
    """Nothing is outside the reference cluster, so only a Pod and the node port are tried."""
    harness.run(f"sed -i s/origin.default/origin.{harness.namespace}/ app.yaml")
    harness.apply()
    harness.until(lambda: sum(map(is_ready, harness.items("pods"))) == 3)
    time.sleep(5)
    address = harness.field("node worker-1", ".status.addresses[0].address")
    return {
        "web:80": harness.succeeds("kubectl exec client -- timeout 5 wget -qO- web:80"),
        "worker-1:30080": harness.succeeds(f"curl -sf -m 5 {address}:30080"),
    }


ASKS = {
    ask.__name__.replace("_", "-"): ask
    for ask in (probes, qos, rbac, rollout, scheduling, selectors, service_types)
}
