"""The widget that editors.js turns into a Markdown, YAML or shell editor."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from django import forms
from django.utils import translation
from django_stubs_ext import StrOrPromise

from content.languages import LANGUAGES


@dataclass(frozen=True)
class Snippet:
    """Something to insert that is right as it stands. An `example` goes to the form's `examples` field.

    `NAME` stands for a name that is not taken yet.
    """

    label: StrOrPromise
    text: StrOrPromise
    example: str = ""


class Editor(forms.Textarea):
    template_name = "content/authoring/editor.html"

    def __init__(
        self, syntax: Literal["markdown", "yaml", "text"], rows: int, snippets: Sequence[Snippet] = ()
    ) -> None:
        super().__init__({"rows": rows, "data-syntax": syntax})
        self.snippets = snippets

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        # The menu is in the author's language, and what it inserts is in the field's.
        suffix = name.rpartition("_")[2]
        with translation.override(suffix if suffix in LANGUAGES else translation.get_language()):
            snippets = [(snippet, str(snippet.text)) for snippet in self.snippets]
        context = {"snippets": snippets, "is_markdown": self.attrs["data-syntax"] == "markdown"}
        return super().get_context(name, value, attrs) | context


def for_each_language(name: str, editor: Editor) -> dict[str, Editor]:
    return {f"{name}_{language}": editor for language in LANGUAGES}
