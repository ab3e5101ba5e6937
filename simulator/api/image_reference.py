"""The parts of an image's name, such as `quay.io/team/app:1.2` (upstream: distribution/reference)."""

import re
from functools import lru_cache
from typing import NamedTuple

_HOST_PART = r"[a-zA-Z0-9]++(?:-++[a-zA-Z0-9]++)*"
_PATH_PART = r"[a-z0-9]++(?:(?:__|[._]|-++)[a-z0-9]++)*"
_REFERENCE = re.compile(
    rf"(?P<name>(?:{_HOST_PART}(?:\.{_HOST_PART})*(?::[0-9]+)?/)?{_PATH_PART}(?:/{_PATH_PART})*)"
    r"(?::(?P<tag>\w[\w.-]{0,127}))?"
    r"(?:@(?P<digest>sha256:[0-9a-f]{64}|sha384:[0-9a-f]{96}|sha512:[0-9a-f]{128}))?",
    re.ASCII,
)


class ImageReference(NamedTuple):
    name: str
    tag: str
    digest: str


@lru_cache(maxsize=1024)
def parse_image(image: str) -> ImageReference | None:
    """None if it is no valid name. With neither a tag nor a digest, the tag is `latest`."""
    if not (match := _REFERENCE.fullmatch(image)):
        return None
    name, tag, digest = match.groups("")
    return ImageReference(name, tag or ("" if digest else "latest"), digest)
