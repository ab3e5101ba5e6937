"""The builtins `read` and `mapfile`."""

import re

from simulator.shell.language.builtins.variables import check_name
from simulator.shell.language.context import Context
from simulator.shell.language.expansion import DEFAULT_SEPARATORS, split_fields
from simulator.shell.options import parse_options
from simulator.shell.process import Wait

# Escaped separators hide as these while a line is split. No text holds a lone high surrogate.
_STAND_INS = [chr(code) for code in range(0xD800, 0xD880)]


def read(context: Context) -> int | Wait:
    call, variables, process = context.call, context.variables, context.process
    options = parse_options(call, "rsp:a:", unsimulated="dentuN")
    names = options.operands or ["REPLY"]
    for name in [*names, *options.every("a")]:
        check_name(context, name)
    if process.signals:
        return 128 + process.signals[0]
    line = call.read_line()
    process.prompt = options.text("p") if isinstance(line, Wait) else ""
    if isinstance(line, Wait):
        return line
    call.charge(len(names) + (len(line) >> 8))
    text = line.removesuffix("\n")
    separators = context.expander.separators if options.operands or "a" in options else ""
    stand_ins = dict(zip(separators, _STAND_INS, strict=False))
    if "r" not in options:
        text = re.sub(r"\\(.)", lambda escape: stand_ins.get(escape[1], escape[1]), text)
    restored = str.maketrans({stand_in: separator for separator, stand_in in stand_ins.items()})
    text = text.strip("".join(blank for blank in DEFAULT_SEPARATORS if blank in separators))
    if "a" in options:
        fields = split_fields(text, separators) if text else []
        variables.set_array(options.text("a"), [field.translate(restored) for field in fields])
    else:
        fields = split_fields(text, separators, len(names) - 1) if len(names) > 1 else [text]
        for index, name in enumerate(names):
            variables.set(name, fields[index].translate(restored) if index < len(fields) else "")
    return int(not line.endswith("\n"))


def mapfile(context: Context) -> int | Wait:
    options = parse_options(context.call, "t", unsimulated="cCdnOsu")
    check_name(context, name := next(iter(options.operands), "MAPFILE"))
    if isinstance(text := context.call.read_all(), Wait):
        return text
    context.call.charge(text.count("\n") // 8)
    lines = re.findall(r".*\n|.+", text)
    context.variables.set_array(
        name, [line.removesuffix("\n") for line in lines] if "t" in options else lines
    )
    return 0
