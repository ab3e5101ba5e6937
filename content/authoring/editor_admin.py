"""The admin for content that learners read: a live preview, images, history and the bundled original."""

from collections.abc import Iterator
from typing import Any, ClassVar, cast

from django.core.exceptions import PermissionDenied, ValidationError
from django.core.paginator import Paginator
from django.db import models
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import URLPattern
from django.utils import translation
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from content.authoring import history
from content.authoring.content_admin import ContentAdmin
from content.authoring.differences import differences
from content.authoring.lists import AttentionFilter, has_newer_original
from content.models import Image, Original
from content.models.base import ContentT
from content.models.image import MAX_BYTES

VERSIONS_PER_PAGE = 20


class EditorAdmin(ContentAdmin[ContentT]):
    """Restoring only fills in the form, so it passes the same checks as any other edit."""

    list_filter: ClassVar[Any] = (*ContentAdmin.list_filter, AttentionFilter)
    change_form_template = "content/authoring/editor_form.html"

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("preview/", "preview", require_POST(self.preview_view)),
            self.route("<id:object_id>/preview/", "preview", require_POST(self.preview_view)),
            self.route("image/", "image", require_POST(self.image_view)),
            *super().get_urls(),
        ]

    def get_queryset(self, request: Any) -> models.QuerySet[ContentT]:
        items = super().get_queryset(request).annotate(has_newer_original=has_newer_original(self.model))
        return cast("models.QuerySet[ContentT]", items)

    def editable(self, request: Any, object_id: object) -> ContentT:
        item = self.get_object(request, str(object_id))
        if item is None:
            raise Http404
        if not self.has_change_permission(request, item):
            raise PermissionDenied
        return item

    # Writing

    def preview_view(self, request: Any, object_id: int | None = None) -> HttpResponse:
        """The page that learners would get from the form as it stands, and what is wrong with it."""
        self.require_author(request)
        form = self.typed_form(request, self.editable(request, object_id) if object_id else None)
        checks = {"errors": list(_errors(form)), "warnings": list(form.warnings())}
        with translation.override("ja" if request.POST.get("preview_language") == "ja" else "en"):
            page = render_to_string(form.preview_template, form.preview_context(), request)
        return JsonResponse(
            {"page": page, "checks": render_to_string("content/authoring/checks.html", checks)}
        )

    def image_view(self, request: Any) -> HttpResponse:
        self.require_author(request)
        upload = request.FILES.get("image")
        try:
            image = Image.from_bytes(upload.read(MAX_BYTES + 1) if upload else b"")
        except ValidationError as error:
            return JsonResponse({"error": " ".join(error.messages)}, status=400)
        image.store()
        return JsonResponse({"address": image.get_absolute_url()})

    def get_form(self, request: Any, obj: ContentT | None = None, change: bool = False, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, change, **kwargs)
        form.restored = self.restored_values(request, obj) if obj and request.method == "GET" else {}
        return form

    def render_change_form(self, request: Any, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        item = context["adminform"].form.original
        context["preview_url"] = self.url("preview", *([item.pk] if item else []))
        context["image_url"] = self.url("image")
        if item and context["adminform"].form.restored:
            values = context["adminform"].form.restored
            context["restored_changes"] = differences(self.model, history.current_values(item), values)
        return super().render_change_form(request, context, *args, **kwargs)

    # History

    def store(self, request: Any, item: ContentT, original: ContentT | None) -> None:
        if original:
            history.record_if_missing(original)
        super().store(request, item, original)
        history.record_if_missing(item, user=request.user)

    def restored_values(self, request: Any, item: ContentT) -> dict[str, Any]:
        """What `?version=` asks for: a version of this item, or the bundled original."""
        wanted = request.GET.get("version", "")
        if not wanted:
            return {}
        if wanted == "bundled" and item.bundled_hash:
            return history.original_values(get_object_or_404(Original, key=item.bundle_key), self.model)
        try:
            return history.values_of(get_object_or_404(history.versions_of(item), pk=wanted), self.model)
        except ValueError:
            raise Http404 from None

    def history_view(self, request: Any, object_id: str, extra_context: Any = None) -> HttpResponse:
        item = self.editable(request, object_id)
        versions = history.versions_of(item)
        page = Paginator(versions, VERSIONS_PER_PAGE).get_page(request.GET.get("page"))
        # One more, for the last one on the page to be compared with.
        shown = list(versions[(page.number - 1) * VERSIONS_PER_PAGE :][: VERSIONS_PER_PAGE + 1])
        context = {"item": item, "page": page, "steps": history.steps(shown, self.model)[:VERSIONS_PER_PAGE]}
        context |= self.context(request, gettext("History"))
        return TemplateResponse(request, "content/authoring/history.html", context)


def _errors(form: Any) -> Iterator[dict[str, Any]]:
    for name, errors in form.errors.as_data().items():
        for error in errors:
            yield {
                "field": form[name] if name in form.fields else None,
                "line": error.params["line"] if error.code == "at_line" else None,
                "message": " ".join(error.messages),
            }
