"""Looking kinds up: the built-in ones, and those that a cluster's definitions add."""

from collections.abc import Iterable, Iterator

from simulator.api.kinds.kind import Kind, defined_kind
from simulator.api.kinds.registry import KINDS
from simulator.api.resource import Resource

BUILT_IN = {kind.id: kind for kind in KINDS}
_BUILT_IN_BY_TYPE = {
    (kind.group_version(version), kind.name): kind for kind in KINDS for version in kind.versions
}


class Kinds:
    """The kinds that one cluster serves."""

    def __init__(self) -> None:
        self._custom: dict[str, Kind] = {}

    def __iter__(self) -> Iterator[Kind]:
        yield from KINDS
        served = (kind for kind in self._custom.values() if kind.versions)
        yield from sorted(served, key=lambda kind: (kind.group, kind.plural))

    def __getitem__(self, kind_id: str) -> Kind:
        return BUILT_IN.get(kind_id) or self._custom[kind_id]

    def __contains__(self, kind_id: str) -> bool:
        return kind_id in BUILT_IN or kind_id in self._custom

    def get(self, kind_id: str) -> Kind | None:
        return BUILT_IN.get(kind_id) or self._custom.get(kind_id)

    def define(self, definitions: Iterable[Resource]) -> None:
        """Serve these custom kinds and no others. Of two with one name, the first is served."""
        self._custom = {}
        for kind in map(defined_kind, definitions):
            self._custom.setdefault(kind.id, kind)

    def find(self, api_version: str, name: str) -> Kind | None:
        """The kind that a manifest's `apiVersion` and `kind` mean."""
        if kind := _BUILT_IN_BY_TYPE.get((api_version, name)):
            return kind
        group, _, version = api_version.rpartition("/")
        kind = self._custom.get(f"{name}.{group}")
        return kind if kind and version in kind.versions else None

    def resolve(self, typed: str) -> Kind | None:
        """The kind that a person means by `po`, `Pods`, `deploy.apps` or `deployments.v1.apps`."""
        name, _, qualifier = typed.lower().partition(".")
        for kind in self:
            # Only a short name has to be typed in lower case.
            is_short = name in kind.short_names and typed.startswith(name)
            if is_short or name in (kind.plural, kind.singular, kind.name.lower()):
                versioned = [f"{version}.{kind.group}" for version in kind.versions]
                if kind.group.startswith(qualifier) or qualifier in versioned:
                    return kind
        return None
