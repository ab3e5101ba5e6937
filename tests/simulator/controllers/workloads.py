"""Manifests of workloads, and a cluster to try them on."""

import json

from simulator import Cluster
from simulator.api.pods import is_active

NGINX = {"image": "nginx:1.27"}
BROKEN = {"image": "nginx:nope"}


def script(text):
    return {"image": "busybox:1.36", "command": ["sh", "-c", text]}


def template(container=NGINX, **spec):
    spec = {"containers": [{"name": "main", **container}], "terminationGracePeriodSeconds": 2, **spec}
    return {"metadata": {"labels": {"app": "web"}}, "spec": spec}


def manifest(api_version, kind, name="web", **spec):
    return {"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": spec}


def workload(kind, **spec):
    return manifest(
        "apps/v1", kind, **{"selector": {"matchLabels": {"app": "web"}}, "template": template(), **spec}
    )


def job(text, restart_policy="Never", **spec):
    return manifest("batch/v1", "Job", template=template(script(text), restartPolicy=restart_policy), **spec)


class Harness:
    """Every command must succeed. `trace` gathers the writes of them all."""

    def __init__(self, *manifests, wait=10, addons=False):
        self.cluster = Cluster(addons=addons)
        self.trace = []
        self.apply(*manifests, wait=wait)

    def run(self, line, wait=0):
        result = self.cluster.run(f"{line} && sleep {wait}" if wait else line)
        assert result.exit_code == 0, result.stderr
        self.trace += result.trace
        return result.stdout

    def wait(self, seconds):
        self.run(f"sleep {seconds}")

    def apply(self, *manifests, wait=0):
        self.cluster.write_file("app.yaml", "\n---\n".join(map(json.dumps, manifests)))
        self.run("kubectl apply -f app.yaml", wait)

    def patch(self, target, wait=0, **spec):
        self.run(f"kubectl patch {target} -p '{json.dumps({'spec': spec})}'", wait)

    def set_image(self, kind, image, wait=0):
        self.patch(f"{kind}/web", wait, template={"spec": {"containers": [{"name": "main", "image": image}]}})

    def get(self, kind, name="web"):
        return self.cluster.store.get(kind, "default", name)

    def all(self, kind):
        return self.cluster.store.all(kind, "default")

    def names(self, kind):
        return [item.name for item in self.all(kind)]

    def active_pods(self):
        return [pod for pod in self.all("Pod") if is_active(pod)]

    def images(self):
        return [pod.spec["containers"][0]["image"] for pod in self.active_pods()]

    def conditions(self, kind):
        return {item["type"]: item["reason"] for item in self.get(kind).status.get("conditions", ())}

    def events(self, cause):
        return [event.body["message"] for event in self.all("Event") if event.body["reason"] == cause]

    def created(self, kind):
        return [change for change in self.trace if change.verb == "create" and change.resource.kind == kind]

    def pod_history(self):
        """The Pods that exist after each write to one."""
        pods = {}
        for change in self.trace:
            if change.resource.kind == "Pod" and change.resource.namespace == "default":
                pods[change.resource.name] = change.after
                yield [pod for pod in pods.values() if pod]
