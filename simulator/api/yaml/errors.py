"""Text that cannot be read, and the limits on what is read."""

from simulator.engine import Reason, reason

MAX_BYTES = 1024 * 1024
MAX_DEPTH = 100
# Work follows the number of values, and a mebibyte can hold half a million.
MAX_VALUES = 50_000


class YamlError(Exception):
    """`message` is kubectl's. `line` is ours: it counts from the top of the file, and marks the fault."""

    def __init__(self, message: str, line: int = 1, hint: Reason | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.line = line
        self.hint = hint


def too_deep(line: int) -> YamlError:
    return YamlError(f"exceeded max depth of {MAX_DEPTH}", line, reason("hint.too-deep", limit=MAX_DEPTH))


def too_large() -> YamlError:
    message = f"the input is larger than the limit of {MAX_BYTES} bytes"
    return YamlError(message, hint=reason("hint.too-large", limit=MAX_BYTES))


def too_many_values(line: int) -> YamlError:
    message = f"the input holds more than the limit of {MAX_VALUES} keys and values"
    return YamlError(message, line, reason("hint.too-many-values", limit=MAX_VALUES))
