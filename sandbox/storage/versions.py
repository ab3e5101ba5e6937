"""Texts that were deleted or overwritten. They are kept apart from the cluster, so no link shares them."""

import msgspec

from sandbox import limits


class Version(msgspec.Struct):
    number: int
    name: str
    text: str


class Versions(msgspec.Struct):
    """The newest comes first, and the oldest make room."""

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

    def find(self, number: int) -> Version | None:
        return next((version for version in self.kept if version.number == number), None)
