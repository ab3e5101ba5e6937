"""One object from a file, and the lines in that file of its faults."""

from collections.abc import Iterable
from dataclasses import dataclass

from simulator.api.errors import ApiError
from simulator.api.kinds import Kind
from simulator.api.resource import Fields
from simulator.api.yaml import Document
from simulator.engine import Key, Reason, reason
from simulator.problems import Problem
from simulator.tools.kubectl.errors import KubectlError

MAX_FAULTS = 100


@dataclass(frozen=True)
class Origin:
    """`source` is the name in kubectl's messages, and `file` the editor's. `path` leads into a List."""

    source: str
    file: str
    document: Document | None = None
    path: tuple[str | int, ...] = ()

    def problem(self, message: str, path: Iterable[str | int] = (), hint: Reason | None = None) -> Problem:
        """A character that cannot be seen explains an error better than the error does."""
        if self.document is None:
            return Problem(self.file, 1, message, hint)
        line = self.document.line_of((*self.path, *path))
        suspect = self.document.pasted_text_hint
        if suspect and (line <= suspect.line <= line + 1 or not path):
            line, hint = suspect
        return Problem(self.file, line, message, hint)

    def problems(self, error: ApiError | KubectlError) -> list[Problem]:
        if isinstance(error, ApiError) and error.located:
            problems = [
                self.problem(str(cause), cause.path, cause.hint) for cause in error.located[:MAX_FAULTS]
            ]
        elif (
            isinstance(error, ApiError)
            and error.reason == "NotFound"
            and error.kind
            and error.kind.id == "Namespace"
        ):
            hint = reason("hint.create-namespace", namespace=error.name)
            problems = [self.problem(error.message, ("metadata", "namespace"), hint)]
        else:
            problems = [self.problem(error.message, ("metadata", "name"))]
        if self.document and (merged := self.document.missing_separator):
            problems.insert(0, Problem(self.file, merged.line, problems[0].message, merged.reason))
        return problems


@dataclass(frozen=True)
class Manifest:
    """`body` is as it was written, but for its namespace: the one in `key`, or none if it cannot have one."""

    kind: Kind
    version: str
    key: Key
    body: Fields
    origin: Origin

    @property
    def source(self) -> str:
        return self.origin.source
