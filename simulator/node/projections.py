"""The files of volumes that the kubelet writes: configMap, secret, downwardAPI and projected."""

import time
from collections.abc import Mapping

from simulator.api.resource import Fields, dig
from simulator.api.tokens import ISSUER, issue_token
from simulator.engine import Key, reason
from simulator.node.retries import Obstacle
from simulator.node.runtime import PodWorker
from simulator.node.sources import field_value, read_data, resource_value
from simulator.shell import File, Volume
from simulator.shell.files import absolute
from simulator.shell.volumes import DIRECTORY

PROJECTED_KINDS = ("configMap", "secret", "downwardAPI", "projected")
DATA_LINK = "..data"
TOKEN_LIFETIME = 365 * 24 * 3600

# A path, its text, and its mode if the item sets one.
Entry = tuple[str, str, int | None]


def projected_files(worker: PodWorker, volume: Fields) -> dict[str, File]:
    """Raises Obstacle if a source or a key that is not optional is missing."""
    kind = next(kind for kind in PROJECTED_KINDS if kind in volume)
    sources = volume[kind].get("sources") or [] if kind == "projected" else [volume]
    default_mode = volume[kind].get("defaultMode", 0o644)
    group = dig(worker.pod.spec, "securityContext", "fsGroup")
    group_access = 0 if group is None else 0o440
    files = {
        path: File(text, mode=(default_mode if mode is None else mode) | group_access, gid=group or 0)
        for source in sources
        for path, text, mode in _entries(worker, source)
    }
    return _behind_links(worker, files)


def _behind_links(worker: PodWorker, files: Mapping[str, File]) -> dict[str, File]:
    """Each name is a link through `..data` into a dated directory (upstream: AtomicWriter).

    A real update makes a new directory. Ours keeps the first, since nothing can see it half written.
    """
    dated = time.strftime("..%Y_%m_%d_%H_%M_%S.000000000", time.gmtime(worker.state.accepted_at))
    tree = {dated: DIRECTORY, DATA_LINK: _link(dated)}
    for path, file in files.items():
        top = absolute(path).split("/")[1]
        tree |= {f"{dated}/{path}": file, top: _link(f"{DATA_LINK}/{top}")}
    return tree


def _link(target: str) -> File:
    return File(target, kind="link", mode=0o777)


def without_links(volume: Volume) -> dict[str, File | None]:
    """The files under the names that they were given, as a subPath finds them."""
    link = volume.files.get(f"/{DATA_LINK}")
    dated = f"/{link.text}" if link else ""
    return {path.removeprefix(dated): it for path, it in volume.files.items() if path.startswith(f"{dated}/")}


def _entries(worker: PodWorker, source: Fields) -> list[Entry]:
    if "configMap" in source:
        return _keys(worker, "ConfigMap", source["configMap"])
    if "secret" in source:
        return _keys(worker, "Secret", source["secret"])
    if "serviceAccountToken" in source:
        return [(source["serviceAccountToken"]["path"], _token(worker, source["serviceAccountToken"]), None)]
    return [
        (item["path"], _downward_value(worker, item), item.get("mode"))
        for item in dig(source, "downwardAPI", "items", default=())
    ]


def _downward_value(worker: PodWorker, item: Fields) -> str:
    if "fieldRef" in item:
        return field_value(worker, item["fieldRef"]["fieldPath"])
    return resource_value(worker, item["resourceFieldRef"])


def _keys(worker: PodWorker, kind: str, source: Fields) -> list[Entry]:
    name, optional = source.get("name") or source.get("secretName", ""), source.get("optional", False)
    data = read_data(worker, kind, name, optional=optional, binary=True) or {}
    if not (items := source.get("items")):
        return [(key, text, None) for key, text in data.items()]
    for item in items:
        if item["key"] not in data and not optional:
            message = (
                f"references non-existent secret key: {item['key']}"
                if kind == "Secret"
                else f"configmap references non-existent config key: {item['key']}"
            )
            raise Obstacle(message, reason("kubelet.missing-key", kind=kind, name=name, key=item["key"]))
    return [(item["path"], data[item["key"]], item.get("mode")) for item in items if item["key"] in data]


def token_files(worker: PodWorker) -> dict[str, File]:
    """What every Pod's own ServiceAccount volume holds. It never changes, so it is not stored."""
    authority = worker.runtime.store.get("ConfigMap", "kube-system", "kube-root-ca.crt")
    texts = {
        "ca.crt": dig(authority and authority.body, "data", "ca.crt", default=""),
        "namespace": worker.pod.namespace,
        "token": _token(worker, {}),
    }
    return _behind_links(worker, {name: File(text) for name, text in texts.items()})


def _token(worker: PodWorker, source: Fields) -> str:
    pod = worker.pod
    account = Key("ServiceAccount", pod.namespace, pod.spec.get("serviceAccountName", "default"))
    holders = {
        "node": {"name": worker.state.node},
        "pod": {"name": pod.name, "uid": worker.uid},
        "serviceaccount": {"name": account.name},
    }
    audiences, lifetime = [source.get("audience", ISSUER)], source.get("expirationSeconds", TOKEN_LIFETIME)
    return issue_token(account, holders, audiences, int(worker.state.accepted_at), lifetime)
