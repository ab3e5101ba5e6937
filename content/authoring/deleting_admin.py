"""The admin's pages for deleting content, and for bringing it back."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import models
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST
from reversion.models import Version

from accounts.models import User
from content.authoring import deleting, dependants, history, notices
from content.models.base import ContentT

# So that no transaction is long.
DELETED_AT_ONCE = 50


class DeletingAdmin(admin.ModelAdmin[ContentT]):
    """Django's own pages would name all that depends on an item, which may be another instructor's."""

    def __init__(self, model: type[ContentT], admin_site: admin.AdminSite) -> None:
        super().__init__(model, admin_site)
        history.keep_history_of(model)

    def url(self, view: str, *args: object) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_{view}", args=args)

    def route(self, address: str, name: str, view: Any) -> URLPattern:
        full_name = f"{self.opts.app_label}_{self.opts.model_name}_{name}"
        pattern: URLPattern = path(address, self.admin_site.admin_view(view), name=full_name)
        return pattern

    def context(self, request: Any, title: str) -> dict[str, Any]:
        return {**self.admin_site.each_context(request), "opts": self.opts, "title": title}

    def require_author(self, request: Any) -> None:
        if not (self.has_add_permission(request) and self.has_change_permission(request)):
            raise PermissionDenied

    def get_urls(self) -> list[URLPattern]:
        return [
            self.route("deleted/", "deleted", self.deleted_view),
            self.route("deleted/<id:version_id>/", "restore", require_POST(self.restore_view)),
            *super().get_urls(),
        ]

    # Deleting

    def has_delete_permission(self, request: Any, obj: ContentT | None = None) -> bool:
        return super().has_delete_permission(request) and (obj is None or obj.is_controlled_by(request.user))

    def is_in_use(self, items: Sequence[ContentT], user: User) -> bool:
        return dependants.is_assigned(items) or dependants.is_used_by_others(items, user)

    def effects_of_deleting(self, items: Sequence[ContentT], user: User) -> Iterator[str]:
        yield from notices.broken_links(dependants.linking_to(items), user)

    def delete_view(self, request: Any, object_id: str, extra_context: Any = None) -> HttpResponse:
        item = self.get_object(request, object_id)
        if item is None or not self.has_delete_permission(request):
            return super().delete_view(request, object_id, extra_context)  # It refuses.
        return self.delete_selected(request, self.get_queryset(request).filter(pk=item.pk))

    @admin.action(description=_("Delete…"), permissions=["delete"])
    def delete_selected(self, request: Any, queryset: models.QuerySet[ContentT]) -> HttpResponse:
        items = list(queryset)
        if not items:
            messages.warning(request, gettext("That is no longer there."))
        elif not all(self.has_delete_permission(request, item) for item in items):
            messages.error(request, notices.ONLY_THE_OWNER)
        elif (is_in_use := self.is_in_use(items, request.user)) or not request.POST.get("post"):
            context = self.context(request, gettext("Delete")) | {"items": items, "is_in_use": is_in_use}
            context["effects"] = self.effects_of_deleting(items, request.user)
            return TemplateResponse(request, "content/authoring/delete.html", context)
        else:
            self.delete_queryset(
                request, self.model._default_manager.filter(pk__in=[item.pk for item in items])
            )
            self.log_deletions(request, items)  # type: ignore[arg-type]
            self.message_user(request, gettext("Deleted: %d.") % len(items))
        return redirect(self.url("changelist"))

    def delete_queryset(self, request: Any, queryset: models.QuerySet[ContentT]) -> None:
        items = list(queryset)
        for start in range(0, len(items), DELETED_AT_ONCE):
            deleting.delete(items[start : start + DELETED_AT_ONCE], request.user)

    # Bringing back

    def deleted_view(self, request: Any) -> HttpResponse:
        self.require_author(request)
        versions = history.deleted_by(request.user, self.model).defer("serialized_data")
        context = {"page": Paginator(versions, self.list_per_page).get_page(request.GET.get("page"))}
        context |= self.context(request, gettext("Deleted by you"))
        return TemplateResponse(request, "content/authoring/deleted.html", context)

    def restore_view(self, request: Any, version_id: int) -> HttpResponse:
        self.require_author(request)
        own = Version.objects.get_for_model(self.model).filter(revision__user=request.user)
        key = get_object_or_404(own, pk=version_id).object_id
        # The page may be from before the item was restored, or restored and deleted again.
        if version := history.deleted_by(request.user, self.model).filter(object_id=key).first():
            item = deleting.restore(version, self.model, request.user)
            for linker in dependants.linking_to([item]):
                linker.clear_rendering()
            self.message_user(request, gettext("“%s” is back.") % item)
        return redirect(self.url("change", key))
