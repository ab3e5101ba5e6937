"""Stored files, as plain data."""

import posixpath
from collections.abc import Mapping
from typing import Literal

import msgspec

from simulator.engine import Engine
from simulator.engine.clock import START

VOLUME_LIMIT = 1024 * 1024
# What an entry costs beside its text, so that empty files cannot pile up without end.
ENTRY_SIZE = 512
READ, WRITE, EXECUTE = 4, 2, 1
DEFAULT_UMASK = 0o022


class User(msgspec.Struct, frozen=True):
    uid: int = 0
    gid: int = 0
    groups: tuple[int, ...] = ()


ROOT = User()


class File(msgspec.Struct, frozen=True, omit_defaults=True):
    """A link's `text` is its target. `padding` counts zero bytes that take no real memory."""

    text: str = ""
    kind: Literal["file", "directory", "link", "device"] = "file"
    mode: int = 0o644
    uid: int = 0
    gid: int = 0
    modified: float = START
    padding: int = 0

    @property
    def is_directory(self) -> bool:
        return self.kind == "directory"

    @property
    def size(self) -> int:
        return 4096 if self.is_directory else len(self.text.encode()) + self.padding

    def allows(self, user: User, access: int) -> bool:
        """`access` is READ, WRITE or EXECUTE."""
        if user.uid == 0:
            return access != EXECUTE or self.is_directory or bool(self.mode & 0o111)
        shift = 6 if user.uid == self.uid else 3 if self.gid in (user.gid, *user.groups) else 0
        return bool(self.mode >> shift & access)


DIRECTORY = File(kind="directory", mode=0o755)


def file_tree(files: Mapping[str, str | File]) -> dict[str, File]:
    """The given files under absolute paths, with every directory above them."""
    tree: dict[str, File] = {}
    for name, file in files.items():
        path = posixpath.normpath("/" + name.lstrip("/"))
        tree[path] = File(file) if isinstance(file, str) else file
        while (path := posixpath.dirname(path)) != "/":
            tree.setdefault(path, DIRECTORY)
    return tree


def stored_size(file: File | None) -> int:
    return ENTRY_SIZE + len(file.text) if file else 0


class Volume(msgspec.Struct, omit_defaults=True):
    """Whoever makes a volume keeps it in their own state, and gives it a unique `id`.

    Paths start with "/", which is the volume's own directory. None hides a file of the image.
    """

    id: str
    files: dict[str, File | None] = {}
    limit: int = VOLUME_LIMIT
    used: int = 0

    @property
    def topic(self) -> str:
        """Announced at each change."""
        return f"volume:{self.id}"

    @property
    def size(self) -> int:
        """The bytes that `du` would count."""
        return sum(file.size for file in self.files.values() if file)

    def put(self, path: str, file: File | None) -> None:
        """Store one entry, without checks and without an announcement."""
        self.used += stored_size(file) - stored_size(self.files.get(path))
        self.files[path] = file

    def fill(self, engine: Engine, files: Mapping[str, str | File]) -> None:
        """Replace all content, as for a ConfigMap's volume. Nothing is announced if nothing differs."""
        tree: dict[str, File | None] = {"/": self.files["/"]} if "/" in self.files else {}
        tree.update(file_tree(files))
        if tree != self.files:
            self.files = tree
            self.used = sum(map(stored_size, tree.values()))
            engine.spend(self.used >> 9)
            engine.agenda.announce(self.topic)
