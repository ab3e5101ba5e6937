"""A request's body as it is after a trip through its Go struct (upstream: the strict JSON serializer)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from simulator.api.errors import ApiError
from simulator.api.fields import FieldError, FieldPath, MapKey
from simulator.api.go import quote
from simulator.api.kinds import Kind
from simulator.api.resource import Fields, deep_copy
from simulator.api.schema.go_types import METADATA_ONLY, GoType, go_type, type_of
from simulator.api.schema.hints import unknown_field_hint, wrong_value_hint
from simulator.api.schema.scalars import READERS, ZEROS, WrongTypeError
from simulator.engine import reason

MAX_UNKNOWN_FIELDS = 100
Parts = tuple[str | int, ...]

# These types parse themselves, and a failure there ends Go's decoding at once. Others only take note.
_SELF_PARSING = ("quantity", "int-or-string", "time", "micro-time")


@dataclass(frozen=True, slots=True)
class Decoded:
    body: Fields
    unknown: list[FieldError]


class _WithEmptyMaps(dict[str, Any]):
    """A struct that remembers which of its omitted maps were sent as `{}`."""

    empty_maps: tuple[str, ...] = ()


def was_sent_empty(struct: Fields | None, name: str) -> bool:
    """Neither is stored, but Go's messages show an empty map as `{}` and a missing one as `null`."""
    return isinstance(struct, _WithEmptyMaps) and name in struct.empty_maps


@dataclass(frozen=True, slots=True)
class _Fault:
    path: Parts
    type: GoType
    value: Any
    error: Exception


class _Reader:
    """One pass over one body, which notes whatever does not fit."""

    def __init__(self) -> None:
        self.unknown: list[Parts] = []
        self.faults: list[_Fault] = []

    def read(self, value: Any, of: GoType, path: Parts) -> Any:
        if value is None:
            return _zero(of)
        shape = of.shape
        try:
            if shape == "struct" and isinstance(value, dict):
                return self.read_struct(value, of, path)
            if shape in READERS:
                return READERS[shape](value)
            if shape == "list" and isinstance(value, list | tuple):
                return [self.read(item, of.element, (*path, index)) for index, item in enumerate(value)]
            if shape == "map" and isinstance(value, dict):
                return {key: self.read(item, of.element, (*path, key)) for key, item in value.items()}
            if shape == "schema-or-other" and isinstance(value, dict):
                return self.read_nested_schema(value, of, path)
            if shape in ("any", "schema-or-other"):
                return deep_copy(value)
            raise WrongTypeError(value)
        except (WrongTypeError, ValueError) as error:
            self.faults.append(_Fault(path, of, value, error))
            return None

    def read_struct(self, value: Fields, of: GoType, path: Parts) -> Fields:
        fields, result, empty_maps = of.fields, {}, []
        for name, item in value.items():
            field = fields.get(name)
            if field is None:
                self.unknown.append((*path, name))
            elif item is not None:
                if type(item) is not str or field.type.shape != "string":
                    item = self.read(item, field.type, (*path, name))
                if item or field.keeps_zero:
                    result[name] = item
                elif field.type.shape == "map":
                    empty_maps.append(name)
        for name, field in of.always_present.items():
            if name not in result:
                result[name] = None if field.is_pointer else _zero(field.type)
        if empty_maps:
            result = _WithEmptyMaps(result)
            result.empty_maps = tuple(empty_maps)
        return result

    def read_nested_schema(self, value: Fields, of: GoType, path: Parts) -> Fields:
        """The `items` of a definition's schema parse themselves, and not strictly."""
        known = len(self.unknown)
        result = self.read_struct(value, of.element, path)
        del self.unknown[known:]
        return result


def _zero(of: GoType) -> Any:
    return _Reader().read_struct({}, of, ()) if of.shape == "struct" else ZEROS.get(of.shape)


def decode(kind: Kind, version: str, body: Fields) -> Decoded:
    """A fresh copy of `body` in its stored shape. Raises BadRequest for a value of the wrong type.

    A list, map or pointer that Go never omits, such as a Role's `rules`, is None when it is empty.
    """
    if (named := body.get("kind")) and named != kind.name and isinstance(named, str):
        raise _unregistered(kind, version, named)
    try:
        return decode_as(type_of(kind, version), body)
    except ApiError as error:
        raise cannot_be_handled(kind, version, error.message, error.causes) from None


def decode_as(root: GoType, body: Any) -> Decoded:
    """As `decode`, for any Go type, and with the JSON decoder's bare message."""
    reader = _Reader()
    result = reader.read(body, root, ())
    # kubectl sends keys in sorted order, and the server reports what it meets first.
    if reader.faults:
        faults = sorted(reader.faults, key=lambda fault: (fault.type.shape not in _SELF_PARSING, fault.path))
        causes = [_cause(root, fault) for fault in faults[:MAX_UNKNOWN_FIELDS]]
        raise ApiError.bad_request(causes[0].problem, causes)
    unknown = [
        FieldError(FieldPath(path), "unknown field", hint=unknown_field_hint(root, path))
        for path in sorted(reader.unknown)[:MAX_UNKNOWN_FIELDS]
    ]
    return Decoded(result, unknown)


def decode_metadata(body: Fields) -> Decoded:
    """As `decode_as`, for the `metadata` alone of an object of any kind."""
    return decode_as(go_type(METADATA_ONLY), {"metadata": body.get("metadata")})


def _cause(root: GoType, fault: _Fault) -> FieldError:
    """Go names the innermost struct, then the path from the top without indexes or map keys."""
    path: list[str | int] = []
    names: list[str] = []
    parent = struct = root
    for part in fault.path:
        if parent.shape in ("list", "map"):
            path.append(MapKey(part) if isinstance(part, str) else part)
        else:
            struct = parent
            names.append(str(part))
            path.append(part)
        parent = parent.child(part) or parent

    message = str(fault.error)
    if isinstance(fault.error, WrongTypeError):
        wanted = fault.error.wanted or re.sub(r"[\w.-]+\.(?=\w+\.)", "", fault.type.spelling)
        target = f"struct field {struct.name}.{'.'.join(names)}" if names else "value"
        message = f"json: cannot unmarshal {fault.error.found} into Go {target} of type {wanted}"
    hint = wrong_value_hint(names[-1] if names else "", fault.type, fault.value)
    return FieldError(FieldPath(path), message, hint=hint)


def cannot_be_handled(kind: Kind, version: str, why: str, causes: Sequence[FieldError]) -> ApiError:
    message = f"{kind.name} in version {quote(version)} cannot be handled as a {kind.name}: {why}"
    return ApiError.bad_request(message, causes)


def _unregistered(kind: Kind, version: str, named: str) -> ApiError:
    why = (
        f"no kind {quote(named)} is registered for version {quote(kind.group_version(version))} "
        'in scheme "pkg/api/legacyscheme/scheme.go:30"'
    )
    hint = reason("hint.misspelt-kind", found=named, suggestion=kind.name)
    message = f"{named} in version {quote(version)} cannot be handled as a {kind.name}: {why}"
    return ApiError.bad_request(message, [FieldError(FieldPath.of("kind"), why, hint=hint)])


def strict_decoding_error(kind: Kind, version: str, decoded: Decoded) -> ApiError:
    unknown = (f"unknown field {quote(str(error.path))}" for error in decoded.unknown)
    why = f"strict decoding error: {', '.join(unknown)}"
    return cannot_be_handled(kind, version, why, decoded.unknown)
