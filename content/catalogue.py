"""The lessons and cards that a text may refer to."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db.models import Q
from django.utils import translation
from django.utils.translation import gettext as _

from content.languages import LANGUAGES
from content.markup.renderer import Renderer
from content.models import Content
from content.models.base import SHARED
from content.problems import Problem
from lessons.models import Card, Lesson

ItemT = TypeVar("ItemT")


@dataclass
class Rendering:
    """An item by language, and the targets of its links that lead nowhere in either."""

    versions: dict[str, Any] = field(default_factory=dict)
    broken: list[str] = field(default_factory=list)

    @property
    def problems(self) -> list[Problem]:
        return [
            Problem(_("The link to “%s” leads nowhere.") % target) for target in dict.fromkeys(self.broken)
        ]


class Catalogue:
    def __init__(self, lessons: Iterable[Lesson], cards: Iterable[Card]) -> None:
        self.lessons = {lesson.slug: lesson for lesson in lessons}
        self.cards = {card.slug: card for card in cards}

    @classmethod
    def published(cls) -> "Catalogue":
        return cls._published_and(Q(pk__in=[]))

    @classmethod
    def for_writing(cls, item: Content) -> "Catalogue":
        """With drafts, which may link to each other. Learners get such a link as text."""
        if item.owner_id is None or item.is_shared:
            return cls._published_and(SHARED)  # Every instructor previews it, whoever owns it.
        return cls._published_and(SHARED | Q(owner=item.owner_id))

    @classmethod
    def _published_and(cls, others: Q) -> "Catalogue":
        lessons = Lesson.objects.published() | Lesson.objects.filter(others)
        cards = Card.objects.published() | Card.objects.filter(others)
        return cls(lessons.listed().order_by(), cards.defer("search_text", "rendered"))

    def renderer(self, *, in_place: bool = False) -> Renderer:
        """A renderer that names things in the active language."""
        names = {f"lesson:{slug}": lesson.title for slug, lesson in self.lessons.items()}
        names |= {f"card:{slug}": card.name for slug, card in self.cards.items()}
        return Renderer(names, in_place=in_place)

    def render(self, items: Sequence[ItemT], render_one: Callable[[ItemT, Renderer], Any]) -> list[Rendering]:
        """Each item in every language."""
        renderings = [Rendering() for _item in items]
        for language in LANGUAGES:
            with translation.override(language):
                renderer = self.renderer()
                for item, rendering in zip(items, renderings, strict=True):
                    rendering.versions[language] = render_one(item, renderer)
                    rendering.broken += renderer.broken
                    renderer.broken.clear()
        return renderings
