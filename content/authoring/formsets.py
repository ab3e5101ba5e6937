"""Inline rows that merge with what others saved while the page was open, as a form's fields do."""

import json
from collections.abc import Iterator
from functools import cached_property
from typing import Any, ClassVar

from django import forms
from django.utils.translation import gettext as _

from content.authoring.merging import merge, read_fingerprints

Row = dict[str, str]


class MergingFormSet(forms.BaseInlineFormSet[Any, Any, Any]):
    """Makes the user's changes to the rows as they are now, and goes on as if that had been sent.

    Django's own looks each row up by its key, and fails unseen on one that has been removed.
    """

    # If two editors each add a row with the same value here, it is one row.
    unique_field: ClassVar[str] = ""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.names = [name for name in self.form.base_fields if name != self.fk.name]
        self.stored = {
            str(row.pk): {name: str(row.serializable_value(name)) for name in self.names}
            for row in self.get_queryset()
        }
        self.conflicts: list[str] = []
        if self.is_bound:
            self._merge_with_stored()

    @cached_property
    def management_form(self) -> Any:
        form: Any = super().management_form
        start = json.dumps(self.stored)
        form.fields["opened_as"] = forms.CharField(required=False, initial=start, widget=forms.HiddenInput)
        return form

    def clean(self) -> None:
        super().clean()
        if self.conflicts:
            message = _("Someone else changed or removed these too: %s. Save again to keep yours.")
            raise forms.ValidationError(message % ", ".join(self.conflicts))

    def _merge_with_stored(self) -> None:
        starts = read_fingerprints(self.data.get(f"{self.prefix}-opened_as", ""))
        rows = {key: row | {"id": key} for key, row in self.stored.items()}
        theirs = {row.get(self.unique_field): key for key, row in self.stored.items() if key not in starts}
        added = []
        for key, typed, is_removed in self._typed_rows():
            start = starts[key] if isinstance(starts.get(key), dict) else {}
            if key in rows:
                rows[key] |= self._merged(key, start, typed, is_removed=is_removed)
            elif is_removed or (key and typed == start):
                continue
            elif self.unique_field and (twin := theirs.get(typed[self.unique_field])):
                rows[twin] |= {name: value for name, value in typed.items() if value}
            else:
                added.append(typed)
                if key:
                    self.conflicts.append(_("row %d") % (len(rows) + len(added)))

        sent: dict[str, Any] = {"TOTAL_FORMS": len(rows) + len(added), "INITIAL_FORMS": len(rows)}
        sent["opened_as"] = json.dumps(self.stored)
        for index, row in enumerate([*rows.values(), *added]):
            sent |= {f"{index}-{name}": value for name, value in row.items()}
        self.data = {f"{self.prefix}-{name}": value for name, value in sent.items()}

    def _merged(self, key: str, start: Row, typed: Row, *, is_removed: bool) -> Row:
        stored = self.stored[key]
        outcome = merge(start, stored, typed)
        if outcome.conflicts or (is_removed and outcome.theirs):
            self.conflicts.append(_("row %d") % (list(self.stored).index(key) + 1))
        return (
            typed | {name: stored[name] for name in outcome.theirs} | {"DELETE": "on" if is_removed else ""}
        )

    def _typed_rows(self) -> Iterator[tuple[str, Row, bool]]:
        """Each with its key, which a new row lacks, and whether it is to be removed."""
        widgets = {name: self.form.base_fields[name].widget for name in self.names}
        widgets |= {"id": forms.HiddenInput(), "DELETE": forms.CheckboxInput()}
        for index in range(self.absolute_max):
            sent = {
                name: widget.value_from_datadict(self.data, self.files, f"{self.prefix}-{index}-{name}")
                for name, widget in widgets.items()
            }
            if any(sent.values()):
                typed = {name: "" if sent[name] is None else str(sent[name]) for name in self.names}
                yield sent["id"] or "", typed, sent["DELETE"]
