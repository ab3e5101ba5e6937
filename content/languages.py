"""Content in two languages, either of which may be missing."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import get_language, get_language_info

# The interface may have more, in `settings.LANGUAGES`. Their readers get content in English.
LANGUAGES = ("en", "ja")
LANGUAGE_CHOICES = [(language, get_language_info(language)["name_local"]) for language in LANGUAGES]


def preferred_languages() -> tuple[str, str]:
    """The reader's language, then the one to fall back on."""
    return ("ja", "en") if (get_language() or "").startswith("ja") else ("en", "ja")


def in_each_language(*names: str) -> tuple[str, ...]:
    """`title` is stored as `title_en` and `title_ja`."""
    return tuple(f"{name}_{language}" for name in names for language in LANGUAGES)


def translated(fields: Mapping[str, Any], name: str) -> str:
    """The text in the reader's language, or else in the other."""
    first, second = preferred_languages()
    return fields.get(f"{name}_{first}") or fields.get(f"{name}_{second}") or ""


def translated_version(versions: Mapping[str, Any]) -> Any:
    """The reader's version of something that is stored by language, or else the other."""
    first, second = preferred_languages()
    return versions.get(first) or versions[second]


class Translated:
    """A model attribute that reads its `_en` or `_ja` field, as `translated` does."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, instance: object, owner: type | None = None) -> str:
        first, second = preferred_languages()
        return getattr(instance, f"{self.name}_{first}", "") or getattr(instance, f"{self.name}_{second}", "")
