"""One wording of a question, as a type reads it, and how two wordings compare."""

from collections.abc import Iterable
from typing import Any, Protocol

from content.languages import LANGUAGES
from quizzes.question_types.options import Option
from quizzes.similarity import Texts, is_rewritten

# What is right, in whatever form the type stores it.
Key = list[Any]


class Wording(Protocol):
    """A `Revision`. `content` has each language, and `html` and `options` the reader's."""

    @property
    def kind(self) -> str: ...

    @property
    def key(self) -> Key: ...

    @property
    def content(self) -> dict[str, Any]: ...

    @property
    def html(self) -> Any: ...

    @property
    def options(self) -> list[Option]: ...


def asks_the_same(one: Wording, other: Wording) -> bool:
    return not is_rewritten(prompts(one), prompts(other))


def prompts(wording: Wording) -> Texts:
    return tuple(version["prompt"] for version in versions(wording.content))


def option_texts(wording: Wording, name: str = "text") -> list[Texts]:
    options = zip(*(version["options"] for version in versions(wording.content)), strict=True)
    return [tuple(option.get(name, "") for option in each) for each in options]


def versions(content: dict[str, Any]) -> Iterable[dict[str, Any]]:
    """One for each language, the other standing in for any that is missing."""
    written = [content[language] for language in LANGUAGES if language in content]
    return [content.get(language, written[0]) for language in LANGUAGES]
