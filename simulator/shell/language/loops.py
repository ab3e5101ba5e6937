"""Tells whether a running shell is in a loop that it will never leave by itself."""

from simulator.shell.language import instructions as op
from simulator.shell.language.compiler import compile_script
from simulator.shell.process import Process
from simulator.shell.streams import NULL


def loops_for_ever(process: Process) -> bool:
    shell = process.shell
    if shell is None or may_be_cut_off(process):
        return False
    # A loop's rounds begin just after its first instruction.
    starts = (
        compile_script(frame.source, shell.dialect).instructions[block.again - 1]
        for frame in shell.frames
        for block in frame.blocks
        if block.again
    )
    return any(isinstance(start, op.Loop) and start.is_endless for start in starts)


def may_be_cut_off(process: Process) -> bool:
    """Under `set -e` a failure ends any loop, and before a pipe so does a reader that has had enough."""
    exits_on_failure = process.shell is not None and "e" in process.shell.options
    return exits_on_failure or process.descriptors.get(1, NULL).kind == "write"
