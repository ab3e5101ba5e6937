"""A data folder at a school's scale, built once for a run and copied for each section."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import msgspec

from benchmarks.browser import Browser
from benchmarks.server import Server, manage, serving

LEARNERS = 5000
ANSWERS = 1_000_000
QUESTIONS = 6000
STUDENTS = 300
GUIDE = "guide.json"


class Guide(msgspec.Struct):
    """What a visitor needs to find their way. People are known by their session cookies."""

    # With each learner's id.
    learners: dict[str, int]
    staff: dict[str, str]
    admin_lists: dict[str, dict[str, str]]
    lessons: list[str]
    phrases: list[str]
    gradebook: str


class School:
    """It is built in `folder` when first needed, unless it is there already."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def guide(self) -> Guide:
        with serving(self.folder):
            pass
        # Otherwise each server would do this in the background, while it is being measured.
        manage(self.folder, "render_content")
        if not (self.folder / GUIDE).exists():
            manage(
                self.folder, "shell", "--command", "from benchmarks.population import populate; populate()"
            )
        return msgspec.json.decode((self.folder / GUIDE).read_bytes(), type=Guide)

    @contextmanager
    def copy(self) -> Iterator[Path]:
        assert self.guide
        with tempfile.TemporaryDirectory(prefix="kcna-benchmark-") as folder:
            yield Path(shutil.copytree(self.folder, folder, dirs_exist_ok=True))


def signed_in(server: Server, session: str, language: str = "en") -> Browser:
    browser = Browser(server.port)
    # Django asks only that the header repeat the cookie.
    browser.cookies = {"sessionid": session, "csrftoken": "x" * 32}
    browser.headers = {"Accept-Encoding": "gzip", "Accept-Language": language}
    return browser
