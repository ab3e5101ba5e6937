"""Reads a pack's files with the readers of the bundled course."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from content.models import Competency
from content.packs.entries import Bundle, Entry, Place
from content.problems import ContentError
from content.yaml_limits import Allowance
from exchange.outcomes import FileError, Remark
from labs.models import Lab
from labs.pack_files import read_labs
from lessons.models import Card, Lesson
from lessons.pack_files import FRONT_MATTER, read_lessons_and_cards
from quizzes.models import Question
from quizzes.pack_files import read_questions

# Each after those that it refers to.
MODELS: tuple[Any, ...] = (Lesson, Card, Question, Lab)
# As much text as a pack may have holds 870,000, if it is like the bundled course.
MAX_VALUES = 1_000_000


def read_pack(files: Mapping[str, bytes], lessons: Iterable[Lesson]) -> tuple[Bundle, list[Remark]]:
    """The items, and why others could not be read. They may belong to the given lessons as to their own."""
    texts = {path: data for path, data in files.items() if not path.startswith("images/")}
    _check_size(texts)
    outside: list[Entry[Any]] = [
        Entry(type(item), item.slug, item.authored(), Place(Path()))
        for item in (*Competency.objects.select_related("domain"), *lessons)
    ]
    bundle = Bundle(outside={entry.key: entry for entry in outside}, may_lack_lessons=True)
    with TemporaryDirectory() as name:
        folder = Path(name)
        for path, data in texts.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(data)
        for read in (read_lessons_and_cards, read_questions, read_labs):
            read(bundle, folder)
    faults = [Remark(place_in_pack(each.place), each.message.replace(name, "")) for each in bundle.findings]
    return bundle, faults


def place_in_pack(place: Place) -> str:
    depth = 2 if place.path.parent.parent.name != "lessons" else 3
    return f"{'/'.join(place.path.parts[-depth:])}:{place.line}"


def _check_size(files: Mapping[str, bytes]) -> None:
    """Of all its YAML together. What is invalid is left for the readers to report."""
    allowance = Allowance(MAX_VALUES)
    for path, data in files.items():
        text = data.decode("utf-8-sig", "replace").replace("\r\n", "\n")
        if path.endswith(".md"):
            text = head[1] if (head := FRONT_MATTER.match(text)) else ""
        try:
            with suppress(yaml.YAMLError):
                allowance.spend(text)
        except ContentError as error:
            raise FileError(f"{path}:{error.line}: {error.message}") from error
