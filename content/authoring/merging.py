"""Merges a form with what others saved while it was open, field by field."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.db.models import Model

from content.authoring.rows import clean_text
from content.models.base import digest_of


@dataclass(frozen=True)
class Merge:
    """The fields that only someone else changed, and those that both changed in different ways."""

    theirs: list[str]
    conflicts: list[str]


def fingerprints(values: Mapping[str, Any]) -> dict[str, str]:
    return {name: digest_of({name: _as_stored(value)})[:16] for name, value in values.items()}


def read_fingerprints(text: str) -> dict[str, Any]:
    """Empty if they cannot be read, which makes every difference a conflict."""
    try:
        return dict(json.loads(text))
    except (TypeError, ValueError, RecursionError):
        return {}


def merge(start: Mapping[str, Any], stored: Mapping[str, str], typed: Mapping[str, str]) -> Merge:
    """Takes fingerprints: from when the form was opened, from the database now, and from the form."""
    changed_meanwhile = [name for name in typed if stored[name] not in (start.get(name), typed[name])]
    theirs = [name for name in changed_meanwhile if typed[name] == start.get(name)]
    return Merge(theirs, [name for name in changed_meanwhile if name not in theirs])


def _as_stored(value: Any) -> Any:
    if isinstance(value, Model):
        return value.pk
    return clean_text(value) if isinstance(value, str) else value
