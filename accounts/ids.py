"""Checks on a database id that arrives in a request. SQLite raises an error for one past 64 bits."""

from typing import Any

from django import forms
from django.db.models import BigIntegerField
from django.urls.converters import IntConverter


def overflows(text: str) -> bool:
    try:
        return abs(int(text)) > BigIntegerField.MAX_BIGINT
    except ValueError:
        return False


class IdConverter(IntConverter):
    """`<id:pk>` in a URL pattern. Any number of up to 18 digits fits."""

    regex = "[0-9]{1,18}"


class MultipleIdsField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    """Django looks the chosen ids up with `pk__in`, which does not check their range."""

    def clean(self, value: Any) -> Any:
        if key := next(filter(overflows, value or ()), None):
            raise forms.ValidationError(
                self.error_messages["invalid_choice"], "invalid_choice", {"value": key}
            )
        return super().clean(value)
