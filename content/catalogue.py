"""The items that a text may link to."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db.models import Q
from django.utils import translation
from django.utils.translation import gettext as _

from content import registry
from content.languages import LANGUAGES
from content.markup.renderer import Renderer
from content.models import Article, Content
from content.models.base import SHARED, ContentT
from content.problems import Problem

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
    def __init__(self, items: Iterable[Content] = ()) -> None:
        self._items = {item.bundle_key: item for item in items}
        # By language. Naming everything anew for each text would take quadratic time.
        self._names: dict[str | None, dict[str, str]] = {}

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
        return cls(
            item
            for model, linking in registry.linkings().items()
            for item in linking.columns(model.objects.published() | model.objects.filter(others)).order_by()
        )

    def add(self, item: Content) -> None:
        """Lets texts link to an item as it is about to be saved."""
        self._items[item.bundle_key] = item
        self._names.clear()

    def of(self, model: type[ContentT]) -> dict[str, ContentT]:
        """By slug."""
        return {item.slug: item for item in self._items.values() if isinstance(item, model)}

    def renderer(self, *, in_place: bool = False) -> Renderer:
        """A renderer that names things in the active language."""
        if (language := translation.get_language()) not in self._names:
            self._names[language] = {key: str(item) for key, item in self._items.items()}
        return Renderer(self._names[language], in_place=in_place)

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


def clear_renderings() -> None:
    """Any stored page may link to an item that was added, renamed, hidden or deleted."""
    for model in registry.models():
        if issubclass(model, Article):
            model._default_manager.exclude(rendered={}).update(rendered={})
