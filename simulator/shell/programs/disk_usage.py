"""Programs that tell how much space is used: `du` and `df`."""

import math

from simulator.shell.call import Call
from simulator.shell.errors import NOT_FOUND, FileError
from simulator.shell.options import parse_options
from simulator.shell.programs.paths import beneath, for_each
from simulator.shell.volumes import File

_DISK_SIZE, _DISK_USED = 40 * 1024**3, 8 * 1024**3


def kibibytes_on_disk(file: File) -> int:
    return 0 if file.kind == "link" else 4 * math.ceil(file.size / 4096)


def readable_size(size: float) -> str:
    for unit in ("", "K", "M", "G", "T"):
        if size < 1024 or unit == "T":
            break
        size /= 1024
    return f"{math.ceil(size * 10) / 10}{unit}" if unit and size < 10 else f"{math.ceil(size)}{unit}"


def du(call: Call) -> int:
    options = parse_options(call, "shkm", {"summarize": "s", "human-readable": "h"}, unsimulated="abcdLx")

    def shown(kibibytes: int) -> str | int:
        if "h" in options:
            return readable_size(kibibytes * 1024)
        return math.ceil(kibibytes / 1024) if "m" in options else kibibytes

    def measure(path: str) -> None:
        entries = beneath(call, path)
        for name, file in entries[:1] if "s" in options else reversed(entries):
            if file.is_directory or name == path:
                call.charge(len(entries) // 8)
                prefix = name.rstrip("/") + "/"
                size = sum(
                    kibibytes_on_disk(one)
                    for inner, one in entries
                    if inner == name or inner.startswith(prefix)
                )
                call.out(f"{shown(size)}\t{name}\n")

    return for_each(call, options.operands or ["."], measure, "cannot access '{}'", "{}")


def df(call: Call) -> int:
    """Every volume is a directory on the node's one disk, as with a local provisioner, and shows its size."""
    options, files = parse_options(call, "hkP", {"human-readable": "h"}, unsimulated="aimtT"), call.files
    headings = ("1K-blocks", "Used", "Available")
    if "h" in options:
        headings = ("Size", "Used", "Available" if call.is_busybox else "Avail")
    layout = "{:<20} {:>9} {:>9} {:>9} {:>4} {}\n"
    call.out(layout.format("Filesystem", *headings, "Use%", "Mounted on"))

    def report(path: str) -> None:
        if files.find(path) is None:
            raise FileError(path, "can't find mount point" if call.is_busybox else NOT_FOUND)
        mount = files.mount_of(path)
        call.charge(2 + len(mount.volume.files) // 8)
        used = _DISK_USED + mount.volume.size
        sizes = (_DISK_SIZE, used, max(_DISK_SIZE - used, 0))
        shown = [readable_size(size) if "h" in options else size // 1024 for size in sizes]
        device = "overlay" if mount is files.root else "/dev/sda1"
        call.out(layout.format(device, *shown, f"{math.ceil(100 * used / _DISK_SIZE)}%", mount.path))

    every_mount = [mount.path for mount in (files.root, *reversed(files.mounts))]
    return for_each(call, options.operands or every_mount, report, "{}")
