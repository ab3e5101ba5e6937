"""Parses uploaded XML in time and memory that follow from its size."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.parsers import expat

from django.utils.translation import gettext as _

from sheets.rows import TableError

MAX_DEPTH = 100
MAX_TAG_BYTES = 1_000_000
CHUNK = 2**16


class ParsedElement(NamedTuple):
    """An element. The names of tags have no prefix, and `text` leaves out that of its children."""

    tag: str
    parent: str
    attributes: dict[str, str]
    text: str
    line: int
    depth: int


def elements(xml: bytes, encoding: str | None = None) -> Iterator[ParsedElement]:
    """Each element as it ends, so children come before their parent. Broken XML raises `ExpatError`."""
    parser = expat.ParserCreate(encoding)
    unended: list[tuple[str, dict[str, str], list[str], int]] = [("", {}, [], 0)]
    ended: list[ParsedElement] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(unended) > MAX_DEPTH:
            raise TableError(_("The XML is nested more than %d deep.") % MAX_DEPTH)
        unended.append((name.rpartition(":")[2], attributes, [], parser.CurrentLineNumber))

    def end(name: str) -> None:
        tag, attributes, text, line = unended.pop()
        ended.append(ParsedElement(tag, unended[-1][0], attributes, "".join(text), line, len(unended)))

    def declare(name: str, system: str | None, public: str | None, has_declarations: bool) -> None:
        if has_declarations or system:
            raise TableError(_("The XML declares entities or refers to other files."))

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.StartDoctypeDeclHandler = start, end, declare
    parser.CharacterDataHandler = lambda text: unended[-1][2].append(text)
    for offset in range(0, len(xml) + 1, CHUNK):
        # Expat holds a tag back until it has all of it, and then makes every attribute at once.
        if offset - parser.CurrentByteIndex > MAX_TAG_BYTES:
            raise TableError(_("The XML has a tag of more than %d bytes.") % MAX_TAG_BYTES)
        parser.Parse(xml[offset : offset + CHUNK], offset + CHUNK > len(xml))
        yield from ended
        ended.clear()
