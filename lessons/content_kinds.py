"""Lessons and cards, as the content app knows them."""

from content import registry
from content.packs.formats import PackFormat, register_format
from content.registry import Linking
from lessons import pack_files
from lessons.cards import card_problems
from lessons.models import Card, Lesson
from lessons.pages import compose
from lessons.standards import CardStandards, LessonStandards

registry.register(Lesson, Linking("lessons:lesson", columns=lambda lessons: lessons.listed()))
register_format(
    Lesson,
    PackFormat[Lesson](
        patterns=pack_files.LESSON_FILES,
        read=pack_files.read_lessons,
        write=pack_files.write_lessons,
        problems=lambda lesson, catalogue: compose(lesson, catalogue).problems,
        standards=LessonStandards,
    ),
)

registry.register(
    Card,
    Linking(
        "lessons:card",
        columns=lambda cards: cards.defer("search_text", "rendered"),
        is_term=True,
        directive="compare",
    ),
)
register_format(
    Card,
    PackFormat[Card](
        patterns=(pack_files.CARD_FILES,),
        read=pack_files.read_cards,
        write=pack_files.write_cards,
        problems=card_problems,
        standards=CardStandards,
        has_many_per_file=True,
        is_named_by_slug=False,
    ),
)
