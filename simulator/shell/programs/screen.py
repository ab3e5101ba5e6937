"""Programs for a person at the terminal: the editors and `clear`."""

from simulator.engine import reason
from simulator.shell.call import Call
from simulator.shell.errors import Failure
from simulator.shell.options import parse_options, require_operands
from simulator.shell.process import Wait

CLEAR_SCREEN = "\x1b[H\x1b[2J"


def clear(call: Call) -> int:
    call.out(CLEAR_SCREEN)
    return 0


def editor(call: Call) -> int | Wait:
    """`vi`, `vim` and `nano` all open the file in whatever editor the learner has."""
    path = require_operands(call, parse_options(call, ""))[0]
    if not call.has_tty:
        raise Failure(note=reason("not-simulated.program", name=f"{call.name} without a terminal"))
    text = call.edit(path, call.files.read(path) if call.files.find(path) else "")
    if isinstance(text, Wait):
        return text
    if text is not None:
        call.files.write(path, text)
    return 0
