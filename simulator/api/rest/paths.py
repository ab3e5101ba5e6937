"""What the API server has at each path, for a GET."""

from collections.abc import Callable

from simulator.api.client import Client
from simulator.api.errors import ApiError
from simulator.api.go import go_json
from simulator.api.kinds import Kind
from simulator.api.resource import Fields, Resource, changed
from simulator.api.rest.discovery import api_groups, api_resource, api_resource_list
from simulator.api.schema.go_types import in_field_order, type_of
from simulator.api.version import SERVER_VERSION
from simulator.engine import Key

# Lists the objects of a kind in a namespace, or in all.
Lister = Callable[[Kind, str], list[Resource]]
_UNSIMULATED = {"healthz", "livez", "readyz", "logs", "metrics", "openapi", "openid", ".well-known"}


class UnsimulatedPath(Exception):
    """The real server would have an answer."""


def path_parts(path: str) -> list[str]:
    return [part for part in path.split("/") if part]


def read_path(client: Client, path: str, list_objects: Lister) -> Fields | str:
    """A text is sent as it is, and anything else as JSON."""
    parts, groups = path_parts(path), api_groups(client.kinds)
    match parts:
        case [] | [_, "metrics.k8s.io", *_]:
            raise UnsimulatedPath
        case ["healthz" | "livez" | "readyz"]:
            return "ok"
        case ["version"]:
            return go_json(SERVER_VERSION, indent=2)
        case ["api"]:
            return {"kind": "APIVersions", "versions": ["v1"]}
        case ["apis"]:
            return {"kind": "APIGroupList", "apiVersion": "v1", "groups": list(groups.values())}
        case ["apis", group] if group in groups:
            return {"kind": "APIGroup", "apiVersion": "v1", **groups[group]}
        case ["api", version, *rest]:
            return _within_version(client, "", version, rest, list_objects)
        case ["apis", group, version, *rest]:
            return _within_version(client, group, version, rest, list_objects)
    raise UnsimulatedPath if parts[0] in _UNSIMULATED else ApiError.no_such_path()


def _within_version(
    client: Client, group: str, version: str, parts: list[str], list_objects: Lister
) -> Fields:
    kinds = {kind.plural: kind for kind in client.kinds if kind.group == group and version in kind.versions}
    if kinds and not parts:
        group_version = f"{group}/{version}".lstrip("/")
        return api_resource_list(group_version, [api_resource(kind) for kind in kinds.values()])
    namespace, parts = (parts[1], parts[2:]) if len(parts) > 2 and parts[0] == "namespaces" else ("", parts)
    if not parts or not (kind := kinds.get(parts[0])) or (namespace and not kind.namespaced):
        raise ApiError.no_such_path()
    if len(parts) > 2:
        raise UnsimulatedPath
    if parts[1:]:
        resource = client.get(Key(kind.id, namespace, parts[1]))
        return _as_sent(kind, version, client.in_version(resource, version))

    bodies = [_as_sent(kind, version, client.in_version(it, version)) for it in list_objects(kind, namespace)]
    return {
        "kind": f"{kind.name}List",
        "apiVersion": kind.group_version(version),
        "metadata": {"resourceVersion": str(client.revision)},
        "items": bodies if kind.custom else [changed(body, kind=None, apiVersion=None) for body in bodies],
    }


def _as_sent(kind: Kind, version: str, body: Fields) -> Fields:
    return body if kind.custom else {"kind": kind.name, **in_field_order(type_of(kind, version), body)}
