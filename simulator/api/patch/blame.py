"""The refusal of a strategic patch whose result does not decode."""

import re
from typing import Any

from simulator.api.errors import ApiError
from simulator.api.go import plain
from simulator.api.kinds import Kind
from simulator.api.patch.strategic import ORDER
from simulator.api.resource import Fields
from simulator.api.schema.go_types import type_of

_WRONG_TYPE = re.compile(r"json: cannot unmarshal (\w+)( \S+)? into Go struct field \S+ of type (\S+)")
_GO_KINDS = {"array": "slice", "object": "map", "number": "int64"}
_RESTORED = {"struct": "struct from:", "map": "map from", "list": "slice from"}


def blame_strategic_patch(kind: Kind, version: str, patch: Fields, error: ApiError) -> ApiError:
    """The server quotes the patch, and converts the result without JSON, so its words differ too."""
    if not error.causes or error.causes[0].path != ("patch",):
        return error
    detail = error.causes[0].detail
    wanted = type_of(kind, version).at(error.located[0].path)
    if wanted and (match := _WRONG_TYPE.fullmatch(detail)):
        found = "float64" if match[2] else _GO_KINDS.get(match[1], match[1])
        if wanted.shape in _RESTORED:
            detail = f"cannot restore {_RESTORED[wanted.shape]} {found}"
        elif (found, wanted.shape) == ("int64", "string") or (match[2] and "int" in wanted.shape):
            detail = f"cannot convert {found} to {match[3]}"
        elif wanted.shape in ("string", "bool", "int32", "int64"):
            detail = f"unrecognized type: {wanted.shape}"
    elif detail.startswith("illegal base64"):
        detail = f"error decoding from json: {detail}"
    return ApiError.invalid_patch(plain(_left_over(patch)), detail, error.located)


def _left_over(patch: Any) -> Any:
    """The patch as the error quotes it: without the ordered lists, which merging has removed."""
    if not isinstance(patch, dict):
        return patch
    return {
        name: _left_over(value)
        for name, value in patch.items()
        if not name.startswith(ORDER) and ORDER + name not in patch
    }
