"""Writes content as a pack's files, with each kind's own writer. Here too is what the writers share."""

from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from accounts.models import Visibility
from content.languages import LANGUAGES
from content.models import Content, Image
from content.models.image import ADDRESS
from content.packs.formats import pack_formats

Fields = Mapping[str, Any]


class Dumper(yaml.SafeDumper):
    """Writes a text of several lines as a block, and never an alias."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def write_files(items: Sequence[Content]) -> dict[str, bytes]:
    """By path, with the images that the items show."""
    texts = {
        path: text
        for model, pack_format in pack_formats().items()
        for path, text in pack_format.write([item for item in items if isinstance(item, model)], items)
    }
    images = Image.objects.in_bulk({name for text in texts.values() for name in ADDRESS.findall(text)})
    files = {path: text.encode() for path, text in texts.items()}
    return files | {f"images/{name}": bytes(image.data) for name, image in images.items()}


def publishing_of(item: Content) -> Fields:
    """The `draft` and `private` keys, where they apply."""
    return without_blanks(draft=item.is_draft or None, private=item.visibility == Visibility.PRIVATE or None)


def dump(document: Fields) -> str:
    return yaml.dump(document, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=10_000)


def without_blanks(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value not in ("", None, [], {})}


def text_of(fields: Fields, name: str) -> Any:
    """One text if it serves both languages."""
    english, japanese = (fields[f"{name}_{language}"] for language in LANGUAGES)
    return english if english == japanese else without_blanks(en=english, ja=japanese)
