"""What kubectl itself checks of a document before it sends anything (upstream: kubectl/pkg/validation)."""

from collections.abc import Iterator
from typing import Any

from simulator.api.errors import ApiError
from simulator.api.fields import FieldError, FieldPath
from simulator.api.go import quote
from simulator.api.kinds import Kinds
from simulator.api.resource import Fields
from simulator.api.schema import decode
from simulator.api.schema.go_types import type_of
from simulator.api.schema.hints import closest
from simulator.engine import reason


def check_document(kinds: Kinds, value: Any) -> list[FieldError]:
    """Fields are left to the server, except in a List, which the server never sees as such."""
    if errors := list(_check_type(value, FieldPath())):
        return errors
    if (value["apiVersion"], value["kind"]) == ("v1", "List") and isinstance(value.get("items"), list):
        for index, item in enumerate(value["items"]):
            path = FieldPath.of("items", index)
            errors += list(_check_type(item, path)) or _check_fields(kinds, item, path)
    return errors


def _check_type(value: Any, path: FieldPath) -> Iterator[FieldError]:
    if not isinstance(value, dict):
        yield FieldError(path, "invalid object to validate", hint=reason("hint.not-a-manifest"))
        return
    for name in ("apiVersion", "kind"):
        if value.get(name) is None:
            if typed := closest(name, list(value)[:20], cutoff=0.75):
                hint = reason("hint.misspelt-field", field=typed, suggestion=name)
            else:
                hint = reason("hint.needs-type", field=name)
            yield FieldError(path.child(typed) if typed else path, f"{name} not set", hint=hint)
        elif not isinstance(value[name], str):
            yield FieldError(
                path.child(name), f"{name} isn't string type", hint=reason("hint.needs-type", field=name)
            )
        elif name == "apiVersion" and value[name].count("/") > 1:
            yield FieldError(path.child(name), f"unexpected GroupVersion string: {value[name]}")


def _check_fields(kinds: Kinds, item: Fields, path: FieldPath) -> Iterator[FieldError]:
    kind, version = kinds.find(item["apiVersion"], item["kind"]), item["apiVersion"].rpartition("/")[2]
    if kind is None or kind.custom:
        return
    try:
        unknown = decode(kind, version, item).unknown
    except ApiError:
        return  # The server refuses a value of the wrong type, in its own words.
    root = type_of(kind, version)
    for error in unknown:
        *above, name = error.path
        holder = f"io.k8s.{(root.at(above) or root).spelling}"
        place = FieldPath.of(kind.name, *above)
        problem = f"ValidationError({place}): unknown field {quote(str(name))} in {holder}"
        yield FieldError(FieldPath((*path, *error.path)), problem, hint=error.hint)
