"""What the API server knows of one kind: its names, versions, verbs and subresources."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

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
