"""Programs that describe files: `ls` and `stat`."""

import posixpath
import re
import stat as modes
from datetime import UTC, datetime

from simulator.engine import reason
from simulator.shell.call import Call
from simulator.shell.errors import unsimulated_flag
from simulator.shell.host import PROGRAM_DIRECTORIES
from simulator.shell.options import Options, parse_options, require_operands
from simulator.shell.programs.disk_usage import kibibytes_on_disk, readable_size
from simulator.shell.programs.inputs import joined
from simulator.shell.programs.paths import for_each
from simulator.shell.volumes import File

_KINDS = {
    "file": (modes.S_IFREG, "regular file"),
    "directory": (modes.S_IFDIR, "directory"),
    "link": (modes.S_IFLNK, "symbolic link"),
    "device": (modes.S_IFCHR, "character special file"),
}
_STAT_REPORT = "  File: %n\n  Size: %s\t%F\nAccess: (%#a/%A)  Uid: (%u/%U)   Gid: (%g/%G)\nModify: %y"


def _permissions(file: File) -> str:
    return modes.filemode(_KINDS[file.kind][0] | file.mode)


def ls(call: Call) -> int:
    """One name a line, as when the output is not a terminal."""
    long = {"all": "a", "recursive": "R", "color": "1", "human-readable": "h"}
    options, files = parse_options(call, "1aAdhlLnrRStFp", long, unsimulated="cCgGikmoqsuvxXZ"), call.files
    paths = options.operands or ["."]
    found: dict[str, File] = {}
    for path in map(files.resolve, paths):
        if PROGRAM_DIRECTORIES & {path, posixpath.dirname(path)}:
            # Programs are not files here, so the listing lacks them.
            call.engine.note(reason("not-simulated.flag", name=f"ls {path}"))

    def look_up(path: str) -> None:
        follows = not options.has_any("ld") or path.endswith("/")
        found[path] = (follows and files.find(path)) or files.stat(path, follow=False)

    status = for_each(call, paths, look_up, "cannot access '{}'", "{}")
    directories = sorted(
        (path for path, file in found.items() if file.is_directory and "d" not in options), reverse=True
    )
    blocks = [_entries(call, options, {path: found[path] for path in found.keys() - directories})]

    def list_directory(path: str) -> None:
        names = [name for name in files.names(path) if name[0] != "." or options.has_any("aA")]
        call.charge(len(names))
        entries = {
            name: files.stat(f"{path}/{name}", follow=False)
            for name in [".", ".."] * ("a" in options) + names
        }
        heading = [f"{path}:"] if len(paths) > 1 or "R" in options else []
        if options.has_any("ln"):
            total = sum(map(kibibytes_on_disk, entries.values()))
            heading.append(f"total {readable_size(total * 1024) if 'h' in options else total}")
        blocks.append(heading + _entries(call, options, entries))
        if "R" in options:
            directories.extend(
                posixpath.join(path, name) for name in names[::-1] if entries[name].is_directory
            )

    while directories:
        status |= for_each(
            call, [directories.pop()], list_directory, "cannot open directory '{}'", "can't open '{}'"
        )
    call.out("\n".join(joined(block) for block in blocks if block))
    return status * (1 if call.is_busybox else 2)


def _entries(call: Call, options: Options, entries: dict[str, File]) -> list[str]:
    def rank(name: str) -> tuple[float, str]:
        return -(entries[name].modified if "t" in options else entries[name].size * ("S" in options)), name

    names = sorted(entries, key=rank, reverse="r" in options)
    labels = [name + "/" * (options.has_any("Fp") and entries[name].is_directory) for name in names]
    if not options.has_any("ln") or not names:
        return labels
    users, groups = ({}, {}) if "n" in options else (call.files.user_names(), call.files.group_names())
    files = [entries[name] for name in names]
    rows = [
        (
            str(1 + file.is_directory),
            users.get(file.uid, str(file.uid)),
            groups.get(file.gid, str(file.gid)),
            readable_size(file.size) if "h" in options else str(file.size),
        )
        for file in files
    ]
    widths = (
        [4, 8, 8, 9] if call.is_busybox else [max(map(len, column)) for column in zip(*rows, strict=True)]
    )
    lines = []
    for file, label, (links, user, group, size) in zip(files, labels, rows, strict=True):
        time = datetime.fromtimestamp(file.modified, UTC)
        owners = f"{links:>{widths[0]}} {user:<{widths[1]}} {group:<{widths[2]}} {size:>{widths[3]}}"
        target = f" -> {file.text}" if file.kind == "link" else ""
        day = f"{time:%b} {time.day:2} {time:%H:%M}"
        lines.append(f"{_permissions(file)} {owners} {day} {label}{target}")
    return lines


def stat(call: Call) -> int:
    options, files = parse_options(call, "c:L", {"format": "c"}, unsimulated="ft"), call.files

    def describe(path: str) -> None:
        file = files.stat(path, follow="L" in options)
        facts = {
            "n": path, "s": file.size, "F": _KINDS[file.kind][1], "a": f"{file.mode:o}",
            "#a": f"{file.mode:04o}",
            "A": _permissions(file), "u": file.uid, "g": file.gid, "Y": int(file.modified), "%": "%",
            "U": files.user_names().get(file.uid, "UNKNOWN"),
            "G": files.group_names().get(file.gid, "UNKNOWN"),
            "y": f"{datetime.fromtimestamp(file.modified, UTC):%Y-%m-%d %H:%M:%S.%f}000 +0000",
        }  # fmt: skip

        def fact(found: re.Match[str]) -> str:
            call.charge(1)
            if found[1] not in facts:
                raise unsimulated_flag(f"stat {found[0]}")
            return str(facts[found[1]])

        call.out(re.sub("%(#?.)", fact, options.text("c", _STAT_REPORT)) + "\n")

    return for_each(call, require_operands(call, options), describe, "cannot statx '{}'", "can't stat '{}'")
