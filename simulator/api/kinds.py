"""The registry of kinds: the built-in ones, and those that a cluster's definitions add."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib.resources import files
from typing import Self

import msgspec
import yaml

from simulator.api.resource import Resource, cached_by_spec, dig

ALL_VERBS = ("create", "delete", "deletecollection", "get", "list", "patch", "update", "watch")


@dataclass(frozen=True)
class Kind:
    """`versions` starts with the preferred one, in which objects are stored.

    A kind that is not `simulated` is checked and stored, but nothing acts on it.
    """

    name: str
    plural: str
    group: str = ""
    versions: tuple[str, ...] = ("v1",)
    short_names: tuple[str, ...] = ()
    namespaced: bool = True
    categories: tuple[str, ...] = ()
    verbs: tuple[str, ...] = ALL_VERBS
    subresources: tuple[str, ...] = ()
    counts_generations: bool = False
    simulated: bool = True
    custom: bool = False
    custom_singular: str = ""

    @classmethod
    def from_definition(cls, definition: Resource) -> Self:
        spec, names = definition.spec, definition.spec["names"]
        served = [version for version in spec["versions"] if version.get("served")]
        served.sort(key=lambda version: not version.get("storage"))
        return cls(
            name=names["kind"],
            plural=names["plural"],
            group=spec["group"],
            versions=tuple(version["name"] for version in served),
            short_names=tuple(names.get("shortNames", ())),
            namespaced=spec["scope"] == "Namespaced",
            categories=tuple(names.get("categories", ())),
            subresources=tuple(dig(served[0], "subresources", default=())) if served else (),
            counts_generations=True,
            custom=True,
            custom_singular=names.get("singular", ""),
        )

    @cached_property
    def id(self) -> str:
        """Unique among kinds, and the `kind` of a Key or a Resource."""
        is_namesake = self.custom or self.group == "events.k8s.io"
        return f"{self.name}.{self.group}" if is_namesake else self.name

    @cached_property
    def api_version(self) -> str:
        return self.group_version(self.versions[0])

    @property
    def singular(self) -> str:
        return self.custom_singular or self.name.lower()

    @property
    def resource(self) -> str:
        """As errors name it: `deployments.apps`."""
        return f"{self.plural}.{self.group}" if self.group else self.plural

    @property
    def qualified_name(self) -> str:
        """As kubectl prints it before a slash: `deployment.apps`."""
        return f"{self.name.lower()}.{self.group}" if self.group else self.name.lower()

    def group_version(self, version: str) -> str:
        return f"{self.group}/{version}" if self.group else version


defined_kind = cached_by_spec(Kind.from_definition)


def _read_built_in() -> dict[str, Kind]:
    groups = yaml.load(files(__package__).joinpath("kinds.yaml").read_bytes(), yaml.CSafeLoader)
    kinds = (msgspec.convert({"group": group, **row}, Kind) for group, rows in groups.items() for row in rows)
    return {kind.id: kind for kind in kinds}


BUILT_IN = _read_built_in()
_BUILT_IN_BY_TYPE = {
    (kind.group_version(version), kind.name): kind for kind in BUILT_IN.values() for version in kind.versions
}


class Kinds:
    """The kinds that one cluster serves."""

    def __init__(self) -> None:
        self._custom: dict[str, Kind] = {}

    def __iter__(self) -> Iterator[Kind]:
        yield from BUILT_IN.values()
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
