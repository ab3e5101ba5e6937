"""Applies a patch of any type (upstream: apiserver/pkg/endpoints/handlers/patch.go)."""

from contextlib import suppress
from typing import Any, Literal

import jsonpatch
import jsonpointer

from simulator.api.errors import ApiError
from simulator.api.go import go_json
from simulator.api.kinds import Kind
from simulator.api.patch.strategic import strategic_merge
from simulator.api.resource import Fields, deep_copy
from simulator.api.schema.go_types import type_of
from simulator.api.schema.scalars import json_type
from simulator.api.yaml.errors import MAX_BYTES
from simulator.api.yaml.loading import nests_too_deep

PatchType = Literal["strategic", "merge", "json"]
# jsonpatch checks little of an operation's form, so a malformed one fails in many ways.
_FAILED_OPERATION = (
    jsonpatch.JsonPatchException,
    jsonpointer.JsonPointerException,
    LookupError,
    RecursionError,
    TypeError,
    ValueError,
)


def apply_patch(kind: Kind, body: Fields, patch: Any, patch_type: PatchType) -> Fields:
    """The patched object, which may share unchanged parts with `body`. Raises ApiError."""
    if patch_type == "json":
        return json_patch(body, patch)
    if patch_type == "strategic" and kind.custom:
        raise ApiError(
            "UnsupportedMediaType",
            "the body of the request was in an unknown format - accepted media types include: "
            "application/json-patch+json, application/merge-patch+json, application/apply-patch+yaml",
        )
    if not isinstance(patch, dict):
        raise _undecodable(patch, "map[string]interface {}", is_strategic=patch_type == "strategic")
    if patch_type == "merge":
        return merge_patch(body, patch)
    # The result is read into the kind's own struct, whatever the patch says that its type is.
    own_type = {name: body[name] for name in ("apiVersion", "kind") if name in body}
    return strategic_merge(body, patch, type_of(kind)) | own_type


def merge_patch(body: Any, patch: Fields) -> Fields:
    """RFC 7386: maps merge, null deletes, and anything else replaces, lists included."""
    result = dict(body) if isinstance(body, dict) else {}
    for name, value in patch.items():
        if value is None:
            result.pop(name, None)
        else:
            result[name] = merge_patch(result.get(name), value) if isinstance(value, dict) else value
    return result


def json_patch(body: Fields, operations: Any) -> Fields:
    """RFC 6902. The API server does not say which operation failed, or why."""
    if not isinstance(operations, list):
        raise _undecodable(operations, "[]handlers.jsonPatchOp")
    for operation in operations:
        if not isinstance(operation, dict):
            raise _undecodable(operation, "handlers.jsonPatchOp")
    result = None
    with suppress(*_FAILED_OPERATION):
        result = _run(deep_copy(operations), deep_copy(body))
    if not isinstance(result, dict) or nests_too_deep(result):
        raise ApiError("Invalid", "the server rejected our request due to an error in our request")
    return result


def _run(operations: list[Fields], document: Any) -> Any:
    copied = 0
    for operation in operations:
        if operation.get("op") == "copy":
            # Each copy can double the document.
            copied += len(go_json(jsonpointer.resolve_pointer(document, operation["from"])))
            if copied > MAX_BYTES:
                raise ValueError
        _with_kubernetes_leniency(operation, document)
        document = jsonpatch.apply_patch(document, [operation], in_place=True)
    return document


def _with_kubernetes_leniency(operation: Fields, document: Any) -> None:
    """Unlike the RFC, it lets `replace` set a field that is not there, and counts `-1` from the end."""
    above, _, last = str(operation["path"]).rpartition("/")
    parent = jsonpointer.resolve_pointer(document, above)
    if isinstance(parent, dict) and operation["op"] == "replace":
        operation["op"] = "add"
    elif isinstance(parent, list) and last.startswith("-") and last[1:].isdigit():
        operation["path"] = f"{above}/{len(parent) + int(last) + (operation['op'] == 'add')}"


def _undecodable(value: Any, wanted: str, *, is_strategic: bool = False) -> ApiError:
    why = f"json: cannot unmarshal {json_type(value)} into Go value of type {wanted}"
    return ApiError.bad_request(why if is_strategic else f"error decoding patch: {why}")
