"""The JSONPath of a custom column, of --sort-by or of `wait`, which may omit the braces and the first dot."""

import re
from typing import Any

from simulator.api.jsonpath import JsonPath, JsonPathError
from simulator.engine import Engine
from simulator.tools.kubectl.errors import KubectlError

_RELAXED = re.compile(r"\{\.?([^{}]+)\}|\.?([^{}]+)")


class FieldQuery:
    """Raises KubectlError for a path that cannot be read, or that does not fit the object."""

    def __init__(self, path: str, engine: Engine) -> None:
        self.template = _as_template(path)
        try:
            self._path = JsonPath(self.template, engine)
        except JsonPathError as error:
            raise KubectlError(str(error)) from None

    def find(self, data: Any) -> list[Any]:
        try:
            return self._path.find(data)
        except JsonPathError as error:
            raise KubectlError(str(error)) from None


def _as_template(path: str) -> str:
    if not path:
        return path
    if not (match := _RELAXED.fullmatch(path)):
        raise KubectlError(
            "unexpected path string, expected a 'name1.name2' or '.name1.name2' "
            "or '{name1.name2}' or '{.name1.name2}'"
        )
    return f"{{.{match[1] or match[2]}}}"
