"""What the API server says about itself: its groups and their resources."""

from collections.abc import Iterable

from simulator.api.kinds import Kind
from simulator.api.resource import Fields


def api_groups(kinds: Iterable[Kind]) -> dict[str, Fields]:
    """Each named group, by name."""
    versions: dict[str, dict[str, Fields]] = {}
    for kind in kinds:
        for version in kind.versions if kind.group else ():
            served = {"groupVersion": kind.group_version(version), "version": version}
            versions.setdefault(kind.group, {})[version] = served
    return {
        group: {
            "name": group,
            "versions": list(served.values()),
            "preferredVersion": next(iter(served.values())),
        }
        for group, served in versions.items()
    }


def api_resource(kind: Kind, **origin: str) -> Fields:
    """`origin` is the group and version, for a list that mixes several."""
    lists = {"verbs": kind.verbs, "shortNames": kind.short_names, "categories": kind.categories}
    return {
        "name": kind.plural,
        "singularName": kind.singular,
        "namespaced": kind.namespaced,
        **{field: value for field, value in origin.items() if value},
        "kind": kind.name,
        **{field: list(values) for field, values in lists.items() if values},
    }


def api_resource_list(group_version: str, resources: list[Fields]) -> Fields:
    return {
        "kind": "APIResourceList",
        "apiVersion": "v1",
        "groupVersion": group_version,
        "resources": resources,
    }
