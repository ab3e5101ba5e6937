"""Writes content as the files that docs/content.md describes."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from textwrap import indent
from typing import Any

import yaml
from django.utils.text import slugify
from django.utils.translation import gettext as _

from accounts.models import Visibility
from content.languages import LANGUAGES
from content.models import Content, Image
from content.models.image import ADDRESS
from exchange.outcomes import Export, FileError, Remark
from exchange.packs.archive import pack, unpack
from exchange.packs.reading import read_pack
from labs import pack_files as lab_files
from labs.models import Lab
from lessons.models import Card, Lesson
from lessons.pack_files import KIND_KEYS
from quizzes.models import Question
from quizzes.pack_files import NO_LESSON
from quizzes.question_types import DEFAULT_KIND, QuestionType
from quizzes.question_types.options import Option

Fields = Mapping[str, Any]


class Dumper(yaml.SafeDumper):
    """Writes a text of several lines as a block, and never an alias."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def export_pack(items: Sequence[Content]) -> Export:
    """The pack is read back, so that whatever would not return as it is gets named."""
    texts: dict[str, str] = {}
    questions: defaultdict[str, dict[str, Any]] = defaultdict(dict)
    lessons = {item.pk for item in items if isinstance(item, Lesson)}
    for item in items:
        fields: Fields = item.authored() | {"standing": _standing(item)}
        if isinstance(item, Lesson):
            texts |= _lesson_files(item.slug, fields)
        elif isinstance(item, Card):
            texts[f"cards/{item.slug}.yaml"] = _dump(_card(item.slug, fields))
        elif isinstance(item, Lab):
            texts[f"labs/{item.slug}.yaml"] = _lab(fields)
        elif isinstance(item, Question):
            siblings = questions[fields["lesson"] or NO_LESSON]
            siblings[item.slug] = _question(item, fields, len(siblings), has_lesson=item.lesson_id in lessons)
    texts |= {f"questions/{lesson}.yaml": _dump(each) for lesson, each in questions.items()}
    files = {path: text.encode() for path, text in texts.items()}
    images = Image.objects.in_bulk({name for text in texts.values() for name in ADDRESS.findall(text)})
    files |= {f"images/{name}": bytes(image.data) for name, image in images.items()}

    export = Export(pack(files), len(items))
    try:
        bundle, export.notes = read_pack(unpack(export.data)[0], Lesson.objects.select_related("competency"))
    except FileError as error:
        export.notes.append(Remark(_("Course pack"), _("It could not be imported as it is. %s") % error))
        return export
    for item in items:
        entry = bundle.entries.get(item.bundle_key)
        changed = [name for name, value in item.authored().items() if entry and entry.fields[name] != value]
        if changed:
            export.notes.append(Remark(item.slug, _("These will come back changed: %s") % ", ".join(changed)))
    return export


def _standing(item: Content) -> Fields:
    return _given(draft=item.is_draft or None, private=item.visibility == Visibility.PRIVATE or None)


def _dump(document: Fields) -> str:
    return yaml.dump(document, Dumper=Dumper, allow_unicode=True, sort_keys=False, width=10_000)


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value not in ("", None, [], {})}


def _text(fields: Fields, name: str) -> Any:
    """One text if it serves both languages."""
    english, japanese = (fields[f"{name}_{language}"] for language in LANGUAGES)
    return english if english == japanese else _given(en=english, ja=japanese)


def _lesson_files(slug: str, fields: Fields) -> Iterator[tuple[str, str]]:
    place = {"competency": fields["competency"], "order": fields["order"], **fields["standing"]}
    for language in LANGUAGES:
        title, summary, links, body = (
            fields[f"{name}_{language}"] for name in ("title", "summary", "links", "body")
        )
        if title or summary or links or body:
            head = _given(**place, title=title or slug, summary=summary, links=links.splitlines())
            yield f"lessons/{slug}/{language}.md", f"---\n{_dump(head)}---\n\n{body}\n"
            place = {}
    if fields["examples"]:
        yield f"lessons/{slug}/examples.yaml", fields["examples"] + "\n"


def _card(slug: str, fields: Fields) -> Fields:
    facts: dict[str, Any] = {}
    for fact in fields["facts"]:
        key = slugify(fact["label_en"]) or "fact"
        facts[f"{key}-{len(facts)}" if key in facts else key] = fact
    card = _given(
        **fields["standing"],
        **{name: _text(fields, name) for name in ("name", "summary", "body")},
        **{name: fields[name] for name in ("category", "lesson", "aliases", "source", *KIND_KEYS)},
        facts={key: _text(fact, "value") for key, fact in facts.items()},
    )
    return _given(labels={key: _text(fact, "label") for key, fact in facts.items()}, cards={slug: card})


def _question(question: Question, fields: Fields, position: int, *, has_lesson: bool) -> Fields:
    lesson = question.lesson if has_lesson else None
    is_placed_by_lesson = lesson and lesson.competency_id == question.competency_id
    return _given(
        **fields["standing"],
        type=None if question.kind == DEFAULT_KIND else question.kind,
        competency=None if is_placed_by_lesson else fields["competency"],
        order=None if question.order == position else question.order,
        exam=question.is_exam_only or None,
        source=question.source,
        ask=_text(fields, "prompt"),
        code=question.code,
        syntax=None if question.syntax == "yaml" else question.syntax,
        keep_order=question.keeps_order or None,
        options=[_option(option, question.type) for option in question.options],
        why=_text(fields, "why"),
    )


def _option(option: Option, question_type: QuestionType) -> Fields:
    role = question_type.role_of(is_right=option["is_right"])
    extras = {
        field.name: _text(option, field.name) if field.is_translated else option[field.name]
        for field in question_type.extra_fields
    }
    return _given(**{role: _text(option, "text")}, **extras, why=_text(option, "why"))


def _lab(fields: Fields) -> str:
    head = _given(
        **fields["standing"],
        type=str(fields["style"]),
        **{name: fields[name] for name in ("lesson", "competency", "order", *lab_files.SCRIPTS)},
        **{name: _text(fields, name) for name in lab_files.TEXTS},
    )
    nested = [f"{name}:\n{indent(fields[name], '  ')}\n" for name in lab_files.NESTED if fields[name]]
    return "".join([_dump(head), *nested])
