"""Words the simulator's reasons. The sentences are teaching, so both languages stand side by side in YAML.

In a sentence, `{name}` is one of the reason's values, and backticks mark code.
"""

from functools import cache
from importlib.resources import files

import msgspec
import yaml
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from simulator import Reason


class Wording(msgspec.Struct, forbid_unknown_fields=True):
    en: str
    ja: str
    lesson: str | None = None


@cache
def catalogue() -> dict[str, Wording]:
    sources = (file for file in files(__package__).iterdir() if file.name.endswith(".yaml"))
    entries = {
        code: it for file in sources for code, it in yaml.load(file.read_bytes(), yaml.CSafeLoader).items()
    }
    return msgspec.convert(entries, dict[str, Wording])


def word(reason: Reason) -> SafeString:
    """A code that a stored timeline has but this release does not is shown as it is."""
    if (wording := catalogue().get(reason.code)) is None:
        return escape(reason)
    sentence = escape(wording.ja if get_language() == "ja" else wording.en)
    marked = "".join(
        f"<code>{part}</code>" if index % 2 else part for index, part in enumerate(sentence.split("`"))
    )
    return mark_safe(marked.format_map(_Values(reason.values)))


def lesson_for(reason: Reason) -> str | None:
    """The slug of the lesson that explains it, or that explains the cause it gives."""
    if cause := reason.values.get("because"):
        return lesson_for(msgspec.convert(cause, Reason))
    wording = catalogue().get(reason.code)
    return wording.lesson if wording else None


class _Values(dict[str, object]):
    def __getitem__(self, name: str) -> str:
        value = self.get(name, "")
        if name == "because":
            return word(msgspec.convert(value, Reason))
        if isinstance(value, list):
            return escape(", ".join(map(str, value)))
        return escape(f"{value:g}" if isinstance(value, float) else value)
