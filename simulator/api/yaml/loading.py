"""One YAML document as the JSON value that kubectl makes of it (upstream: sigs.k8s.io/yaml)."""

import base64
import math
from typing import Any

import yaml
from yaml.events import AliasEvent, MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent

from simulator.api.go import go_json, quote
from simulator.api.resource import deep_copy
from simulator.api.yaml.errors import (
    MAX_BYTES,
    MAX_DEPTH,
    MAX_VALUES,
    YamlError,
    too_deep,
    too_large,
    too_many_values,
)
from simulator.api.yaml.scalars import resolve
from simulator.engine import reason

# Reading a text again counts as this many values, plus one per this many characters.
REREADING = 100
_TAG_PREFIX = "tag:yaml.org,2002:"
_TAGS = {bool: "bool", int: "int", float: "float", str: "str", type(None): "null"}


def to_bytes(text: str) -> bytes:
    encoded = text.encode(errors="surrogatepass")
    if len(encoded) > MAX_BYTES:
        raise too_large()
    return encoded


def nests_too_deep(value: Any, depth: int = 0) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return depth >= MAX_DEPTH or any(nests_too_deep(item, depth + 1) for item in items)


def count_values(value: Any) -> int:
    if isinstance(value, dict):
        return 1 + len(value) + sum(map(count_values, value.values()))
    return 1 + sum(map(count_values, value)) if isinstance(value, list) else 1


def load_yaml(text: str) -> Any:
    """The first document in `text`, or None if there is none. Raises YamlError."""
    return Loader().load(text)


class Loader:
    """Reads documents in turn. Together, and with their aliases expanded, they must keep to the limits."""

    def __init__(self) -> None:
        self._expanded = self._values = 0
        self._bracket = ""
        self._anchors: dict[str, Any] = {}
        self._faults: list[YamlError] = []

    def load(self, text: str) -> Any:
        while True:
            try:
                return self._load(text)
            except yaml.MarkedYAMLError as error:
                if error.problem != "found unexpected ':'" or not (error.context_mark and error.problem_mark):
                    raise _syntax_error(error) from None
                # In `{a:, b: c}` go-yaml, unlike libyaml, takes the colon to be part of the scalar.
                start, end = error.context_mark.index, error.problem_mark.index + 1
                text = text[:start] + "'" + text[start:end].replace("'", "''") + "'" + text[end:]
                self._values += REREADING + len(text) // REREADING

    def _load(self, text: str) -> Any:
        self._next: Any = yaml.CBaseLoader(to_bytes(text)).get_event
        self._anchors.clear()
        try:
            self._next()
            if isinstance(self._next(), yaml.StreamEndEvent):
                return None
            value = self._node(self._next(), 0)
            self._next()
        except yaml.reader.ReaderError as error:
            line = to_bytes(text).count(b"\n", 0, error.position) + 1
            raise YamlError(f"yaml: {error.reason}", line, reason("hint.control-character")) from None
        # go-yaml parses a whole document before it reads any value, so syntax errors come first.
        if self._faults:
            raise self._faults[0]
        return value

    def _node(self, event: Any, depth: int) -> Any:
        self._values += 1
        if self._values > MAX_VALUES:
            raise too_many_values(_line(event))
        kind = type(event)
        if kind is ScalarEvent:
            value = self._scalar(event)
        elif kind is AliasEvent:
            return self._alias(event, depth)
        elif depth >= MAX_DEPTH:
            raise too_deep(_line(event))
        else:
            if event.anchor:
                self._anchors[event.anchor] = ...
            outer, is_mapping = self._bracket, kind is MappingStartEvent
            self._bracket = ("}" if is_mapping else "]") if event.flow_style else ""
            value = self._mapping(depth + 1) if is_mapping else self._sequence(depth + 1)
            self._bracket = outer
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _sequence(self, depth: int) -> list[Any]:
        items = []
        while type(event := self._next()) is not SequenceEndEvent:
            items.append(self._node(event, depth))
        return items

    def _mapping(self, depth: int) -> dict[str, Any]:
        """Of two keys that are the same the later wins, even if it comes from a merge."""
        mapping: dict[str, Any] = {}
        while type(event := self._next()) is not MappingEndEvent:
            key, value = self._node(event, depth), self._node(self._next(), depth)
            if key == "<<" and not getattr(event, "style", None):
                self._merge(mapping, value, event)
            else:
                mapping[key if type(key) is str else self._key(key, value, event)] = value
        return mapping

    def _merge(self, mapping: dict[str, Any], sources: Any, event: Any) -> None:
        for source in reversed(sources) if isinstance(sources, list) else [sources]:
            if isinstance(source, dict):
                mapping.update(source)
            else:
                self._fail("yaml: map merge requires map or sequence of maps as the value", event)

    def _key(self, key: Any, value: Any, event: Any) -> str:
        if isinstance(key, dict | list):
            self._fail(f"yaml: invalid map key: {_go_syntax(key)}", event)
        elif key is None:
            shown = "<nil>" if value is None else _go_syntax(value)
            self._fail(f"unsupported map key of type: %!s(<nil>), key: <nil>, value: {shown}", event)
        return key_text(key)

    def _scalar(self, event: Any) -> Any:
        if event.tag:
            return self._tagged(event, event.tag.removeprefix(_TAG_PREFIX))
        if event.style:
            return event.value
        if self._bracket and "?" in event.value:
            # Between brackets go-yaml, unlike libyaml, ends an unquoted scalar at a question mark.
            message = _at_line(event.start_mark.line, f"did not find expected ',' or '{self._bracket}'")
            raise YamlError(message, _line(event), reason("hint.quote-special-character"))
        return self._finite(resolve(event.value), event)

    def _finite(self, value: Any, event: Any) -> Any:
        if type(value) is float and not math.isfinite(value):
            shown = "NaN" if math.isnan(value) else f"{value:+}".title()
            self._fail(f"json: unsupported value: {shown}", event)
        return value

    def _tagged(self, event: Any, tag: str) -> Any:
        if tag == "binary":
            try:
                return base64.b64decode(event.value.replace("\n", ""), validate=True).decode(errors="replace")
            except ValueError:
                self._fail("yaml: !!binary value contains invalid base64 data", event)
        if tag == "str" or tag not in _TAGS.values():
            return event.value
        value = resolve(event.value)
        found = _TAGS[type(value)]
        if found != tag and (found, tag) != ("int", "float"):
            self._fail(f"yaml: cannot decode !!{found} `{event.value}` as a !!{tag}", event)
        return self._finite(value, event)

    def _alias(self, event: Any, depth: int) -> Any:
        name = event.anchor
        if name not in self._anchors:
            hint = reason("hint.unknown-anchor", name=name)
            raise YamlError(f"yaml: unknown anchor '{name}' referenced", _line(event), hint)
        if (value := self._anchors[name]) is ...:
            raise YamlError(f"yaml: anchor '{name}' value contains itself", _line(event))
        self._expanded += len(go_json(value))
        self._values += count_values(value)
        if self._expanded > MAX_BYTES or self._values > MAX_VALUES:
            hint = reason("hint.too-large", limit=MAX_BYTES)
            raise YamlError("yaml: document contains excessive aliasing", _line(event), hint)
        if nests_too_deep(value, depth):
            raise too_deep(_line(event))
        return deep_copy(value)

    def _fail(self, message: str, event: Any) -> None:
        if not self._faults:
            self._faults.append(YamlError(message, _line(event)))


