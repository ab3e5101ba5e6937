"""Programs that order lines: `sort`, `uniq` and `tac`."""

import re
from functools import partial
from itertools import groupby

from simulator.shell.call import Call
from simulator.shell.errors import unsimulated_flag
from simulator.shell.options import parse_options
from simulator.shell.process import Wait
from simulator.shell.programs.inputs import Inputs, joined, lines_of

_KEY = re.compile(r"([1-9][0-9]{0,5})([bfhnrV]*)(?:,([1-9][0-9]{0,5})([bfhnrV]*))?")
_NUMBER = re.compile(r"\s*(-?(?:[0-9]+\.?[0-9]*|\.[0-9]+))([kKMGT]?)")
SortKey = str | float | tuple[str, ...]


def sort(call: Call) -> int | Wait:
    """In the C locale, where capitals come first."""
    long = {"reverse": "r", "numeric-sort": "n", "unique": "u", "key": "k", "field-separator": "t"}
    options = parse_options(call, "bfhnrVusk:t:", long, unsimulated="cCdgimMoRz")
    inputs = Inputs(call, options.operands)
    if isinstance(text := inputs.gather(), Wait):
        return text
    lines, usual = lines_of(text), "".join(letter for letter in "bfhnrV" if letter in options)
    call.charge(len(lines) * (1 + len(options.every("k"))) // 2)
    if not options.has_any("us"):
        lines.sort(reverse="r" in options)
    keys = []
    for written in reversed(options.every("k") or ["1"]):
        if not (found := _KEY.fullmatch(written)):
            raise unsimulated_flag(f"sort -k {written}")
        flags = found[2] + (found[4] or "") or usual
        fields = slice(int(found[1]) - 1, int(found[3]) if found[3] else None)
        keys.append(partial(_sort_key, fields, options.text("t"), flags))
        lines.sort(key=keys[-1], reverse="r" in flags)
    if "u" in options:
        lines = [next(group) for _, group in groupby(lines, lambda line: [key(line) for key in keys])]
    call.out(joined(lines))
    return 2 * inputs.has_failed


def _sort_key(fields: slice, separator: str, flags: str, line: str) -> SortKey:
    if fields != slice(0, None):
        line = separator.join(
            (line.split(separator) if separator else re.findall(r"\s*+\S+|\s+", line))[fields]
        )
    if "n" in flags or "h" in flags:
        found = _NUMBER.match(line)
        scale = 1024 ** " KMGT".index(found[2].upper() or " ") if found and "h" in flags else 1
        return float(found[1]) * scale if found else 0.0
    if "V" in flags:
        return tuple(piece.zfill(20) if piece.isdigit() else piece for piece in re.split(r"([0-9]+)", line))
    line = line.lstrip() if "b" in flags else line
    return line.upper() if "f" in flags else line


def uniq(call: Call) -> int | Wait:
    long = {"count": "c", "repeated": "d", "unique": "u", "ignore-case": "i"}
    options = parse_options(call, "cdui", long, unsimulated="Dfswz")
    if len(options.operands) > 1:
        raise unsimulated_flag("uniq INPUT OUTPUT")
    inputs = Inputs(call, options.operands)
    if isinstance(text := inputs.gather(), Wait):
        return text
    call.charge(text.count("\n") // 5)
    kept = []
    for _, group in groupby(lines_of(text), str.lower if "i" in options else None):
        line, *repeats = group
        if ("u" if repeats else "d") not in options:
            kept.append(f"{1 + len(repeats):7} {line}" if "c" in options else line)
    call.out(joined(kept))
    return inputs.result


def tac(call: Call) -> int | Wait:
    inputs = Inputs(call, parse_options(call, "", unsimulated="brs").operands, whole=True)
    for chunk in inputs:
        call.out(joined(chunk.lines[::-1]))
    return inputs.result
