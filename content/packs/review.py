"""Holds the bundled course, or a part of it, to every standard."""

from collections.abc import Collection, Iterator

from content.models import Domain
from content.packs.entries import Finding, Pack
from content.packs.formats import pack_formats
from content.packs.standards import Scope, translation_problems


class Review:
    """With no slugs, of the whole pack. With some, of those items and what belongs to them."""

    def __init__(self, pack: Pack, slugs: Collection[str]) -> None:
        self.pack = pack
        self.slugs = slugs
        formats = pack_formats()
        # A slug picks out an item that has files of its own.
        self.named_models = [model for model in formats if not formats[model].has_many_per_file]
        self.scope = Scope(pack, [model.key_for(slug) for model in self.named_models for slug in slugs])
        self.standards = [pack_format.standards(self.scope, model) for model, pack_format in formats.items()]

    def findings(self) -> Iterator[Finding | str]:
        yield from self._reading_findings()
        found = {self.pack.entries[key].slug for key in self.scope.keys & self.pack.entries.keys()}
        kinds = " or ".join(model._meta.model_name for model in self.named_models)
        for slug in sorted(set(self.slugs) - found):
            yield f"The {kinds} “{slug}” is missing, or cannot be read."
        if sum(entry.fields["weight"] for entry in self.pack.of(Domain)) != 100:
            yield "The domains' weights do not add up to 100."
        for entry in filter(self.scope.includes, self.pack.entries.values()):
            yield from map(entry.locate, translation_problems(entry.fields))
        for standards in self.standards:
            yield from standards.findings()

    def _reading_findings(self) -> Iterator[Finding]:
        """What could not be read, leaving out the files of items that were not asked for."""
        folders = {
            pattern.partition("/")[0]
            for pack_format in pack_formats().values()
            for pattern in pack_format.patterns
            if pack_format.is_named_by_slug
        }
        for finding in self.pack.findings:
            folder, *names = finding.place.path.relative_to(self.pack.root).with_suffix("").parts
            if not self.slugs or folder not in folders or names[0] in self.slugs:
                yield finding
