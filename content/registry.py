"""The kinds of content. Each app registers its own when it is ready, and this app knows no others."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from content.models import Content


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


_kinds: dict[type[Content], Linking | None] = {}


def register(model: type[Content], linking: Linking | None = None) -> None:
    _kinds[model] = linking


def models() -> list[type[Content]]:
    return list(_kinds)


def linkings() -> dict[Any, Linking]:
    """By model, for the kinds that a text can link to."""
    return {model: linking for model, linking in _kinds.items() if linking}
