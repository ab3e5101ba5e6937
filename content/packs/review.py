"""Holds the bundled course, or a part of it, to every standard."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from content import registry
from content.catalogue import Catalogue
from content.models import Content, Domain
from content.packs.entries import Entry, Finding, ModelT, Pack
from content.problems import Problem

JAPANESE = re.compile(r"[ぁ-ヺ\u3400-\u9fff]")
CODE = re.compile(r"```.*?```|`[^`]*`", re.DOTALL)
# Names such as "Argo CD" or "kube-proxy" serve both languages. Three plain words in a row do not.
ENGLISH_PROSE = re.compile(r"(?<!\S)[A-Za-z][a-z]* [a-z]+ [a-z]+(?![\w-])")


class Standards:
    """What the bundled items of one kind are held to, and what is reported about them."""

    def __init__(self, review: "Review", model: type[Content]) -> None:
        self.review = review
        self.catalogue = review.catalogue
        self.entries: list[Entry[Any]] = review.chosen(model)

    def findings(self) -> Iterator[Finding | str]:
        raise NotImplementedError

    def outputs(self) -> Iterator[str]:
        """What the simulator printed while `findings` ran, for `--show`."""
        yield from ()

    def columns(self) -> dict[str, list[Entry[Any]]]:
        """By heading, entries to be counted in each competency."""
        return {}

    def summary(self) -> Iterator[str]:
        """Lines to print below those counts."""
        yield from ()


class Review:
    """With no slugs, of the whole pack. With some, of those items and what belongs to them."""

    def __init__(self, pack: Pack, slugs: Collection[str]) -> None:
        self.pack = pack
        self.slugs = slugs
        formats = registry.pack_formats()
        # A slug picks out an item that has files of its own.
        self.prefixes = [model._meta.model_name for model in formats if not formats[model].has_many_per_file]
        self.keys = {f"{prefix}:{slug}" for prefix in self.prefixes for slug in slugs}
        self.catalogue = Catalogue(entry.build() for model in registry.linkings() for entry in pack.of(model))
        self.standards = [pack_format.standards(self, model) for model, pack_format in formats.items()]

    def chosen(self, model: type[ModelT]) -> list[Entry[ModelT]]:
        return list(filter(self._is_chosen, self.pack.of(model)))

    def findings(self) -> Iterator[Finding | str]:
        yield from self._reading_findings()
        found = {self.pack.entries[key].slug for key in self.keys & self.pack.entries.keys()}
        for slug in sorted(set(self.slugs) - found):
            yield f"The {' or '.join(self.prefixes)} “{slug}” is missing, or cannot be read."
        if sum(entry.fields["weight"] for entry in self.pack.of(Domain)) != 100:
            yield "The domains' weights do not add up to 100."
        for entry in filter(self._is_chosen, self.pack.entries.values()):
            yield from map(entry.locate, translation_problems(entry.fields))
        for standards in self.standards:
            yield from standards.findings()

    def _is_chosen(self, entry: Entry[Any]) -> bool:
        related = (
            f"{model._meta.model_name}:{entry.fields[name]}" for name, model in entry.relations.items()
        )
        return not self.slugs or entry.key in self.keys or not self.keys.isdisjoint(related)

    def _reading_findings(self) -> Iterator[Finding]:
        """What could not be read, leaving out the files of items that were not asked for."""
        folders = {
            pattern.partition("/")[0]
            for pack_format in registry.pack_formats().values()
            for pattern in pack_format.patterns
            if pack_format.is_named_by_slug
        }
        for finding in self.pack.findings:
            folder, *names = finding.place.path.relative_to(self.pack.root).with_suffix("").parts
            if not self.slugs or folder not in folders or names[0] in self.slugs:
                yield finding


def translation_problems(fields: Mapping[str, Any]) -> Iterator[Problem]:
    """Each text that is in one language only, in these fields or in the rows that they hold."""
    for name, value in fields.items():
        if isinstance(value, list):
            for row in value:
                yield from translation_problems(row)
        elif name.endswith("_en") and name != "links_en":
            english, japanese = value, fields[name.replace("_en", "_ja")]
            is_english = not JAPANESE.search(japanese) and ENGLISH_PROSE.search(CODE.sub("", japanese))
            if bool(english) != bool(japanese) or is_english:
                start = (english or japanese).partition("\n")[0][:40]
                yield Problem(f"“{start}” is not in both languages. If it is code, put it in backticks.")