def key_text(key: Any) -> str:
    """JSON has only strings for keys, so `yes: 1` has the key `true`."""
    return key if isinstance(key, str) else go_json(key) if isinstance(key, int | float) else ""


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _at_line(line: int, problem: str) -> str:
    return f"yaml: line {line}: {problem}" if line else f"yaml: {problem}"


def _syntax_error(error: yaml.MarkedYAMLError) -> YamlError:
    """go-yaml counts lines from 1 in its scanner but from 0 in its parser, and never names line 0."""
    problem_line = error.problem_mark.line if error.problem_mark else 0
    context_line = error.context_mark.line if error.context_mark else 0
    in_scanner = isinstance(error, yaml.scanner.ScannerError)
    shown = problem_line + in_scanner if problem_line else context_line
    problem = str(error.problem)
    message = _at_line(shown, problem)

    if "depth" in problem:
        return too_deep(problem_line + 1)
    if "quoted scalar" in str(error.context):
        hint = reason("hint.bad-escape") if "escape" in problem else reason("hint.unclosed-quote")
        return YamlError(message, context_line + 1, hint)
    if "expected ':'" in problem:
        return YamlError(message, context_line + 1, reason("hint.missing-colon"))
    if "flow" in str(error.context):
        return YamlError(message, context_line + 1, reason("hint.unclosed-bracket"))
    if "mapping values" in problem:
        return YamlError(message, problem_line + 1, reason("hint.unexpected-colon"))
    if "cannot start any token" in problem or "alphabetic" in problem:
        return YamlError(message, problem_line + 1, reason("hint.quote-special-character"))
    return YamlError(message, problem_line + 1, reason("hint.indentation"))


def _go_syntax(value: Any) -> str:
    """Go's `%#v`, for what go-yaml decodes."""
    if isinstance(value, dict):
        pairs = (f"{quote(key)}:{_go_syntax(value[key])}" for key in sorted(value))
        return "map[interface {}]interface {}{" + ", ".join(pairs) + "}"
    if isinstance(value, list):
        return "[]interface {}{" + ", ".join(map(_go_syntax, value)) + "}"
    if value is None:
        return "interface {}(nil)"
    return quote(value) if isinstance(value, str) else go_json(value)
