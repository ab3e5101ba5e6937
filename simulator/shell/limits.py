"""The sizes that no script may pass. The limits on work are in `call.py` and `usage.py`."""

from collections.abc import Sized

from simulator.engine import reason
from simulator.shell.errors import Failure

# The most characters in one variable, pipe or result.
TEXT_LIMIT = 4 * 1024 * 1024
NESTING_LIMIT = 40
FIELD_LIMIT = 20_000
NAME_LIMIT = 1000


def check_size(size: int) -> None:
    if size > TEXT_LIMIT:
        raise Failure("out of memory", 2, reason("limit.text-size", limit=TEXT_LIMIT))


def check_nesting(depth: int) -> None:
    if depth > NESTING_LIMIT:
        raise nested_too_deeply()


def nested_too_deeply() -> Failure:
    return Failure("nested too deeply", 2, reason("limit.script-nesting", limit=NESTING_LIMIT))


def check_fields(count: int) -> None:
    if count > FIELD_LIMIT:
        raise Failure("Argument list too long", 126, reason("limit.arguments", limit=FIELD_LIMIT))


def check_names(names: Sized) -> None:
    """Call it before adding to a table of variables, functions or aliases."""
    if len(names) >= NAME_LIMIT:
        raise Failure("out of memory", 2, reason("limit.variables", limit=NAME_LIMIT))
