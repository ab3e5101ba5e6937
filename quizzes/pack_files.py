"""Reads the bundled course together with its questions and labs."""

from pathlib import Path
from typing import Any

from django.conf import settings

from content.packs.entries import STANDING_KEYS, Bundle, Entry, Place, read_text
from content.yaml_nodes import Node
from labs import pack_files as labs
from lessons import pack_files as reading
from quizzes.models import Question
from quizzes.question_types import DEFAULT_KIND, QUESTION_TYPES, QuestionType, kind_choices
from quizzes.question_types.options import BLANK_OPTION

# The file of questions that belong to no lesson.
NO_LESSON = "_other"
OPTIONAL_KEYS = ("type", "source", "exam", "code", "syntax", "keep_order", "why", "competency", "order")


def read_bundle() -> Bundle:
    bundle = reading.read_course(settings.COURSE_DIR)
    read_questions(bundle, settings.COURSE_DIR)
    labs.read_labs(bundle, settings.COURSE_DIR)
    return bundle


def read_questions(bundle: Bundle, directory: Path) -> None:
    for path in sorted(directory.glob("questions/*.yaml")):
        with bundle.reading(path):
            _read_file(bundle, path)


def _read_file(bundle: Bundle, path: Path) -> None:
    root = Node.parse(read_text(path))
    lesson_slug = None if path.stem == NO_LESSON else path.stem
    lesson = bundle.find(f"lesson:{path.stem}")
    if lesson_slug and not (lesson or bundle.may_lack_lessons):
        raise root.error(f"The lesson “{path.stem}” is missing, or cannot be read.")
    competency = lesson.fields["competency"] if lesson else None
    for position, (slug, question) in enumerate(root.items()):
        with bundle.reading(path):
            fields = _question_fields(question) | {
                "lesson": lesson_slug,
                "competency": question["competency"].text() or competency,
                "order": question["order"].number() if question["order"] else position,
            }
            bundle.add(Entry(Question, slug, fields, Place(path, question.line)).read_standing(question))


def _question_fields(question: Node) -> dict[str, Any]:
    question.expect("ask", "options", optional=(*OPTIONAL_KEYS, *STANDING_KEYS))
    kind = question["type"].choice(dict(kind_choices()), DEFAULT_KIND)
    return {
        "kind": kind,
        "is_exam_only": question["exam"].flag(),
        "source": question["source"].text(),
        "code": question["code"].text(),
        "syntax": question["syntax"].text() or "yaml",
        "options": [_option(option, QUESTION_TYPES[kind]) for option in question["options"].elements()],
        "keeps_order": question["keep_order"].flag(),
        **question["ask"].translations("prompt"),
        **question["why"].translations("why"),
    }


def _option(option: Node, question_type: QuestionType) -> dict[str, Any]:
    role = question_type.role_of(is_right=bool(option["right"]))
    extras = question_type.extra_fields
    is_required = {role: not question_type.has_decoys} | {field.name: field.is_required for field in extras}
    required = [name for name in is_required if is_required[name]]
    option.expect(*required, optional=[*(name for name in is_required if name not in required), "why"])
    fields = {**BLANK_OPTION, "is_right": bool(option["right"])}
    fields |= option[role].translations("text") | option["why"].translations("why")
    for field in extras:
        value = option[field.name]
        fields |= value.translations(field.name) if field.is_translated else {field.name: value.text()}
    return fields
