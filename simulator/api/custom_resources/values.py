"""Checks a custom resource against its OpenAPI schema (upstream: kube-openapi/pkg/validation)."""

from collections.abc import Iterator
from typing import Any

from simulator.api.custom_resources.decoding import field_schema, schema_of
from simulator.api.fields import FieldError, FieldPath
from simulator.api.go import go_json, quote
from simulator.api.patterns import compile_pattern
from simulator.api.resource import Fields, Resource

INT_OR_STRING = "x-kubernetes-int-or-string"
_TYPE_NAMES = {
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
    list: "array",
    type(None): "null",
}
_DATE = r"\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])"
_IPV4 = r"((25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(25[0-5]|2[0-4]\d|1?\d?\d)"
FORMATS = {
    "byte": r"^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$",
    "date": f"^{_DATE}$",
    "date-time": rf"(?i)^{_DATE}t([01]\d|2[0-3]):[0-5]\d:[0-5]\d(\.\d+)?(z|[-+]\d\d:\d\d)$",
    "email": r"^[^@\s]+@[^@\s]+$",
    "ipv4": f"^{_IPV4}$",
    "uri": r"^([A-Za-z][A-Za-z0-9+.-]*:|/)",
    "uuid": r"(?i)^[0-9a-f]{8}(-?[0-9a-f]{4}){3}-?[0-9a-f]{12}$",
}
Errors = Iterator[FieldError]


def validate_custom(definition: Resource, version: str, body: Fields) -> list[FieldError]:
    return list(check(body, schema_of(definition, version), FieldPath()))


def check(value: Any, schema: Fields, path: FieldPath) -> Errors:
    if value is None and schema.get("nullable"):
        return
    yield from _check_type(value, schema, path)
    yield from _check_alternatives(value, schema, path)
    if isinstance(value, str):
        yield from _check_string(value, schema, path)
    elif isinstance(value, list):
        yield from _check_list(value, schema, path)
    elif type(value) in (int, float):
        yield from _check_number(value, schema, path)
    if "enum" in schema and value not in schema["enum"]:
        choices = (choice if isinstance(choice, str) else go_json(choice) for choice in schema["enum"])
        yield FieldError.unsupported(path, value, choices)
    if isinstance(value, dict):
        yield from _check_object(value, schema, path)


def _should(path: FieldPath, value: Any, rule: str) -> FieldError:
    return FieldError.invalid(path, value, f"{path} in body {rule}")


def _check_type(value: Any, schema: Fields, path: FieldPath) -> Errors:
    wanted = "integer,string" if schema.get(INT_OR_STRING) else schema.get("type")
    found = _TYPE_NAMES.get(type(value), "object")
    if wanted and found not in wanted and (found, wanted) != ("integer", "number"):
        yield _should(path, found, f"must be of type {wanted}: {quote(found)}")


def _check_alternatives(value: Any, schema: Fields, path: FieldPath) -> Errors:
    def unmet(rule: str) -> FieldError:
        return FieldError.invalid(FieldPath(), "", f"{quote(str(path))} must {rule}")

    for keyword in ("anyOf", "oneOf", "allOf"):
        if keyword not in schema:
            continue
        failures = [list(check(value, alternative, path)) for alternative in schema[keyword]]
        passes = failures.count([])
        if keyword == "anyOf" and not passes:
            yield unmet("validate at least one schema (anyOf)")
        elif keyword == "oneOf" and passes != 1:
            found = f"{passes} valid alternatives" if passes else "none valid"
            yield unmet(f"validate one and only one schema (oneOf). Found {found}")
        elif keyword == "allOf" and passes < len(failures):
            yield from (error for errors in failures for error in errors)
            yield unmet("validate all the schemas (allOf)" + ("" if passes else ". None validated"))
        if keyword != "allOf" and not passes:
            yield from failures[0]
    if "not" in schema and not any(check(value, schema["not"], path)):
        yield unmet("not validate the schema (not)")


def _check_string(value: str, schema: Fields, path: FieldPath) -> Errors:
    if len(value) > (longest := schema.get("maxLength", len(value))):
        yield FieldError.too_long(path, longest)
    elif len(value) < schema.get("minLength", 0):
        yield _should(path, value, f"should be at least {schema['minLength']} chars long")
    elif "pattern" in schema and not compile_pattern(schema["pattern"]).search(value):
        yield _should(path, value, f"should match '{schema['pattern']}'")
    if (form := schema.get("format")) in FORMATS and not compile_pattern(FORMATS[form]).search(value):
        yield _should(path, value, f"must be of type {form}: {quote(value)}")


def _check_number(value: float, schema: Fields, path: FieldPath) -> Errors:
    if (factor := schema.get("multipleOf")) and round(value / factor % 1, 9) not in (0, 1):
        yield _should(path, value, f"should be a multiple of {factor}")
    for bound, direction, sign in [("minimum", "greater", -1), ("maximum", "less", 1)]:
        if bound in schema:
            is_exclusive, excess = schema.get(f"exclusive{bound.title()}"), sign * (value - schema[bound])
            if excess > 0 or (is_exclusive and excess == 0):
                relation = "than" if is_exclusive else "than or equal to"
                yield _should(path, value, f"should be {direction} {relation} {schema[bound]}")


def _check_list(items: list[Any], schema: Fields, path: FieldPath) -> Errors:
    for index, item in enumerate(items):
        yield from check(item, schema.get("items", {}), path.item(index))
    yield from _check_size(len(items), schema, "Items", path)
    if (list_type := schema.get("x-kubernetes-list-type")) in ("set", "map"):
        seen, keys = set(), schema.get("x-kubernetes-list-map-keys", ())
        for index, item in enumerate(items):
            is_keyed = list_type == "map" and isinstance(item, dict)
            identity = {key: item[key] for key in sorted(keys) if key in item} if is_keyed else item
            if (text := go_json(identity, sort_keys=True)) in seen:
                yield FieldError.duplicate(path.item(index), identity)
            seen.add(text)


def _check_object(value: Fields, schema: Fields, path: FieldPath) -> Errors:
    yield from _check_size(len(value), schema, "Properties", path)
    for name in sorted(value):
        if of := field_schema(schema, name):
            yield from check(value[name], of, path.child(name))
    for name in schema.get("required", ()):
        if name not in value:
            yield FieldError.required(path.child(name))


def _check_size(size: int, schema: Fields, of: str, path: FieldPath) -> Errors:
    if size < (least := schema.get(f"min{of}", 0)):
        yield _should(path, size, f"should have at least {least} {of.lower()}")
    if size > (most := schema.get(f"max{of}", size)):
        yield FieldError.too_many(path, size, most)
