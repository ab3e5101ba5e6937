"""Content as read from files, before it reaches a database."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from django.core.exceptions import ValidationError

from content.models import Bundled
from content.models.base import digest_of
from content.problems import ContentError, Problem
from content.yaml_nodes import Node

ModelT = TypeVar("ModelT", bound=Bundled)
# Any item may have these keys. They are no part of its text, and so of its digest.
STANDING_KEYS = ("draft", "private")


@dataclass(frozen=True)
class Place:
    path: Path
    line: int = 1


@dataclass(frozen=True)
class Finding:
    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place.path}:{self.place.line}: {self.message}"


@dataclass
class Entry(Generic[ModelT]):
    """One item's authored fields, with slugs for its related objects, and where each was written."""

    model: type[ModelT]
    slug: str
    fields: dict[str, Any]
    place: Place
    field_places: dict[str, Place] = field(default_factory=dict)
    is_draft: bool = False
    is_private: bool = False

    @property
    def key(self) -> str:
        return f"{self.model._meta.model_name}:{self.slug}"

    @property
    def digest(self) -> str:
        return digest_of(self.fields)

    @property
    def relations(self) -> dict[str, type[Bundled]]:
        fields: list[Any] = [self.model._meta.get_field(name) for name in self.fields]
        return {field.name: field.related_model for field in fields if field.is_relation}

    def read_standing(self, node: Node) -> Self:
        self.is_draft |= node["draft"].flag()
        self.is_private |= node["private"].flag()
        return self

    def build(self) -> ModelT:
        """An unsaved object, without its related objects."""
        relations = self.relations
        return self.model(
            slug=self.slug, **{name: self.fields[name] for name in self.fields.keys() - relations}
        )

    def locate(self, problem: Problem) -> Finding:
        start = self.field_places.get(problem.field, self.place)
        return Finding(Place(start.path, start.line + problem.line - 1), problem.message)


@dataclass
class Bundle:
    """Every item that could be read, each after those that it refers to, and why the rest could not."""

    entries: dict[str, Entry[Any]] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    # What is not in the files but may be referred to, as a pack refers to the course that it joins.
    outside: dict[str, Entry[Any]] = field(default_factory=dict)
    # A pack may come from a site that has lessons which this one lacks.
    may_lack_lessons: bool = False

    def find(self, key: str) -> Entry[Any] | None:
        return self.entries.get(key) or self.outside.get(key)

    def of(self, model: type[ModelT]) -> list[Entry[ModelT]]:
        return [entry for entry in self.entries.values() if entry.model is model]

    def add(self, entry: Entry[Any]) -> None:
        problems = list(self._problems(entry))
        self.findings += map(entry.locate, problems)
        if not problems:
            self.entries[entry.key] = entry

    @contextmanager
    def reading(self, path: Path) -> Iterator[None]:
        """One bad file or item does not keep the others from being read."""
        try:
            yield
        except ContentError as error:
            self.findings.append(Finding(Place(path, error.line), error.message))
        except UnicodeDecodeError:
            self.findings.append(Finding(Place(path), "Save this file as UTF-8."))

    def _problems(self, entry: Entry[Any]) -> Iterator[Problem]:
        if not re.fullmatch(r"[a-z0-9-]+", entry.slug):
            yield Problem(f"“{entry.slug}” may hold only lower-case letters, digits and hyphens.")
        if earlier := self.entries.get(entry.key):
            yield Problem(f"“{entry.slug}” is already in {earlier.place.path}.")
        relations = entry.relations
        for name, model in relations.items():
            slug = entry.fields[name]
            is_excused = name == "lesson" and self.may_lack_lessons
            if slug and not is_excused and not self.find(f"{model._meta.model_name}:{slug}"):
                yield Problem(f"There is no {name} “{slug}”.", field=name)
        item = entry.build()
        try:
            item.clean_fields(exclude={each.name for each in item._meta.fields if each.is_relation})
            item.clean()
        except ValidationError as error:
            for name, errors in error.update_error_dict({}).items():
                prefix = f"{name}: " if name in entry.fields else ""
                yield Problem(prefix + " ".join(ValidationError(errors).messages), field=name)


def read_text(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig")
