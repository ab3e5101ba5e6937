"""Goes through the paths that a program is given."""

from collections.abc import Callable, Iterable

from simulator.shell.call import Call
from simulator.shell.errors import FileError
from simulator.shell.volumes import File


def for_each(
    call: Call, paths: Iterable[str], act: Callable[[str], object], gnu: str, busybox: str = ""
) -> int:
    """Act on each path, and go on after a failure. `gnu` and `busybox` word it; "cannot" becomes "can't"."""
    wording = (busybox or gnu.replace("cannot", "can't")) if call.is_busybox else gnu
    status = 0
    for path in paths:
        call.charge(1)
        try:
            act(path)
        except FileError as error:
            call.err(f"{call.name}: {wording.format(error.path)}: {error.problem}\n")
            status = 1
    return status


def beneath(call: Call, path: str) -> list[tuple[str, File]]:
    """`path` and all within it, each directory before its content."""
    entries = []
    for entry in call.files.walk(path):
        call.charge(1)
        entries.append(entry)
    return entries
