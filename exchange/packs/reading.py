"""Reads the files of an uploaded pack, as one that joins this site's course."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

import yaml

from content.models import Competency
from content.packs.entries import Entry, Pack, Place
from content.packs.reading import FRONT_MATTER, read_entries
from content.problems import ContentError
from content.yaml_limits import YamlBudget
from exchange.outcomes import FileError, Remark
from lessons.models import Lesson

# A pack of the largest size, written like the bundled course, has about 870,000 YAML values.
MAX_VALUES = 1_000_000


def read_pack(files: Mapping[str, bytes], lessons: Iterable[Lesson]) -> tuple[Pack, list[Remark]]:
    """The items, and why others could not be read. They may refer to the given lessons too."""
    texts = {path: data for path, data in files.items() if not path.startswith("images/")}
    _check_size(texts)
    outside: list[Entry[Any]] = [
        Entry(type(item), item.slug, item.authored(), Place(PurePosixPath()))
        for item in (*Competency.objects.select_related("domain"), *lessons)
    ]
    pack = Pack(
        {PurePosixPath(path): data for path, data in texts.items()},
        outside={entry.key: entry for entry in outside},
        may_lack_content=True,
    )
    read_entries(pack)
    return pack, [Remark(str(finding.place), finding.message) for finding in pack.findings]


def _check_size(files: Mapping[str, bytes]) -> None:
    """Limits all the pack's YAML together. Invalid YAML is left for the readers to report."""
    budget = YamlBudget(MAX_VALUES)
    for path, data in files.items():
        text = data.decode("utf-8-sig", "replace").replace("\r\n", "\n")
        if path.endswith(".md"):
            text = head[1] if (head := FRONT_MATTER.match(text)) else ""
        try:
            with suppress(yaml.YAMLError):
                budget.spend(text)
        except ContentError as error:
            raise FileError(f"{path}:{error.line}: {error.message}") from error
