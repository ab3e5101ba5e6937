"""A form field for a list of small records, one to a row. rows.js adds and moves its rows."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext
from django_stubs_ext import StrOrPromise

MAX_ROWS = 30
MAX_CELL_LENGTH = 2_000

Row = dict[str, Any]


def clean_text(text: str) -> str:
    """As a file gives it, so that saving an untouched form is not an edit."""
    return text.replace("\r\n", "\n").lstrip("\n").rstrip()


class RowsWidget(forms.Widget):
    """A column whose name starts with `is_` is a checkbox. A row with no text is dropped."""

    template_name = "content/authoring/rows.html"
    use_fieldset = True

    def __init__(self, columns: Mapping[str, StrOrPromise], blank_rows: int) -> None:
        super().__init__()
        self.columns = columns
        self.blank_rows = blank_rows

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        rows = [
            [(column, label, row.get(column, "")) for column, label in self.columns.items()]
            for row in value or [{}] * self.blank_rows
        ]
        return {"name": name, "rows": rows, "max_rows": MAX_ROWS}

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> list[Row]:
        rows: list[Row] = []
        for index in range(MAX_ROWS + 1):
            cells = {column: clean_text(data.get(f"{name}-{index}-{column}", "")) for column in self.columns}
            if any(text for column, text in cells.items() if not column.startswith("is_")):
                rows.append(
                    {
                        column: bool(text) if column.startswith("is_") else text
                        for column, text in cells.items()
                    }
                )
        return rows

    def value_omitted_from_data(self, data: Mapping[str, Any], files: Any, name: str) -> bool:
        return False


class RowsField(forms.Field):
    def __init__(self, columns: Mapping[str, StrOrPromise], blank_rows: int = 1, **kwargs: Any) -> None:
        super().__init__(widget=RowsWidget(columns, blank_rows), required=False, **kwargs)

    def validate(self, value: list[Row]) -> None:
        if len(value) > MAX_ROWS:
            raise forms.ValidationError(gettext("Give at most %d rows.") % MAX_ROWS)
        for row in value:
            for text in row.values():
                forms.CharField(required=False, max_length=MAX_CELL_LENGTH).clean(text)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool((initial or []) != data)
