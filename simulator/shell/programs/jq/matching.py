"""jq's functions that take a regular expression."""

from typing import Any

from simulator.shell.call import Call
from simulator.shell.escapes import well_formed
from simulator.shell.patterns import Regex
from simulator.shell.programs.jq.values import JqError, described

NAMES = ("test/1", "test/2", "sub/2", "sub/3", "gsub/2", "gsub/3")


def match(call: Call, name: str, text: Any, pattern: Any, *rest: Any) -> bool | str:
    """`rest` is any replacement, and then any flags."""
    for value in (text, pattern, *rest):
        if not isinstance(value, str):
            raise JqError(f"{described(value)} cannot be matched, as it is not a string")
    is_test = name.startswith("test")
    flags = "".join(rest if is_test else rest[1:])
    regex = Regex(call, "(?i)" * ("i" in flags) + well_formed(pattern))
    if is_test:
        return regex.occurs_in(well_formed(text))
    is_global = name.startswith("gsub") or "g" in flags
    return regex.substitute(well_formed(text), lambda found: rest[0], every=is_global)[0]
