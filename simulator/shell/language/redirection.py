"""Points a process's descriptors at files, devices and one another."""

from simulator.shell.call import Call
from simulator.shell.devices import OWN_STREAMS, open_output, read_file
from simulator.shell.errors import NOT_FOUND, Failure, FileError
from simulator.shell.language.tokens import Redirection
from simulator.shell.streams import NULL, Descriptor


def redirect(call: Call, redirection: Redirection, target: str, dialect: str) -> None:
    descriptors, number, operator = call.process.descriptors, redirection.number, redirection.operator
    if operator.startswith("<<"):
        descriptors[number] = _input(call, target + "\n" * (operator == "<<<"))
    elif operator[-1] == "&" and target == "-":
        descriptors[number] = NULL
    elif operator[-1] == "&" and target.isdecimal():
        if len(target) > 1 or int(target) not in descriptors:
            raise Failure(f"{target}: Bad file descriptor")
        descriptors[number] = descriptors[int(target)]
    else:
        try:
            descriptors[number] = _open(call, operator, target)
        except FileError as error:
            raise _reworded(error, dialect, is_input=operator[0] == "<") from None
        if "&" in operator:
            descriptors[2] = descriptors[number]


def _open(call: Call, operator: str, path: str) -> Descriptor:
    if operator[0] != "<" or path in OWN_STREAMS or path == "/dev/null":
        return open_output(call, path, append=operator.endswith(">>"))
    return _input(call, read_file(call, path))


def _input(call: Call, text: str) -> Descriptor:
    descriptor = Descriptor("read", call.processes.new_pipe(text).id)
    call.processes.pipes.hold(call.process, descriptor)
    return descriptor


def _reworded(error: FileError, dialect: str, *, is_input: bool) -> Failure:
    if dialect == "bash":
        return error
    problem = error.problem
    if problem == NOT_FOUND and dialect == "ash":
        problem = "no such file" if is_input else "nonexistent directory"
    elif problem == NOT_FOUND:
        problem = "No such file" if is_input else "Directory nonexistent"
    verb = ("can't " if dialect == "ash" else "cannot ") + ("open" if is_input else "create")
    return Failure(f"{verb} {error.path}: {problem}", 1 if dialect == "ash" else 2)
