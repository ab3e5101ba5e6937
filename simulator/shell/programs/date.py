"""`date`, on the virtual clock, always in UTC."""

import re
from datetime import UTC, datetime
from functools import partial

from simulator.shell.call import Call
from simulator.shell.errors import Failure, unsimulated_flag
from simulator.shell.options import parse_options

_DIRECTIVE = re.compile(r"%(-?)([0-9]?)(:z|.)")
_USUAL = "%a %b %e %T UTC %Y"
_ISO = {"": "%F", "date": "%F", "hours": "%FT%H%:z", "minutes": "%FT%R%:z", "seconds": "%FT%T%:z"}
# Python passes these to the C library, which lacks them on some systems.
_SHORTHANDS = {
    "F": "%Y-%m-%d", "T": "%H:%M:%S", "R": "%H:%M", "D": "%m/%d/%y", "r": "%I:%M:%S %p", "h": "%b",
    "x": "%m/%d/%y", "X": "%H:%M:%S", ":z": "+00:00", "n": "\n", "t": "\t",
}  # fmt: skip
_PORTABLE = "aAbBdGHIjmMpSuUVwWyYzZ%"


def date(call: Call) -> int:
    precisions = [word[2:] for word in call.argv if word.startswith("-I")]
    call.argv = [word for word in call.argv if not word.startswith("-I")]
    options = parse_options(call, "uRd:", {"utc": "u", "date": "d"}, unsimulated="rs")
    layout = "%a, %d %b %Y %T %z" if "R" in options else _USUAL
    if precisions:
        if precisions[0] not in _ISO:
            raise unsimulated_flag(f"date -I{precisions[0]}")
        layout = _ISO[precisions[0]]
    if options.operands:
        if not options.operands[0].startswith("+"):
            raise Failure(f"invalid date '{options.operands[0]}'")
        layout = options.operands[0][1:]
    time = _parse(options.text("d")) if "d" in options else datetime.fromtimestamp(call.now, UTC)
    call.charge(1 + layout.count("%") // 3)
    call.out(_DIRECTIVE.sub(partial(_field, time), layout) + "\n")
    return 0


def _parse(text: str) -> datetime:
    try:
        time = datetime.fromtimestamp(int(text[1:]), UTC) if text[:1] == "@" else datetime.fromisoformat(text)
        return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
    except (ValueError, OverflowError, OSError):
        raise unsimulated_flag(f"date -d {text}") from None


def _field(time: datetime, directive: re.Match[str]) -> str:
    is_bare, digits, letter = directive.groups()
    if letter == "N":
        return f"{time.microsecond:06}000"[: int(digits or 9)]
    if letter == "s":
        text = str(int(time.timestamp()))
    elif letter == "e":
        text = f"{time.day:2}"
    elif letter == "c":
        text = time.ctime()
    elif letter in _SHORTHANDS or letter in _PORTABLE:
        text = time.strftime(_SHORTHANDS.get(letter, "%" + letter))
    else:
        return directive[0]
    return text[:-1].lstrip("0 ") + text[-1] if is_bare else text
