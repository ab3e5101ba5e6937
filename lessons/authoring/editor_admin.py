"""The admin for content that learners read: a live preview, images, history and the bundled original."""

from collections.abc import Iterator
from typing import Any, ClassVar, cast

from django.contrib import admin
from django.core.exceptions import PermissionDenied, ValidationError
from django.core.paginator import Paginator
from django.db import models, transaction
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils import translation
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from lessons.authoring import actions, history
from lessons.authoring.content_admin import ContentAdmin
from lessons.authoring.differences import differences
from lessons.authoring.lists import AttentionFilter, has_newer_original
from lessons.models import Image, Original
from lessons.models.content import ContentT
from lessons.models.image import MAX_BYTES

VERSIONS_PER_PAGE = 20


class EditorAdmin(ContentAdmin[ContentT]):
    """Restoring only fills in the form, so it passes the same checks as any other edit."""

    actions = (*ContentAdmin.actions, actions.move)
    list_filter: ClassVar[Any] = (*ContentAdmin.list_filter, AttentionFilter)
    change_form_template = "lessons/authoring/editor_form.html"

    def __init__(self, model: type[ContentT], admin_site: admin.AdminSite) -> None:
        super().__init__(model, admin_site)
        history.keep_history_of(model)

    def get_urls(self) -> list[URLPattern]:
        views = [
            ("preview/", "preview", require_POST(self.preview_view)),
            ("<int:object_id>/preview/", "preview", require_POST(self.preview_view)),
            ("image/", "image", require_POST(self.image_view)),
            ("deleted/", "deleted", self.deleted_view),
        ]
        prefix = f"{self.opts.app_label}_{self.opts.model_name}"
        own = [
            path(route, self.admin_site.admin_view(view), name=f"{prefix}_{name}")
            for route, name, view in views
        ]
        return own + super().get_urls()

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

    def require_author(self, request: Any) -> None:
        if not (self.has_add_permission(request) and self.has_change_permission(request)):
            raise PermissionDenied

    # Writing

    def preview_view(self, request: Any, object_id: int | None = None) -> HttpResponse:
        """The page that learners would get from the form as it stands, and what is wrong with it."""
        self.require_author(request)
        form = self.typed_form(request, self.editable(request, object_id) if object_id else None)
        checks = {"errors": list(_errors(form)), "warnings": list(form.warnings())}
        with translation.override("ja" if request.POST.get("preview_language") == "ja" else "en"):
            page = render_to_string(form.preview_template, form.preview_context(), request)
        return JsonResponse(
            {"page": page, "checks": render_to_string("lessons/authoring/checks.html", checks)}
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
        form.restored = self.restored_values(request, obj) if request.method == "GET" else {}
        return form

    def render_change_form(self, request: Any, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        item = context["original"]
        context["preview_url"] = self.url("preview", *([item.pk] if item else []))
        context["image_url"] = self.url("image")
        if item and context["adminform"].form.restored:
            values = context["adminform"].form.restored
            context["restored_changes"] = differences(self.model, history.current_values(item), values)
        return super().render_change_form(request, context, *args, **kwargs)

    # History

    def save_model(self, request: Any, obj: ContentT, form: Any, change: bool) -> None:
        if change:
            history.record_if_missing(self.model._default_manager.get(pk=obj.pk))
        super().save_model(request, obj, form, change)
        history.record_if_missing(obj, user=request.user)

    @transaction.atomic
    def delete_queryset(self, request: Any, queryset: models.QuerySet[ContentT]) -> None:
        history.record(*queryset, user=request.user)
        super().delete_queryset(request, queryset)

    def restored_values(self, request: Any, item: ContentT | None) -> dict[str, Any]:
        """What `?version=` asks for: a version of this item or of a deleted one, or the bundled original."""
        wanted = request.GET.get("version", "")
        if not wanted:
            return {}
        if wanted == "bundled" and item and item.bundled_hash:
            return history.original_values(get_object_or_404(Original, key=item.bundle_key), self.model)
        versions = history.versions_of(item) if item else history.deleted_by(request.user, self.model)
        try:
            return history.values_of(get_object_or_404(versions, pk=wanted), self.model)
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
        return TemplateResponse(request, "lessons/authoring/history.html", context)

    def deleted_view(self, request: Any) -> HttpResponse:
        self.require_author(request)
        versions = history.deleted_by(request.user, self.model).defer("serialized_data")
        context = {"page": Paginator(versions, self.list_per_page).get_page(request.GET.get("page"))}
        context |= self.context(request, gettext("Deleted by you"))
        return TemplateResponse(request, "lessons/authoring/deleted.html", context)


def _errors(form: Any) -> Iterator[dict[str, Any]]:
    for name, errors in form.errors.as_data().items():
        for error in errors:
            yield {
                "field": form[name] if name in form.fields else None,
                "line": error.params["line"] if error.code == "at_line" else None,
                "message": " ".join(error.messages),
            }
