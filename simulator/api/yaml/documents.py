"""A file as the documents that kubectl finds in it (upstream: util/yaml.YAMLOrJSONDecoder)."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import yaml

from simulator.api.fields import FieldPath
from simulator.api.yaml.errors import YamlError
from simulator.api.yaml.hints import Hint, missing_separator, pasted_text_hint
from simulator.api.yaml.json_text import read_json_value
from simulator.api.yaml.loading import Loader, key_text, to_bytes
from simulator.api.yaml.scalars import resolve
from simulator.engine import reason

_SEPARATOR = re.compile(r"^---(.*)\n", re.MULTILINE)
_NOT_SPACE = re.compile(r"[^ \t\r\n]")


@dataclass(frozen=True)
class Document:
    """`lines_before` is how far down its file `text` starts. Lines count from 1, from the file's top."""

    value: Any
    text: str
    lines_before: int = 0

    def line_of(self, path: Iterable[str | int]) -> int:
        """The line of a field, or of its nearest ancestor that was written."""
        parts = tuple(path)
        ancestors = (parts[:length] for length in range(len(parts), -1, -1))
        return next((self._lines[path] for path in ancestors if path in self._lines), self.lines_before + 1)

    def path_at(self, line: int) -> FieldPath | None:
        """The innermost field that starts on this line, or failing that the last to start above it."""
        if not self.lines_before < line <= self.lines_before + self.text.count("\n") + 1:
            return None
        above = [(start, len(path), path) for path, start in self._lines.items() if start <= line]
        return FieldPath(max(above, key=lambda entry: entry[:2])[2]) if above else None

    @cached_property
    def pasted_text_hint(self) -> Hint | None:
        """The likely cause of an error in this document, where that is a character one cannot see."""
        return pasted_text_hint(self.text, self.lines_before)

    @cached_property
    def missing_separator(self) -> Hint | None:
        return missing_separator(self.text, self.lines_before)

    @cached_property
    def _lines(self) -> dict[tuple[str | int, ...], int]:
        lines: dict[tuple[str | int, ...], int] = {}

        def visit(node: yaml.Node, path: tuple[str | int, ...], mark: Any) -> None:
            lines[path] = self.lines_before + mark.line + 1
            if isinstance(node, yaml.SequenceNode):
                for index, item in enumerate(node.value):
                    visit(item, (*path, index), item.start_mark)
            elif isinstance(node, yaml.MappingNode):
                for key, item in node.value:
                    name = key.value if key.style else key_text(resolve(key.value))
                    visit(item, (*path, name), key.start_mark)

        # Some JSON is not YAML, and PyYAML refuses an anchor used twice. Then only the start is known.
        with suppress(yaml.YAMLError):
            if root := next(yaml.compose_all(to_bytes(self.text), yaml.CBaseLoader), None):
                visit(root, (), root.start_mark)
        return lines


def read_documents(text: str) -> Iterator[Document]:
    """Each document that is not empty. Raises YamlError on reaching one that cannot be read."""
    to_bytes(text)  # It refuses a text that is too large.
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    documents = _json_documents(text) if text.lstrip().startswith("{") else _yaml_documents(text)
    return (document for document in documents if document.value is not None)


def _json_documents(text: str) -> Iterator[Document]:
    """What starts like JSON may yet be YAML, until two values have been read."""
    count = end = lines_before = counted = 0
    while found := _NOT_SPACE.search(text, end):
        start = found.start()
        lines_before, counted = lines_before + text.count("\n", counted, start), start
        try:
            value, end = read_json_value(text, start)
        except YamlError as error:
            if count > 1:
                raise
            yield from _yaml_instead(text[start:], lines_before, error)
            return
        count += 1
        yield Document(value, text[start:end], lines_before)


def _yaml_instead(text: str, lines_before: int, json_error: YamlError) -> Iterator[Document]:
    documents = _yaml_documents(text, lines_before)
    try:
        yield next(documents)
    except YamlError:
        if hint := pasted_text_hint(text.replace("\t", " "), lines_before):
            json_error.line, json_error.hint = hint
        raise json_error from None
    yield from documents


def _yaml_documents(text: str, lines_before: int = 0) -> Iterator[Document]:
    loader = Loader()
    for chunk, before in _split(text if text.endswith("\n") else text + "\n", lines_before):
        try:
            value = loader.load(chunk)
        except YamlError as error:
            own = (before + min(error.line, chunk.count("\n")), error.hint)
            line, hint = pasted_text_hint(chunk, before, near=own[0]) or own
            raise YamlError(f"error converting YAML to JSON: {error.message}", line, hint) from None
        yield Document(value, chunk, before)


def _split(text: str, lines_before: int) -> Iterator[tuple[str, int]]:
    """kubectl cuts at `---` before it parses, so its line numbers start again in each document."""
    start = 0
    for separator in _SEPARATOR.finditer(text):
        chunk = text[start : separator.start()]
        separator_line = lines_before + chunk.count("\n") + 1
        if (rest := separator[1].strip()) and not rest.startswith("#"):
            message = f"invalid Yaml document separator: {rest}"
            raise YamlError(message, separator_line, reason("hint.separator-alone"))
        if chunk:
            yield chunk, lines_before
            start, lines_before = separator.end(), separator_line
    yield text[start:], lines_before
