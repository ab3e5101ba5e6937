"""Updates a translation catalogue. Babel finds the strings, so GNU gettext is not needed."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

import polib
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.plurals import get_plural
from django.conf import settings
from django.utils.translation import to_locale
from django.utils.translation.template import templatize

from kcna.catalogues import PROJECT_ROOT

KEYWORDS = {
    f"{function}{suffix}": arguments
    for function, arguments in DEFAULT_KEYWORDS.items()
    for suffix in ("", "_lazy", "_noop")
}


def translated_languages() -> list[str]:
    return [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]


def catalogue_path(app: str, language: str) -> Path:
    return PROJECT_ROOT / app / "locale" / to_locale(language) / "LC_MESSAGES/django.po"


def updated_catalogue(app: str, language: str) -> polib.POFile:
    """The strings that the app uses now, with the translations so far."""
    path, plural = catalogue_path(app, language), get_plural(to_locale(language))
    known = {_identity(entry): entry for entry in polib.pofile(str(path))} if path.exists() else {}
    used = {_identity(entry): entry for entry in _blank_entries(app, plural.num_plurals)}
    catalogue = polib.POFile(wrapwidth=0)
    catalogue.metadata = {
        "Language": to_locale(language),
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": plural.plural_forms,
    }
    catalogue.extend(known.get(identity, blank) for identity, blank in used.items())
    return catalogue


def _identity(entry: polib.POEntry) -> tuple[str | None, str, str]:
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def _blank_entries(app: str, plural_forms: int) -> Iterator[polib.POEntry]:
    for source in _python_sources(app):
        for _line, message, _comments, context in extract("python", BytesIO(source.encode()), KEYWORDS):
            if isinstance(message, str):
                yield polib.POEntry(msgctxt=context, msgid=message)
            else:
                forms = dict.fromkeys(range(plural_forms), "")
                yield polib.POEntry(
                    msgctxt=context, msgid=message[0], msgid_plural=message[1], msgstr_plural=forms
                )


def _python_sources(app: str) -> Iterator[str]:
    folder = PROJECT_ROOT / app
    for path in sorted(folder.rglob("*.py")):
        yield path.read_text(encoding="utf-8")
    templates = (PROJECT_ROOT if app == "design" else folder) / "templates"
    for path in sorted(templates.rglob("*.*")):
        # Django turns a template into gettext calls, but keeps indentation that Python would reject.
        yield "\n".join(line.lstrip() for line in templatize(path.read_text(encoding="utf-8")).split("\n"))
