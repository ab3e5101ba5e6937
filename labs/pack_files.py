"""Reads labs from the files that docs/labs.md describes."""

from pathlib import Path
from typing import Any

from content.packs.entries import STANDING_KEYS, Bundle, Entry, Place, read_text
from content.yaml_nodes import Node
from labs.models import Lab, Style

TEXTS = ("title", "summary", "task", "hints", "explanation")
SCRIPTS = ("setup", "solution")
# Stored as they were typed, for the admin to show.
NESTED = ("files", "goals", "moments", "alternatives", "shortcuts")


def read_labs(bundle: Bundle, directory: Path) -> None:
    for path in sorted(directory.glob("labs/*.yaml")):
        with bundle.reading(path):
            bundle.add(_read_lab(bundle, path))


def _read_lab(bundle: Bundle, path: Path) -> Entry[Lab]:
    source = read_text(path)
    keys = ("lesson", "competency", "order", *TEXTS, *SCRIPTS, *NESTED, *STANDING_KEYS)
    root = Node.parse(source).expect("type", optional=keys)
    lesson = bundle.find(f"lesson:{root['lesson'].text()}")
    inherited = lesson.fields if lesson else {"competency": None, "order": 0}
    fields: dict[str, Any] = {
        "lesson": root["lesson"].text() or None,
        "competency": root["competency"].text() or inherited["competency"],
        "order": root["order"].number() if root["order"] else inherited["order"],
        "style": root["type"].choice(Style.values),
        **{name: root[name].text() for name in SCRIPTS},
        **{name: root[name].as_typed(source) for name in NESTED},
    }
    if not (fields["lesson"] or fields["competency"]):
        raise root.error("Name a lesson or a competency.")
    for name in TEXTS:
        fields |= root[name].translations(name)
    places = {name: Place(path, root[name].line + 1) for name in (*SCRIPTS, *NESTED)}
    return Entry(Lab, path.stem, fields, Place(path), places).read_standing(root)
