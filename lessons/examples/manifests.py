"""Small manifests for explorers and drills to vary."""

from typing import Any

import yaml

from simulator.objects import BUILT_IN, Fields

NGINX = "nginx:1.27"
BUSYBOX = "busybox:1.36"
WORKERS = ("worker-1", "worker-2", "worker-3")


def manifest(
    kind: str, name: str, metadata: Fields | None = None, *, namespace: str = "", **fields: Any
) -> Fields:
    """`namespace` is left out for a kind that has none."""
    if namespace and BUILT_IN[kind].namespaced:
        metadata = {"namespace": namespace, **(metadata or {})}
    identity = {"apiVersion": BUILT_IN[kind].api_version, "kind": kind}
    return {**identity, "metadata": {"name": name, **(metadata or {})}, **fields}


def container(name: str = "app", image: str = NGINX, **fields: Any) -> Fields:
    return {"name": name, "image": image, **fields}


def shell(script: str, name: str = "app", **fields: Any) -> Fields:
    return container(name, BUSYBOX, command=["sh", "-c", script], **fields)


def pod(name: str, *containers: Fields, metadata: Fields | None = None, **spec: Any) -> Fields:
    return manifest("Pod", name, metadata, spec={**spec, "containers": list(containers) or [container()]})


def workload(kind: str, name: str, pod_spec: Fields | None = None, **spec: Any) -> Fields:
    labels = {"app": name}
    template = {"metadata": {"labels": labels}, "spec": {"containers": [container()], **(pod_spec or {})}}
    return manifest(kind, name, spec={**spec, "selector": {"matchLabels": labels}, "template": template})


def pairs(labels: dict[str, str]) -> str:
    return ",".join(f"{key}={value}" for key, value in labels.items())


class _Dumper(yaml.SafeDumper):
    """Short, with the innermost maps and lists on one line, but never the whole document."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def serialize(self, node: yaml.Node) -> None:
        assert isinstance(node, yaml.MappingNode)
        node.flow_style = False
        super().serialize(node)


def dump(*documents: Fields) -> str:
    return yaml.dump_all(documents, Dumper=_Dumper, sort_keys=False, default_flow_style=None, width=200)
