"""Reads the curriculum, lessons and cards from the files that docs/content.md describes."""

import re
from pathlib import Path
from typing import Any

from content.languages import LANGUAGES, in_each_language
from content.models import Competency, Domain, ExamFormat
from content.packs.entries import STANDING_KEYS, Bundle, Entry, Place, read_text
from content.problems import ContentError
from content.yaml_nodes import Node
from lessons.models import Card, Category, Lesson, Scope

FRONT_MATTER = re.compile(r"(---[ ]*\n.*?\n)---[ ]*\n\s*", re.DOTALL)
CARD_KEYS = ("category", "lesson", "body", "aliases", "source", "facts")
KIND_KEYS = ("api_version", "scope", "short_name", "manifest")


def read_course(directory: Path) -> Bundle:
    bundle = Bundle()
    with bundle.reading(path := directory / "curriculum.yaml"):
        _read_curriculum(bundle, path)
    read_lessons_and_cards(bundle, directory)
    return bundle


def read_lessons_and_cards(bundle: Bundle, directory: Path) -> None:
    for folder in sorted({path.parent for path in directory.glob("lessons/*/*")}):
        _read_lesson(bundle, folder)
    for path in sorted(directory.glob("cards/*.yaml")):
        with bundle.reading(path):
            _read_cards(bundle, path)


def _read_curriculum(bundle: Bundle, path: Path) -> None:
    root = Node.parse(read_text(path)).expect("exam", "domains")
    exam = root["exam"].expect(*ExamFormat.authored_fields)
    figures = {name: figure.number() for name, figure in exam.items()}
    bundle.add(Entry(ExamFormat, "kcna", figures, Place(path, exam.line)))

    fields: dict[str, Any]
    for order, (slug, domain) in enumerate(root["domains"].items()):
        domain.expect("weight", "title", "summary", "competencies")
        fields = {"order": order, "weight": domain["weight"].number()}
        fields |= domain["title"].translations("title") | domain["summary"].translations("summary")
        bundle.add(Entry(Domain, slug, fields, Place(path, domain.line)))
        for position, (competency, title) in enumerate(domain["competencies"].items()):
            fields = {"order": position, "domain": slug, **title.translations("title")}
            bundle.add(Entry(Competency, competency, fields, Place(path, title.line)))


def _read_lesson(bundle: Bundle, folder: Path) -> None:
    paths = [path for language in LANGUAGES if (path := folder / f"{language}.md").exists()]
    fields = dict.fromkeys(("examples", *in_each_language("title", "summary", "body", "links")), "")
    entry = Entry(Lesson, folder.name, fields, Place(paths[0] if paths else folder / "en.md"))
    findings = len(bundle.findings)
    for path in paths:
        with bundle.reading(path):
            _read_lesson_text(entry, path, is_first=path == paths[0])
    if (path := folder / "examples.yaml").exists():
        with bundle.reading(path):
            entry.fields["examples"] = read_text(path).strip()
            entry.field_places["examples"] = Place(path)
    if len(bundle.findings) == findings:
        bundle.add(entry)


def _read_lesson_text(entry: Entry[Lesson], path: Path, *, is_first: bool) -> None:
    language, text = path.stem, read_text(path)
    match = FRONT_MATTER.match(text)
    if not match:
        raise ContentError("Start with front matter between two lines of “---”.")
    optional = ("summary", "links", *STANDING_KEYS)
    head = Node.parse(match[1]).expect("title", optional=(*optional, "competency", "order"))
    entry.read_standing(head)
    if is_first:
        head.expect("title", "competency", "order", optional=optional)
        entry.fields |= {"competency": head["competency"].text(), "order": head["order"].number()}
        entry.field_places["competency"] = Place(path, head["competency"].line)
    entry.fields |= {
        f"title_{language}": head["title"].text(),
        f"summary_{language}": head["summary"].text(),
        f"links_{language}": "\n".join(head["links"].texts()),
        f"body_{language}": text[match.end() :].rstrip(),
    }
    entry.field_places[f"body_{language}"] = Place(path, match[0].count("\n") + 1)


def _read_cards(bundle: Bundle, path: Path) -> None:
    root = Node.parse(read_text(path)).expect("cards", optional=("category", "lesson", "labels"))
    for slug, card in root["cards"].items():
        with bundle.reading(path):
            places = {key: Place(path, value.line) for key, value in card.items()}
            entry = Entry(Card, slug, _card_fields(card, root), Place(path, card.line), places)
            bundle.add(entry.read_standing(card))


def _card_fields(card: Node, root: Node) -> dict[str, Any]:
    card.expect("name", "summary", optional=(*CARD_KEYS, *KIND_KEYS, *STANDING_KEYS))
    card["scope"].choice(Scope.values)
    card["facts"].expect(optional=root["labels"].children)
    return {
        "category": (card["category"] or root["category"]).choice(Category.values, Category.CONCEPT.value),
        "lesson": (card["lesson"] or root["lesson"]).text() or None,
        "aliases": ", ".join(card["aliases"].texts()),
        "facts": [
            root["labels"][label].translations("label") | value.translations("value")
            for label, value in card["facts"].items()
        ],
        **{key: card[key].text() for key in ("source", *KIND_KEYS)},
        **card["name"].translations("name"),
        **card["summary"].translations("summary"),
        **card["body"].translations("body"),
    }
