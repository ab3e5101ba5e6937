"""Adds the import pages to the admin, and the export action to each list of content."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.auth.decorators import permission_required
from django.http import HttpRequest
from django.urls import URLPattern, path

from content.packs.formats import pack_formats
from exchange.models import Upload
from exchange.views import exporting, importing

PERMISSION = "quizzes.add_question"


@admin.register(Upload)
class ImportAdmin(admin.ModelAdmin[Upload]):
    """Uploads have no list or form: their place in the admin leads to the import pages."""

    def get_urls(self) -> list[URLPattern]:
        return [
            path("", self._guarded(importing.choose_file), name="exchange_upload_changelist"),
            path("<uuid:key>/", self._guarded(importing.preview), name="exchange_upload_preview"),
        ]

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(PERMISSION)

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {"view": self.has_module_permission(request)}

    def _guarded(self, view: Callable[..., Any]) -> Callable[..., Any]:
        return self.admin_site.admin_view(permission_required(PERMISSION, raise_exception=True)(view))


# These apps come first in INSTALLED_APPS, so their admins exist by now.
for model in pack_formats():
    content_admin: Any = admin.site.get_model_admin(model)
    content_admin.actions = (*content_admin.actions, exporting.export_selection)
