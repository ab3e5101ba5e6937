"""The ways in which a program fails."""

from simulator.engine import Reason, reason

NOT_FOUND = "No such file or directory"
DENIED = "Permission denied"
NOT_PERMITTED = "Operation not permitted"
READ_ONLY = "Read-only file system"
NO_SPACE = "No space left on device"
IS_DIRECTORY = "Is a directory"
NOT_DIRECTORY = "Not a directory"
NOT_EMPTY = "Directory not empty"
EXISTS = "File exists"
BUSY = "Device or resource busy"


class Failure(Exception):
    """Ends a program with `code`, after `name: message` on its stderr and `note` for the learner."""

    def __init__(self, message: str = "", code: int = 1, note: Reason | None = None) -> None:
        super().__init__(message)
        self.message, self.code, self.note = message, code, note


class FileError(Failure):
    """`problem` is the C library's wording, such as "No such file or directory"."""

    def __init__(self, path: str, problem: str) -> None:
        super().__init__(f"{path}: {problem}")
        self.path, self.problem = path, problem


class CannotRun(FileError):
    """No process was started: `code` is 127 if the executable is missing, 126 if it may not be run."""

    def __init__(self, path: str, problem: str) -> None:
        super().__init__(path, problem)
        self.code = 127 if problem == NOT_FOUND else 126


def unsimulated_flag(name: str) -> Failure:
    return Failure(code=2, note=reason("not-simulated.flag", name=name))


def unsimulated_syntax(name: str) -> Failure:
    return Failure(code=2, note=reason("not-simulated.syntax", name=name))
