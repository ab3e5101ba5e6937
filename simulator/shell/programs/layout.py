"""Filters that lay text out or fill it in: `column`, `paste` and `envsubst`."""

import re
from itertools import zip_longest

from simulator.shell.call import Call
from simulator.shell.errors import unsimulated_flag
from simulator.shell.escapes import unescape
from simulator.shell.language.words import NAME
from simulator.shell.limits import check_size
from simulator.shell.options import parse_options
from simulator.shell.process import Wait
from simulator.shell.programs.inputs import Inputs, joined, lines_of

_VARIABLE = re.compile(rf"\$(?:({NAME.pattern})|\{{({NAME.pattern})\}})")


def column(call: Call) -> int | Wait:
    options = parse_options(call, "ts:", {"table": "t", "separator": "s"}, unsimulated="cJNox")
    if "t" not in options:
        raise unsimulated_flag("column without -t")
    inputs = Inputs(call, options.operands)
    if isinstance(text := inputs.gather(), Wait):
        return text
    call.charge(len(text) >> 5)
    rows = [line.split(options.text("s") or None) for line in lines_of(text) if line.strip()]
    call.charge(len(rows) * max(map(len, rows), default=0) // 16)
    widths = [max(map(len, cells)) for cells in zip_longest(*rows, fillvalue="")]
    check_size(len(rows) * sum(widths))
    call.out(joined(["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]))
    return inputs.result


def paste(call: Call) -> int | Wait:
    options = parse_options(call, "sd:", {"serial": "s", "delimiters": "d"}, unsimulated="z")
    delimiter = unescape(options.text("d", "\t"))
    if len(delimiter) > 1 or options.operands.count("-") > 1:
        raise unsimulated_flag(" ".join(call.argv))
    inputs = Inputs(call, options.operands, whole=True)
    columns = call.state.setdefault("columns", [])
    for chunk in inputs:
        call.charge(chunk.text.count("\n") * len(inputs.names) // 16)
        columns.append(chunk.lines)
    if not inputs.wait:
        rows = columns if "s" in options else zip_longest(*columns, fillvalue="")
        call.out(joined([delimiter.join(row) for row in rows]))
    return inputs.result


def envsubst(call: Call) -> int | Wait:
    """An operand such as `'$A $B'` names the only variables to fill in."""
    operands = parse_options(call, "", unsimulated="v").operands
    chosen = {bare or braced for operand in operands for bare, braced in _VARIABLE.findall(operand)}

    def value(found: re.Match[str]) -> str:
        name = found[1] or found[2]
        text = call.env.get(name, "") if name in chosen or not operands else found[0]
        call.charge(1 + (len(text) >> 7))
        return text

    inputs = Inputs(call, [])
    for chunk in inputs:
        call.out(_VARIABLE.sub(value, chunk.text))
    return inputs.result
