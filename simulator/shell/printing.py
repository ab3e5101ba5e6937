"""`echo` and `printf`, which are builtins as well as programs."""

import re
import shlex
from collections.abc import Callable

from simulator.shell.call import Call
from simulator.shell.errors import Failure, unsimulated_flag
from simulator.shell.escapes import unescape
from simulator.shell.limits import check_size

_ECHO_FLAGS = re.compile(r"-[neE]+")
_DIRECTIVE = re.compile(r"%([-+ #0]{0,5})([0-9]{0,5}|\*)(\.[0-9]{0,3})?l{0,2}([^0-9]?)")


def echo(call: Call, *, always_unescape: bool = False) -> int:
    """Dash's own `echo` always reads escapes, and knows no flag but `-n`."""
    words, flags = call.argv[1:], ""
    while words and words[0][:1] == "-" and _ECHO_FLAGS.fullmatch(words[0]):
        if always_unescape and words[0] != "-n":
            break
        flags += words.pop(0)
    text = " ".join(words) + "\n" * ("n" not in flags)
    if always_unescape or flags.rfind("e") > flags.rfind("E"):
        call.charge(text.count("\\") // 8)
        text = unescape(text.partition("\\c")[0])
    call.out(text)
    return 0


def printf(call: Call) -> int:
    arguments = call.argv[2:] if call.argv[1:2] == ["--"] else call.argv[1:]
    if not arguments:
        raise Failure("usage: printf format [arguments]", 2)
    if arguments[0] == "-v":
        raise unsimulated_flag("printf -v")
    template, pending = arguments[0], arguments[:0:-1]
    invalid: list[str] = []

    def number(text: str) -> float:
        try:
            return _parse_number(text)
        except ValueError:
            invalid.append(text)
            return 0

    while True:
        count = len(pending)
        call.out(fill_template(call, template, pending, number, escapes=True))
        if not pending or len(pending) == count:
            break
    if invalid:
        raise Failure(
            f"invalid number '{invalid[0]}'" if call.is_busybox else f"{invalid[0]}: invalid number"
        )
    return 0


def _parse_number(text: str) -> float:
    if text[:1] in ("'", '"') and text[1:]:
        return ord(text[1])
    if re.fullmatch(r"[-+]?[0-9]{0,20}\.[0-9]{1,30}", text):
        return float(text)
    return int(text[:40] or "0", 16 if text.startswith("0x") else 8 if text.startswith("0") else 10)


def fill_template(
    call: Call, template: str, pending: list[str], number: Callable[[str], float], *, escapes: bool
) -> str:
    """Go through a printf format once, taking values from the end of `pending`."""
    call.charge(1 + template.count("%") + template.count("\\") // 2 + (len(template) >> 10))
    pieces, position, size = [], 0, 0
    literal = (lambda text: unescape(text, quotes=True)) if escapes else str
    for found in _DIRECTIVE.finditer(template):
        pieces += [literal(template[position : found.start()]), _convert(call, found, pending, number)]
        position, size = found.end(), size + len(pieces[-1])
        check_size(size)
    return "".join(pieces) + literal(template[position:])


def _convert(call: Call, directive: re.Match[str], pending: list[str], number: Callable[[str], float]) -> str:
    flags, width, precision, kind = directive.groups("")
    if kind == "%":
        return "%"
    if not kind or kind not in "sbqcdiuoxXfFeEgG":
        raise Failure(f"{directive[0]}: invalid format")
    if width == "*":
        width = str(max(-99_999, min(99_999, int(number(pending.pop() if pending else "")))))
    text, layout = pending.pop() if pending else "", f"%{flags}{width}{precision}"
    if kind in "sbqc":
        call.charge(text.count("\\") // 8)
        text = unescape(text) if kind == "b" else shlex.quote(text) if kind == "q" else text
        return (layout + "s") % (text[:1] if kind == "c" else text)
    return (layout + kind) % (int(number(text)) if kind in "diuoxX" else number(text))
