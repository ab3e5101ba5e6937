"""Texts that were deleted or overwritten. They are kept apart from the cluster, so no link shares them."""

from collections.abc import Mapping

import msgspec

from sandbox import limits
from simulator.files import HOME, File


class Version(msgspec.Struct):
    number: int
    name: str
    text: str


class Versions(msgspec.Struct):
    """The newest comes first. The oldest are dropped at the limits."""

    kept: list[Version] = []
    count: int = 0

    def keep(self, name: str, text: str) -> None:
        if not text.strip() or len(text) > limits.FILE_LENGTH:
            return
        self.count += 1
        others = (version for version in self.kept if version.text != text)
        self.kept = [Version(self.count, name, text), *others][: limits.VERSIONS]
        while sum(len(version.text) for version in self.kept) > limits.VERSIONS_LENGTH:
            self.kept.pop()

    def keep_overwritten(self, before: Mapping[str, File], after: Mapping[str, File]) -> list[str]:
        """Keep each text that was removed or overwritten, and not just added to. Gives their names."""
        names = []
        for path, file in before.items():
            if file.kind == "file" and not after.get(path, File()).text.startswith(file.text):
                names.append(path.removeprefix(f"{HOME}/"))
                self.keep(names[-1], file.text)
        return names

    def find(self, number: int) -> Version | None:
        return next((version for version in self.kept if version.number == number), None)
