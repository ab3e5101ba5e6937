"""One experiment on the reference cluster, in a namespace of its own."""

import json
import time

WORKERS = ["worker-1", "worker-2", "worker-3"]
_RESET_NODES = f"""
    kubectl uncordon {" ".join(WORKERS)}
    kubectl patch node {" ".join(WORKERS)} -p '{{"spec": {{"taints": null}}}}'
    kubectl label node {" ".join(WORKERS)} disk- gpu-
"""


def alone(ask):
    """Marks an experiment that changes what the whole cluster shares, or that needs empty nodes."""
    ask.runs_alone = True
    return ask


class Harness:
    def __init__(self, cluster, namespace, script):
        self.cluster, self.namespace = cluster, namespace
        self.files, self.commands = dict(script["files"]), script["commands"].splitlines()
        context = {"cluster": "sandbox", "user": "kubernetes-admin", "namespace": namespace}
        config = {"current-context": "own", "contexts": [{"name": "own", "context": context}]}
        files = self.files | {"context": json.dumps(config)}
        cluster.run("true", {f"{namespace}/{name}": text for name, text in files.items()})
        self.run(f"kubectl create namespace {namespace}")
        self.run("kubectl wait --for=create serviceaccount/default")

    def execute(self, line):
        return self.cluster.run(
            f"cd {self.namespace}; export KUBECONFIG=context:$KUBECONFIG\n{line}", timeout=900
        )

    def succeeds(self, line):
        return not self.execute(line).exit_code

    def run(self, line):
        result = self.execute(line)
        assert not result.exit_code, f"{line}\n{result.stderr}"
        return result.stdout.strip()

    def replay(self, *beginnings):
        """Those of the experiment's own commands that begin so."""
        for line in self.commands:
            if line.startswith(beginnings):
                self.run(line)

    def apply(self, *, ready=False):
        self.run("kubectl apply -f app.yaml")
        if ready:
            self.until(lambda: self.items("pods") and all(map(is_ready, self.items("pods"))))

    def items(self, target):
        return json.loads(self.run(f"kubectl get {target} -o json"))["items"]

    def field(self, target, path):
        return self.run(f"kubectl get {target} -o jsonpath='{{{path}}}'")

    def until(self, read):
        for _attempt in range(150):
            if value := read():
                return value
            time.sleep(4)
        raise TimeoutError(self.namespace)

    def steady(self, read, seconds=10):
        """What `read` gives once it has stopped changing."""
        before, now = None, read()
        while now != before:
            time.sleep(seconds)
            before, now = now, read()
        return now

    def clear(self, *, is_alone):
        if is_alone:
            self.execute(f"kubectl delete pods --all --now\nkubectl delete -f app.yaml --now\n{_RESET_NODES}")
            self.until(lambda: "Terminating" not in self.field("namespaces", "..phase"))
        self.execute(
            f"kubectl delete namespace {self.namespace} --wait=false\nkubectl delete all --all --now"
        )


def is_ready(pod):
    conditions = {it["type"]: it["status"] for it in pod["status"].get("conditions", [])}
    return conditions.get("Ready") == "True" and "deletionTimestamp" not in pod["metadata"]
