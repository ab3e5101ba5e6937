"""Measures YAML as a stream, before a tree of it takes 300 bytes a value or overflows the stack."""

from dataclasses import dataclass

import yaml
from django.utils.translation import gettext as _

from content.problems import ContentError

MAX_VALUES = 500_000
MAX_CHARACTERS = 20 * 2**20
MAX_DEPTH = 50
MAX_ALIASES = 100


@dataclass
class YamlBudget:
    """The limits on one text, or on several together, and how much of them is used."""

    max_values: int = MAX_VALUES
    values: int = 0
    characters: int = 0

    def spend(self, source: str) -> None:
        """An alias costs as much as what it stands for. Raises `yaml.YAMLError` if the source is invalid."""
        if source.count("%TAG") > MAX_ALIASES:  # The parser compares each with all the others.
            raise ContentError(_("The YAML has more than %d aliases.") % MAX_ALIASES)
        unended: list[tuple[str | None, int, int]] = []
        costs: dict[str | None, tuple[int, int]] = {}
        aliases = 0
        for event in yaml.parse(source, Loader=yaml.CBaseLoader):
            values, characters = 0, 0
            if isinstance(event, yaml.ScalarEvent):
                values, characters = costs[event.anchor] = 1, len(event.value)
            elif isinstance(event, yaml.CollectionStartEvent):
                unended.append((event.anchor, self.values, self.characters))
                values = 1
            elif isinstance(event, yaml.CollectionEndEvent):
                anchor, values_before, characters_before = unended.pop()
                costs[anchor] = self.values - values_before, self.characters - characters_before
            elif isinstance(event, yaml.AliasEvent):
                # One that is inside its own anchor has no end.
                is_endless = any(anchor == event.anchor for anchor, *_before in unended)
                values, characters = (self.max_values, 0) if is_endless else costs.get(event.anchor, (0, 0))
                aliases += 1
            elif isinstance(event, yaml.DocumentEndEvent):
                return  # A second document is an error, which composing reports.
            self.values, self.characters = self.values + values, self.characters + characters
            if excess := self._excess(len(unended), aliases):
                raise ContentError(excess, event.start_mark.line + 1 if event.start_mark else 1)

    def _excess(self, depth: int, aliases: int) -> str:
        if depth > MAX_DEPTH:
            return _("The YAML is nested more than %d deep.") % MAX_DEPTH
        if aliases > MAX_ALIASES:
            return _("The YAML has more than %d aliases.") % MAX_ALIASES
        if self.values > self.max_values:
            return _("The YAML has more than %d values.") % self.max_values
        if self.characters > MAX_CHARACTERS:
            return _("The YAML has more than %d characters.") % MAX_CHARACTERS
        return ""
