"""`sed`, with addresses, blocks and the commands s, y, p, d, q, a, i, c and =."""

from simulator.shell.call import Call
from simulator.shell.errors import Failure
from simulator.shell.options import parse_options
from simulator.shell.process import Wait
from simulator.shell.programs.inputs import Inputs
from simulator.shell.programs.sed.editor import Editor
from simulator.shell.programs.sed.syntax import Script

_LONG = {"quiet": "n", "regexp-extended": "E", "expression": "e", "in-place": "i"}


def sed(call: Call) -> int | Wait:
    suffixes = [word[2:] for word in call.argv if word.startswith("-i.")]
    call.argv = ["-i" if word.startswith("-i.") else word for word in call.argv]
    options = parse_options(call, "nEriue:", _LONG, unsimulated="fsz")
    names = options.operands
    if "e" not in options and not names:
        raise Failure("usage: sed [OPTION]... SCRIPT [FILE]...")
    source = "\n".join(options.every("e") or [names.pop(0)])
    call.charge(len(source))
    commands = Script(call, source, extended=options.has_any("Er")).commands
    if "i" in options and not names:
        raise Failure("no input files")
    editor = Editor(call, commands, is_quiet="n" in options)
    inputs = Inputs(call, names, whole=any("$" in command.addresses for command in commands))
    for chunk in inputs:
        if "i" in options:
            call.state["line"] = 0
            for suffix in suffixes[:1]:
                call.files.write(chunk.name + suffix, chunk.text)
            call.files.write(chunk.name, editor.edit(chunk, is_final=True))
        else:
            call.out(editor.edit(chunk, is_final=chunk.is_last and chunk.name == inputs.names[-1]))
        if editor.has_quit:
            return 0
    return inputs.wait or inputs.has_failed * (1 if call.is_busybox else 2)
