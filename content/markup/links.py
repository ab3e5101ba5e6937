"""Links between items, as they are written. A target is an item's key, such as `model:slug`."""

import re
from collections.abc import Iterator, Mapping

from content import registry

REFERENCE = re.compile(r"\[\[([^\[\]\s]+)\]\]")
KEY_OR_PATH = re.compile(r"\b[a-z]++:[\w-]+|/[\w/.-]+")
# What stands between `[[` and `]]`, or a key at the start of a link's address.
WRITTEN_TARGET = re.compile(r"(?<=\[\[)[a-z0-9-]+(?=\]\])|(?:(?<=\[\[)|(?<=\]\())[a-z]+:[a-z0-9-]+")
DIRECTIVE = re.compile(r"^(?P<start>::[ \t]*(?P<name>[a-z]+) )(?P<slugs>.*)", re.MULTILINE)


def linkings_by_prefix() -> dict[str, registry.Linking]:
    return {model._meta.model_name: linking for model, linking in registry.linkings().items()}


def target_of(reference: str) -> str:
    """A slug alone is short for a term's key."""
    prefix = next((prefix for prefix, linking in linkings_by_prefix().items() if linking.is_term), "")
    return reference if ":" in reference else f"{prefix}:{reference}"


def targets_in(text: str) -> Iterator[str]:
    """The keys and the paths that a text may link to, found without rendering it."""
    yield from KEY_OR_PATH.findall(text)
    yield from map(target_of, REFERENCE.findall(text))
    for directive in DIRECTIVE.finditer(text):
        if prefix := _prefix_of(directive["name"]):
            yield from (f"{prefix}:{slug}" for slug in directive["slugs"].split())


def redirected(text: str, new_slugs: Mapping[str, str]) -> str:
    """The text, with its links following the items that have new slugs. Those are given by their old keys."""

    def in_link(written: re.Match[str]) -> str:
        prefix, colon, slug = written[0].rpartition(":")
        return prefix + colon + new_slugs.get(target_of(written[0]), slug)

    def in_directive(directive: re.Match[str]) -> str:
        prefix, slugs = _prefix_of(directive["name"]), directive["slugs"].split(" ")
        return directive["start"] + " ".join(new_slugs.get(f"{prefix}:{slug}", slug) for slug in slugs)

    return DIRECTIVE.sub(in_directive, WRITTEN_TARGET.sub(in_link, text))


def _prefix_of(directive: str) -> str:
    return next((prefix for prefix, each in linkings_by_prefix().items() if each.directive == directive), "")
