"""The kinds of content. Each app registers its own when it is ready, and this app knows no others."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic

from content.models import Content
from content.models.base import ContentT
from content.packs.entries import Pack
from content.problems import Problem

if TYPE_CHECKING:
    from content.catalogue import Catalogue
    from content.packs.review import Standards


@dataclass(frozen=True)
class Linking:
    """How a text links to an item, as in `[[model:slug]]` and `[words](model:slug)`."""

    # The name of the URL of its page, which takes the slug.
    view_name: str
    # Narrows a query set to the columns that the texts which link to an item need.
    columns: Callable[[Any], Any]
    # A term is written `[[slug]]`, and can open its definition in place. Only one kind may be that.
    is_term: bool = False
    # A directive whose arguments are slugs, such as "name" for `::name one two`.
    directive: str = ""


@dataclass(frozen=True)
class PackFormat(Generic[ContentT]):
    """How a pack holds the items of a kind."""

    # The paths of its files, where `*` stands for a name.
    patterns: tuple[str, ...]
    read: Callable[[Pack], None]
    # Takes the items of this kind, then all that the pack will hold. Gives each file's path and text.
    write: Callable[[Sequence[ContentT], Sequence[Content]], Iterable[tuple[str, str]]]
    # What keeps an item from being imported.
    problems: Callable[[ContentT, "Catalogue"], Iterable[Problem]]
    # What `check_content` asks of the bundled items.
    standards: type["Standards"]
    has_many_per_file: bool = False
    # Whether `*` is a slug: of the file's item, or of the item that all in the file belong to.
    is_named_by_slug: bool = True


@dataclass(frozen=True)
class Kind:
    linking: Linking | None
    pack_format: PackFormat[Any] | None


_kinds: dict[type[Content], Kind] = {}


def register(
    model: type[ContentT], linking: Linking | None = None, pack_format: PackFormat[ContentT] | None = None
) -> None:
    """Register a kind after those that its foreign keys point to: packs are read and saved in this order."""
    _kinds[model] = Kind(linking, pack_format)


def models() -> list[type[Content]]:
    return list(_kinds)


def linkings() -> dict[Any, Linking]:
    """By model, for the kinds that a text can link to."""
    return {model: kind.linking for model, kind in _kinds.items() if kind.linking}


def pack_formats() -> dict[Any, PackFormat[Any]]:
    """By model, for the kinds that a pack can hold."""
    return {model: kind.pack_format for model, kind in _kinds.items() if kind.pack_format}
