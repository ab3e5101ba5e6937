"""Notices when one language is edited and the other is left behind."""

from collections.abc import Mapping
from typing import Any

from content.languages import LANGUAGES


def outdated_language(before: Mapping[str, Any], after: Mapping[str, Any], known: str) -> str:
    """The language that lags after this edit, if any. `known` is the one that lagged before it."""
    changed = [each for each in LANGUAGES if _texts(before, each) != _texts(after, each)]
    if not all(_texts(after, each) for each in LANGUAGES) or known in changed:
        return ""
    # Adding or removing a translation does not make the other language outdated.
    if len(changed) == 1 and _is_complete(before, changed[0]) and _is_complete(after, changed[0]):
        return next(each for each in LANGUAGES if each not in changed)
    return known


def _texts(fields: Mapping[str, Any], language: str) -> list[tuple[str, str]]:
    """By name without the language. Sorted, since putting options in another order translates nothing."""
    texts = []
    for name, value in fields.items():
        if isinstance(value, list):
            texts += [text for row in value for text in _texts(row, language)]
        elif value and name.endswith(f"_{language}"):
            texts.append((name.removesuffix(f"_{language}"), value))
    return sorted(texts)


def _is_complete(fields: Mapping[str, Any], language: str) -> bool:
    names = {each: {name for name, _text in _texts(fields, each)} for each in LANGUAGES}
    return all(others <= names[language] for others in names.values())
