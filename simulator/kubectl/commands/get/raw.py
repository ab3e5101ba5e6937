"""The API server's answer to a plain GET, for `kubectl get --raw`."""

from urllib.parse import parse_qsl

from simulator.api.go import go_json
from simulator.api.kinds import Kind
from simulator.api.resource import Fields, changed
from simulator.api.schema.go_types import in_field_order, type_of
from simulator.engine import Key, reason
from simulator.kubectl.discovery import api_groups, api_resource, api_resource_list
from simulator.kubectl.errors import NotSimulated, no_such_resource
from simulator.kubectl.invocation import Invocation
from simulator.kubectl.targets import Target, fetch
from simulator.network.api_server import SERVER_VERSION

_UNSIMULATED = {"healthz", "livez", "readyz", "logs", "metrics", "openapi", "openid", ".well-known"}


def get_raw(invocation: Invocation, url: str) -> str:
    path, _, query = url.partition("?")
    parameters = dict(parse_qsl(query, keep_blank_values=True))
    # The query selects as the flags of an ordinary `get` do.
    invocation.flags["selector"] = parameters.pop("labelSelector", "")
    invocation.flags["field-selector"] = parameters.pop("fieldSelector", "")
    parts, groups = [part for part in path.split("/") if part], api_groups(invocation.client.kinds)
    if parameters or not parts or parts[1:2] == ["metrics.k8s.io"]:
        raise _unsimulated(url)
    match parts:
        case ["healthz" | "livez" | "readyz"]:
            return "ok"
        case ["version"]:
            return go_json(SERVER_VERSION, indent=2)
        case ["api"]:
            answer: Fields = {"kind": "APIVersions", "versions": ["v1"]}
        case ["apis"]:
            answer = {"kind": "APIGroupList", "apiVersion": "v1", "groups": list(groups.values())}
        case ["apis", group] if group in groups:
            answer = {"kind": "APIGroup", "apiVersion": "v1", **groups[group]}
        case ["api", version, *rest]:
            answer = _within_version(invocation, "", version, rest)
        case ["apis", group, version, *rest]:
            answer = _within_version(invocation, group, version, rest)
        case _:
            raise _unsimulated(url) if parts[0] in _UNSIMULATED else no_such_resource()
    return go_json(answer) + "\n"


def _unsimulated(url: str) -> NotSimulated:
    return NotSimulated(reason("not-simulated.command", name=f"kubectl get --raw {url}"))


def _within_version(invocation: Invocation, group: str, version: str, parts: list[str]) -> Fields:
    kinds = {
        kind.plural: kind
        for kind in invocation.client.kinds
        if kind.group == group and version in kind.versions
    }
    if kinds and not parts:
        group_version = f"{group}/{version}".lstrip("/")
        return api_resource_list(group_version, [api_resource(kind) for kind in kinds.values()])
    namespace, parts = (parts[1], parts[2:]) if len(parts) > 2 and parts[0] == "namespaces" else ("", parts)
    if not parts or not (kind := kinds.get(parts[0])) or (namespace and not kind.namespaced):
        raise no_such_resource()
    if len(parts) > 2:
        raise _unsimulated(invocation.flags["raw"])
    server = invocation.world.server
    if parts[1:]:
        resource = invocation.client.get(Key(kind.id, namespace, parts[1]))
        return _as_sent(kind, version, server.present(resource, version))

    bodies = [
        _as_sent(kind, version, server.present(it, version))
        for it in fetch(invocation, Target(kind, namespace))
    ]
    return {
        "kind": f"{kind.name}List",
        "apiVersion": kind.group_version(version),
        "metadata": {"resourceVersion": str(server.store.revision)},
        "items": bodies if kind.custom else [changed(body, kind=None, apiVersion=None) for body in bodies],
    }


def _as_sent(kind: Kind, version: str, body: Fields) -> Fields:
    return body if kind.custom else {"kind": kind.name, **in_field_order(type_of(kind, version), body)}
