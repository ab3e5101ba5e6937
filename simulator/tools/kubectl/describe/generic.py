"""The description of a kind that has no describer of its own: every field, under a spelled-out name."""

import re

from simulator.api.go import plain
from simulator.api.resource import Fields, Resource, changed
from simulator.tools.kubectl.describe.layout import Lines, field, indented, labels_and_annotations
from simulator.tools.kubectl.describe.lookup import Lookup

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|-+")
_ACRONYMS = {"API", "URL", "UID", "OSB", "GUID"}


def describe_any(resource: Resource, _lookup: Lookup) -> Lines:
    yield field("Name", resource.name)
    yield field("Namespace", resource.namespace)
    yield from labels_and_annotations(resource.metadata)
    metadata = changed(resource.metadata, name=None, namespace=None, labels=None, annotations=None)
    yield from _content({**resource.body, "metadata": metadata})


def _content(fields: Fields) -> Lines:
    for name, value in sorted(fields.items()):
        if not isinstance(value, dict | list):
            yield field(_title(name), value)
            continue
        yield f"{_title(name)}:"
        for item in value if isinstance(value, list) else [value]:
            yield from indented(_content(item) if isinstance(item, dict) else [plain(item)])


def _title(name: str) -> str:
    """`apiVersion` becomes `API Version`; a name with anything but letters and dashes stays as it is."""
    if not (name.isascii() and name.replace("-", "").isalpha()):
        return name
    words = _WORD.findall(name)
    return " ".join(
        word.upper() if word.upper() in _ACRONYMS else word[0].upper() + word[1:] for word in words
    )
