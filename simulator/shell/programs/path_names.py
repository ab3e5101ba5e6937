"""Programs that work on the name of a file: `readlink`, `realpath`, `basename`, `dirname` and `pwd`."""

import posixpath

from simulator.shell.call import Call
from simulator.shell.options import parse_options, require_operands
from simulator.shell.programs.inputs import joined


def readlink(call: Call) -> int:
    """`readlink` and `realpath`."""
    options = parse_options(call, "f", unsimulated="emn")
    for path in require_operands(call, options):
        call.charge(1)
        if "f" in options or call.name == "realpath":
            call.out(call.files.resolve(path) + "\n")
        elif (file := call.files.find(path, follow=False)) and file.kind == "link":
            call.out(file.text + "\n")
        else:
            return 1
    return 0


def basename(call: Call) -> int:
    path, suffix, *_ = [*require_operands(call, parse_options(call, "", unsimulated="asz")), ""]
    name = posixpath.basename(path.rstrip("/")) or path[:1]
    call.out((name.removesuffix(suffix) or name) + "\n")
    return 0


def dirname(call: Call) -> int:
    paths = require_operands(call, parse_options(call, "", unsimulated="z"))
    call.out(joined([posixpath.dirname(path.rstrip("/") or path) or "." for path in paths]))
    return 0


def pwd(call: Call) -> int:
    call.out((call.files.resolve(".") if "-P" in call.argv else call.cwd) + "\n")
    return 0
