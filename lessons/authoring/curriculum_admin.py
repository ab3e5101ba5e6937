"""The base of the admin for the exam's figures and its syllabus, which only the site's owner changes."""

from typing import Any

from django import forms
from django.contrib import admin

from lessons.models import Bundled


class CurriculumAdmin(admin.ModelAdmin[Any]):
    """A page that has gone stale saves only the fields that were changed on it."""

    def get_readonly_fields(self, request: Any, obj: Bundled | None = None) -> list[str]:
        """Upgrades find a bundled item by its slug."""
        return ["slug"] if obj and obj.bundled_hash else []

    def formfield_for_dbfield(self, db_field: Any, request: Any, **kwargs: Any) -> forms.Field | None:
        return super().formfield_for_dbfield(db_field, request, show_hidden_initial=True, **kwargs)

    def save_model(self, request: Any, obj: Bundled, form: Any, change: bool) -> None:
        obj.save(update_fields=form.changed_data if change else None)
