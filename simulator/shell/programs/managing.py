"""Programs that make, copy and remove files, and change their owners and modes."""

import posixpath
import re
from collections.abc import Callable

from simulator.shell import errors
from simulator.shell.call import Call
from simulator.shell.errors import Failure, FileError
from simulator.shell.options import Options, parse_options, require_operands
from simulator.shell.programs.paths import beneath, for_each
from simulator.shell.volumes import READ, File

_MODE_CHANGE = re.compile(r"([ugoa]*)([-+=])([rwxXst]*)")
_CLASS_BITS = {"u": 0o4700, "g": 0o2070, "o": 0o1007, "a": 0o7777}
_PERMISSION_BITS = {"r": 0o444, "w": 0o222, "x": 0o111, "X": 0o111, "s": 0o6000, "t": 0o1000}


def touch(call: Call) -> int:
    options, files = parse_options(call, "acm", unsimulated="dhrt"), call.files

    def act(path: str) -> None:
        if not files.is_directory(path) and ("c" not in options or files.find(path)):
            files.write(path, "", append=True)

    return for_each(call, require_operands(call, options), act, "cannot touch '{}'", "{}")


def mkdir(call: Call) -> int:
    options, files = parse_options(call, "pm:", {"parents": "p", "mode": "m"}, unsimulated="vZ"), call.files

    def act(path: str) -> None:
        if "p" in options:
            call.charge(path.count("/") ** 2 // 16)
            files.make_directories(path)
        else:
            files.make_directory(path)
        if "m" in options:
            files.change(path, mode=_changed_mode(files.stat(path), options.text("m")))

    return for_each(call, require_operands(call, options), act, "cannot create directory '{}'")


def mktemp(call: Call) -> int:
    options = parse_options(call, "dp:t", {"directory": "d"}, unsimulated="qu")
    template = options.operands[0] if options.operands else "tmp.XXXXXX"
    folder = options.text("p", "" if options.operands and "t" not in options else "/tmp")
    path = posixpath.join(folder, template.rstrip("X") + call.engine.random.hex(6))
    call.files.create(path, File(kind="directory", mode=0o700) if "d" in options else File(mode=0o600))
    call.out(path + "\n")
    return 0


def rm(call: Call) -> int:
    options = parse_options(call, "rRfv", {"recursive": "r", "force": "f", "verbose": "v"}, unsimulated="diI")
    files = call.files

    def act(path: str) -> None:
        if "f" in options and not files.find(path, follow=False):
            return
        if files.stat(path, follow=False).is_directory and not options.has_any("rR"):
            if call.is_busybox:
                raise Failure(f"'{path}' is a directory")
            raise FileError(path, errors.IS_DIRECTORY)
        if posixpath.basename(path.rstrip("/")) in (".", ".."):
            raise Failure(f"refusing to remove '.' or '..' directory: skipping '{path}'")
        if files.resolve(path, follow=False) == "/" and not call.is_busybox:
            raise Failure("it is dangerous to operate recursively on '/'")
        for inner, file in reversed(beneath(call, path)):
            files.remove(inner)
            call.out(f"removed {'directory ' * file.is_directory}'{inner}'\n" * ("v" in options))

    paths = options.operands if "f" in options else require_operands(call, options)
    return for_each(call, paths, act, "cannot remove '{}'")


def rmdir(call: Call) -> int:
    def act(path: str) -> None:
        if not call.files.stat(path).is_directory:
            raise FileError(path, errors.NOT_DIRECTORY)
        call.files.remove(path)

    paths = require_operands(call, parse_options(call, "", unsimulated="pv"))
    return for_each(call, paths, act, "failed to remove '{}'", "'{}'")


def _destinations(call: Call, options: Options) -> dict[str, str]:
    *sources, target = require_operands(call, options, 2)
    if call.files.is_directory(target):
        return {source: posixpath.join(target, posixpath.basename(source.rstrip("/"))) for source in sources}
    if len(sources) > 1 or (target.endswith("/") and not call.files.is_directory(sources[0])):
        raise Failure(f"target '{target}' is not a directory")
    return {sources[0]: target}


def _copy(call: Call, source: str, target: str) -> None:
    files = call.files
    origin, destination = files.resolve(source), files.resolve(target)
    if destination == origin:
        raise Failure(f"'{source}' and '{target}' are the same file")
    if destination.startswith(origin.rstrip("/") + "/"):
        raise Failure(f"cannot copy a directory, '{source}', into itself, '{target}'")
    for path, file in beneath(call, origin):
        copy = target + path[len(origin) :]
        if file.kind != "link" and not file.allows(files.user, READ):
            raise FileError(source, errors.DENIED)
        if not files.find(copy, follow=False):
            files.create(copy, File() if file.kind == "device" else file)
        elif not (file.is_directory and files.is_directory(copy)):
            files.write(copy, file.text, padding=file.padding)


def _move(call: Call, source: str, target: str) -> None:
    """Unlike a copy, it takes a link as it is, and the target gets the source's mode."""
    files = call.files
    moved = files.stat(source, follow=False)
    if moved.kind == "link":
        if files.resolve(target, follow=False) in (
            files.resolve(source),
            files.resolve(source, follow=False),
        ):
            raise Failure(f"'{source}' and '{target}' are the same file")
        if files.find(target, follow=False):
            files.remove(target)
        files.create(target, moved)
    else:
        _copy(call, source, target)
        replaced = files.stat(target)
        if replaced.kind == "file" and replaced.mode != moved.mode and files.user.uid in (0, replaced.uid):
            files.change(target, mode=moved.mode)
    for path, _ in reversed(beneath(call, source)):
        files.remove(path)


def copy_or_move(call: Call) -> int:
    """`cp` and `mv`."""
    options = parse_options(call, "rRafpLnv", {"recursive": "r", "force": "f"}, unsimulated="bdHilPstTu")
    files, destinations = call.files, _destinations(call, options)

    def act(source: str) -> None:
        target = destinations[source]
        if call.name == "cp" and files.is_directory(source) and not options.has_any("rRa"):
            raise Failure(f"{'' if call.is_busybox else '-r not specified; '}omitting directory '{source}'")
        if "n" in options and files.find(target):
            return
        (_move if call.name == "mv" else _copy)(call, source, target)
        call.out(f"'{source}' -> '{target}'\n" * ("v" in options))

    missing = "can't rename '{}'" if call.name == "mv" else ""
    status = for_each(call, destinations, files.stat, "cannot stat '{}'", missing)
    present = [source for source in destinations if files.find(source)]
    return for_each(call, present, act, "cannot create regular file '{}'", "can't create '{}'") or status


def ln(call: Call) -> int:
    options = parse_options(call, "sfn", {"symbolic": "s", "force": "f"}, unsimulated="brtTv")
    if "s" not in options:
        raise errors.unsimulated_flag("ln without -s")
    files = call.files
    if len(options.operands) == 1:
        options.operands.append(".")
    links = {link: source for source, link in _destinations(call, options).items()}
    if "n" in options and (last := files.find(options.operands[-1], follow=False)) and last.kind == "link":
        links = {options.operands[-1]: options.operands[0]}

    def act(link: str) -> None:
        if "f" in options and files.find(link, follow=False):
            files.remove(link)
        files.create(link, File(links[link][:256], kind="link", mode=0o777))

    return for_each(call, links, act, "failed to create symbolic link '{}'", "{}")


def _changed_mode(file: File, written: str) -> int:
    if re.fullmatch(r"[0-7]{1,4}", written):
        return int(written, 8)
    mode = file.mode
    for clause in written.split(",", 16):
        if not (found := _MODE_CHANGE.fullmatch(clause)):
            raise Failure(f"invalid mode: '{written}'")
        letters = set(found[3]) - set("" if file.is_directory or mode & 0o111 else "X")
        classes = bits = 0
        for letter in set(found[1]):
            classes |= _CLASS_BITS[letter]
        for letter in letters:
            bits |= _PERMISSION_BITS[letter] & (classes or 0o7755)
        if found[2] == "=":
            mode &= ~(classes or 0o7777)
        mode = mode & ~bits if found[2] == "-" else mode | bits
    return mode


def _change_each(call: Call, change: Callable[[File, str], dict[str, int]], wording: str) -> int:
    # In `chmod -x`, the mode only looks like a flag.
    call.argv = ["a" + word if re.fullmatch("-[rwx]+", word) else word for word in call.argv]
    options = parse_options(call, "R", {"recursive": "R"}, unsimulated="cfhv")
    written, *paths = require_operands(call, options, 2)
    files = call.files

    def act(path: str) -> None:
        for inner, file in beneath(call, path) if "R" in options else [(path, files.stat(path))]:
            files.change(inner, **change(file, written))

    status = for_each(call, paths, files.stat, "cannot access '{}'", "{}")
    return for_each(call, filter(files.find, paths), act, wording, "{}") or status


def chmod(call: Call) -> int:
    return _change_each(
        call, lambda file, mode: {"mode": _changed_mode(file, mode)}, "changing permissions of '{}'"
    )


def chown(call: Call) -> int:
    """`chown` and `chgrp`."""

    def account(name: str, names: dict[int, str], noun: str) -> int:
        known = {name: number for number, name in names.items()}
        if name not in known and not re.fullmatch("[0-9]{1,10}", name):
            raise Failure(f"unknown {noun} {name}" if call.is_busybox else f"invalid {noun}: '{name}'")
        return known[name] if name in known else int(name)

    def owners(file: File, written: str) -> dict[str, int]:
        user, _, group = (":" * (call.name == "chgrp") + written).partition(":")
        return {
            "uid": account(user, call.files.user_names(), "user") if user else file.uid,
            "gid": account(group, call.files.group_names(), "group") if group else file.gid,
        }

    return _change_each(call, owners, "changing ownership of '{}'")
