"""`tar`. Files hold text, so an archive is in the real format but is never compressed."""

import io
import posixpath
import tarfile

from simulator.shell.call import Call
from simulator.shell.errors import Failure, FileError
from simulator.shell.escapes import well_formed
from simulator.shell.files import FileSystem, absolute
from simulator.shell.limits import check_size
from simulator.shell.options import Options, parse_options
from simulator.shell.process import Wait
from simulator.shell.volumes import File

_LONG = {
    "create": "c", "extract": "x", "list": "t", "file": "f", "directory": "C", "verbose": "v", "gzip": "z",
}  # fmt: skip
_TYPES = {"file": tarfile.REGTYPE, "directory": tarfile.DIRTYPE, "link": tarfile.SYMTYPE}
STEPS_PER_MEMBER = 8


def tar(call: Call) -> int | Wait:
    if call.argv[1:] and not call.argv[1].startswith("-"):
        call.argv = [call.argv[0], f"-{call.argv[1]}", *call.argv[2:]]
    options = parse_options(call, "cxtf:C:vzjJmp", _LONG, unsimulated="ahkOrTuX")
    if sum(action in options for action in "cxt") != 1:
        raise _failure(call, "You must specify one of the '-c', '-x' or '-t' options")
    directory, archive = options.text("C", "."), options.text("f", "-")
    if not call.files.is_directory(directory):
        wording = "can't change directory to '{}'" if call.is_busybox else "{}: Cannot open"
        raise _failure(call, f"{wording.format(directory)}: No such file or directory")
    files = call.files.at(absolute(directory, call.cwd))
    try:
        if "c" in options:
            _create(call, options, files)
        elif isinstance(text := call.read_all() if archive == "-" else call.files.read(archive), Wait):
            return text
        else:
            _read(call, options, files, text)
    except FileError as error:
        raise _failure(call, error.message) from None
    return 0


def _failure(call: Call, message: str) -> Failure:
    return Failure(message, 1 if call.is_busybox else 2)


def _create(call: Call, options: Options, files: FileSystem) -> None:
    if not options.operands:
        raise _failure(
            call, "empty archive" if call.is_busybox else "Cowardly refusing to create an empty archive"
        )
    if any(root.startswith("/") for root in options.operands):
        remark = "removing leading '/'" if call.is_busybox else "Removing leading `/'"
        call.err(f"tar: {remark} from member names\n")
    buffer, target = io.BytesIO(), options.text("f", "-")
    entries = (entry for root in options.operands for entry in files.walk(root) if entry[1].kind in _TYPES)
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for path, file in entries:
            call.charge(STEPS_PER_MEMBER)
            content = files.read(path).encode() if file.kind == "file" else b""
            check_size(buffer.tell() + len(content))
            archive.addfile(member := _member(path, file, len(content)), io.BytesIO(content))
            if "v" in options:
                call.write(2 if target == "-" else 1, _listed(member))
    # A header holds a long or non-ASCII name in full elsewhere, so nothing here is cut mid-character.
    text = buffer.getvalue().decode()
    if target == "-":
        call.out(text)
    else:
        call.files.write(target, text)


def _member(path: str, file: File, size: int) -> tarfile.TarInfo:
    member = tarfile.TarInfo(path.strip("/") or ".")
    member.type, member.mode, member.size, member.mtime = (
        _TYPES[file.kind],
        file.mode,
        size,
        int(file.modified),
    )
    member.linkname = file.text if file.kind == "link" else ""
    return member


def _listed(member: tarfile.TarInfo) -> str:
    return well_formed(member.name) + "/" * member.isdir() + "\n"


def _read(call: Call, options: Options, files: FileSystem, text: str) -> None:
    call.charge(len(text) >> 7)
    wanted = tuple(name.rstrip("/") + "/" for name in options.operands) or ("",)
    try:
        with tarfile.open(fileobj=io.BytesIO(text.encode()), mode="r:") as archive:
            for member in archive:
                call.charge(STEPS_PER_MEMBER + len(wanted) // 8)
                if not f"{member.name}/".startswith(wanted):
                    continue
                if options.has_any("tv"):
                    call.out(_listed(member))
                if "x" in options:
                    _extract(files, archive, member)
    except (tarfile.TarError, ValueError, OverflowError):
        wording = "invalid tar magic" if call.is_busybox else "This does not look like a tar archive"
        raise _failure(call, wording) from None


def _extract(files: FileSystem, archive: tarfile.TarFile, member: tarfile.TarInfo) -> None:
    path = well_formed(member.name).lstrip("/")
    files.make_directories(path if member.isdir() else posixpath.dirname(path))
    if member.issym():
        if files.find(path, follow=False):
            files.remove(path)
        files.create(path, File(well_formed(member.linkname), kind="link", mode=0o777))
    elif member.isfile() and (content := archive.extractfile(member)):
        check_size(member.size)
        files.write(path, content.read().decode(errors="replace"))
        files.change(path, mode=member.mode & 0o777)
