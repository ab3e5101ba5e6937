"""Reads and writes the files of lessons and cards, which docs/content.md describes."""

from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import Any

from django.utils.text import slugify

from content.languages import LANGUAGES, in_each_language
from content.models import Content
from content.packs.entries import PUBLISHING_KEYS, Entry, Pack, Place
from content.packs.reading import FRONT_MATTER
from content.packs.writing import Fields, dump, publishing_of, text_of, without_blanks
from content.problems import ContentError
from content.yaml_nodes import Node
from lessons.models import Card, Category, Lesson, Scope

LESSON_FILES = (*(f"lessons/*/{language}.md" for language in LANGUAGES), "lessons/*/examples.yaml")
CARD_FILES = "cards/*.yaml"
CARD_KEYS = ("category", "lesson", "body", "aliases", "source", "facts")
KIND_KEYS = ("api_version", "scope", "short_name", "manifest")


def read_lessons(pack: Pack) -> None:
    for folder in dict.fromkeys(path.parent for path in pack.paths("lessons/*/*")):
        _read_lesson(pack, folder)


def _read_lesson(pack: Pack, folder: PurePath) -> None:
    paths = [path for language in LANGUAGES if (path := folder / f"{language}.md") in pack.files]
    fields = dict.fromkeys(("examples", *in_each_language("title", "summary", "body", "links")), "")
    entry = Entry(Lesson, folder.name, fields, Place(paths[0] if paths else folder / "en.md"))
    findings = len(pack.findings)
    for path in paths:
        with pack.reading(path):
            _read_lesson_text(entry, path, pack.text(path), is_first=path == paths[0])
    if (path := folder / "examples.yaml") in pack.files:
        with pack.reading(path):
            entry.fields["examples"] = pack.text(path).strip()
            entry.field_places["examples"] = Place(path)
    if len(pack.findings) == findings:
        pack.add(entry)


def _read_lesson_text(entry: Entry[Lesson], path: PurePath, text: str, *, is_first: bool) -> None:
    language = path.stem
    match = FRONT_MATTER.match(text)
    if not match:
        raise ContentError("Start with front matter between two lines of “---”.")
    optional = ("summary", "links", *PUBLISHING_KEYS)
    head = Node.parse(match[1]).expect("title", optional=(*optional, "competency", "order"))
    entry.read_publishing(head)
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


def write_lessons(lessons: Sequence[Lesson], packed: Sequence[Content]) -> Iterator[tuple[str, str]]:
    for lesson in lessons:
        yield from _lesson_files(lesson)


def _lesson_files(lesson: Lesson) -> Iterator[tuple[str, str]]:
    slug, fields = lesson.slug, lesson.authored()
    place = {"competency": fields["competency"], "order": fields["order"], **publishing_of(lesson)}
    for language in LANGUAGES:
        title, summary, links, body = (
            fields[f"{name}_{language}"] for name in ("title", "summary", "links", "body")
        )
        if title or summary or links or body:
            head = without_blanks(**place, title=title or slug, summary=summary, links=links.splitlines())
            yield f"lessons/{slug}/{language}.md", f"---\n{dump(head)}---\n\n{body}\n"
            place = {}
    if fields["examples"]:
        yield f"lessons/{slug}/examples.yaml", fields["examples"] + "\n"


def read_cards(pack: Pack) -> None:
    for path in pack.paths(CARD_FILES):
        with pack.reading(path):
            _read_cards(pack, path)


def _read_cards(pack: Pack, path: PurePath) -> None:
    root = Node.parse(pack.text(path)).expect("cards", optional=("category", "lesson", "labels"))
    for slug, card in root["cards"].items():
        with pack.reading(path):
            places = {key: Place(path, value.line) for key, value in card.items()}
            entry = Entry(Card, slug, _card_fields(card, root), Place(path, card.line), places)
            pack.add(entry.read_publishing(card))


def _card_fields(card: Node, root: Node) -> dict[str, Any]:
    card.expect("name", "summary", optional=(*CARD_KEYS, *KIND_KEYS, *PUBLISHING_KEYS))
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


def write_cards(cards: Sequence[Card], packed: Sequence[Content]) -> Iterator[tuple[str, str]]:
    for card in cards:
        yield f"cards/{card.slug}.yaml", dump(_card_document(card))


def _card_document(card: Card) -> Fields:
    fields = card.authored()
    facts: dict[str, Any] = {}
    for fact in fields["facts"]:
        key = slugify(fact["label_en"]) or "fact"
        facts[f"{key}-{len(facts)}" if key in facts else key] = fact
    written = without_blanks(
        **publishing_of(card),
        **{name: text_of(fields, name) for name in ("name", "summary", "body")},
        **{name: fields[name] for name in ("category", "lesson", "aliases", "source", *KIND_KEYS)},
        facts={key: text_of(fact, "value") for key, fact in facts.items()},
    )
    return without_blanks(
        labels={key: text_of(fact, "label") for key, fact in facts.items()}, cards={card.slug: written}
    )
