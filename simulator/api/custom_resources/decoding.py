"""A custom resource, pruned to its schema and given its defaults (upstream: apiserver/schema)."""

from typing import Any

from simulator.api.errors import ApiError
from simulator.api.fields import FieldError, FieldPath
from simulator.api.kinds import Kind
from simulator.api.resource import Fields, Resource, deep_copy, dig
from simulator.api.schema.decoding import MAX_UNKNOWN_FIELDS, Decoded, cannot_be_handled, decode_metadata
from simulator.api.schema.documentation import TYPE_AND_OBJECT_META
from simulator.api.schema.hints import closest
from simulator.api.yaml.errors import MAX_BYTES
from simulator.engine import reason

KEEPS_UNKNOWN = "x-kubernetes-preserve-unknown-fields"
EMBEDDED = "x-kubernetes-embedded-resource"


def version_of(definition: Resource, version: str) -> Fields | None:
    return next((each for each in definition.spec["versions"] if each["name"] == version), None)


def schema_of(definition: Resource, version: str) -> Fields:
    schema: Fields = dig(version_of(definition, version), "schema", "openAPIV3Schema", default={})
    return schema


def field_schema(schema: Fields, name: str) -> Fields | None:
    """The schema of one field of an object, or None if the object may not have it."""
    found = schema.get("properties", {}).get(name, schema.get("additionalProperties"))
    return found if isinstance(found, dict) else {} if found else None


def decode_custom(definition: Resource, version: str, body: Fields) -> Decoded:
    try:
        metadata = decode_metadata(body)
    except ApiError as error:
        raise cannot_be_handled(
            Kind.from_definition(definition), version, error.message, error.causes
        ) from None
    pruner = _Pruner()
    result = pruner.read(body, {**schema_of(definition, version), EMBEDDED: True}, FieldPath())
    unknown = [*metadata.unknown, *sorted(pruner.unknown, key=lambda error: error.path)]
    return Decoded(result | metadata.body, unknown)


class _Pruner:
    def __init__(self) -> None:
        self.unknown: list[FieldError] = []
        self._values_left = MAX_BYTES // 4

    def read(self, value: Any, schema: Fields, path: FieldPath) -> Any:
        # Defaults that hold lists of objects with defaults multiply.
        self._values_left -= 1
        if self._values_left < 0:
            raise ApiError("RequestEntityTooLarge", "the object is too large once it has its defaults")
        if value is None and "default" in schema and not schema.get("nullable"):
            value = schema["default"]
        if isinstance(value, dict):
            return self._read_object(value, schema, path)
        if isinstance(value, list):
            items = schema.get("items", {}) | ({KEEPS_UNKNOWN: True} if schema.get(KEEPS_UNKNOWN) else {})
            return [self.read(item, items, path.item(index)) for index, item in enumerate(value)]
        return value

    def _read_object(self, value: Fields, schema: Fields, path: FieldPath) -> Fields:
        properties = schema.get("properties", {})
        defaults = {name: of["default"] for name, of in properties.items() if "default" in of}
        result = {}
        for name, item in (defaults | value).items():
            of = field_schema(schema, name)
            is_standard = schema.get(EMBEDDED) and name in TYPE_AND_OBJECT_META
            if is_standard or (of is None and schema.get(KEEPS_UNKNOWN)):
                result[name] = deep_copy(item)
            elif of is None:
                self._note_unknown(name, properties, path)
            elif item is not None or of.get("nullable") or "default" in of:
                result[name] = self.read(item, of, path.child(name))
        return result

    def _note_unknown(self, name: str, properties: Fields, path: FieldPath) -> None:
        if len(self.unknown) >= MAX_UNKNOWN_FIELDS:
            return
        if suggestion := closest(name, properties):
            hint = reason("hint.misspelt-field", field=name, suggestion=suggestion)
        else:
            hint = reason("hint.field-not-in-definition", field=name)
        self.unknown.append(FieldError(path.child(name), "unknown field", hint=hint))
