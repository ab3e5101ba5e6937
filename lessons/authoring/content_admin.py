"""The base of the admin for owned content: who reaches what, and lists, saving and deleting."""

import copy
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.utils import NestedObjects
from django.db import models, transaction
from django.http import HttpResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.text import Truncator
from django.utils.translation import gettext, override
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from lessons.authoring import actions
from lessons.authoring.lists import OwnerFilter, StatusFilter
from lessons.authoring.slugs import free_slug
from lessons.languages import LANGUAGES
from lessons.models import Content, Lesson
from lessons.models.content import ContentT

PUBLISHING: Any = (_("Publishing"), {"fields": [("visibility", "slug", "is_draft")]})


class ContentAdmin(admin.ModelAdmin[ContentT]):
    """An instructor works on the shared course and on their own content, and sees nobody else's.

    Every view finds its items through `get_queryset`.
    """

    # What the admin's first page shows.
    purpose: ClassVar[StrOrPromise]
    symbol: ClassVar[str]
    # What an item is known by, without its language.
    title_field: ClassVar[str] = "title"
    # Paths to the users whose work depends on an item.
    dependants: ClassVar[tuple[str, ...]] = ()

    actions: Any = (actions.publish, actions.unpublish, actions.duplicate)
    list_filter: ClassVar[Any] = (StatusFilter, OwnerFilter)
    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    change_form_template = "lessons/authoring/change_form.html"
    delete_confirmation_template = "lessons/authoring/delete.html"
    delete_selected_confirmation_template = "lessons/authoring/delete_selected.html"
    formfield_overrides = {
        models.TextField: {"widget": forms.Textarea({"rows": 2})},
        models.URLField: {"assume_scheme": "https", "widget": forms.URLInput},
    }

    def url(self, view: str, *args: object) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_{view}", args=args)

    def context(self, request: Any, title: str) -> dict[str, Any]:
        return {**self.admin_site.each_context(request), "opts": self.opts, "title": title}

    def get_queryset(self, request: Any) -> models.QuerySet[ContentT]:
        content: Any = super().get_queryset(request)
        editable: models.QuerySet[ContentT] = content.editable_by(request.user)
        return editable

    def view_on_site(self, item: Any) -> str | None:
        return item.get_absolute_url() if hasattr(item, "get_absolute_url") else None

    @admin.display(description=_("status"), ordering="is_draft")
    def status(self, item: ContentT) -> str:
        return render_to_string("lessons/authoring/status.html", {"item": item})

    # Forms

    def get_readonly_fields(self, request: Any, obj: ContentT | None = None) -> list[str]:
        """Upgrades find a bundled item by its slug."""
        return ["slug"] if obj and obj.bundled_hash else []

    def get_changeform_initial_data(self, request: Any) -> dict[str, Any]:
        places = {name: request.GET[name] for name in ("lesson", "competency") if name in request.GET}
        return {"is_draft": True, **places}

    def formfield_for_dbfield(self, db_field: Any, request: Any, **kwargs: Any) -> forms.Field | None:
        """Plain menus: the buttons that Django puts beside them would open a whole editor in a pop-up."""
        if db_field.is_relation:
            return self.formfield_for_foreignkey(db_field, request, **kwargs)
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def get_form(self, request: Any, obj: ContentT | None = None, change: bool = False, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)
        form.author, form.checked = request.user, vars(request).setdefault("checked_content", {})
        if field := form.base_fields.get("lesson"):
            # The item's own lesson may have been made private since. It stays a choice, but is not named.
            visible = Lesson.objects.visible_to(request.user)
            shown = set(visible.values_list("pk", flat=True))
            current: Any = getattr(obj, "lesson_id", None)
            field.queryset = (visible | Lesson.objects.filter(pk=current)).listed()
            field.label_from_instance = lambda lesson: (
                str(lesson) if lesson.pk in shown else gettext("Private")
            )
        return form

    def typed_form(self, request: Any, item: ContentT | None) -> Any:
        """The form as it was sent, validated."""
        form = self.get_form(request, item, change=item is not None)(request.POST, instance=item)
        form.is_valid()
        return form

    def changeform_view(
        self, request: Any, object_id: str | None = None, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        if request.method != "POST":
            return super().changeform_view(request, object_id, form_url, extra_context)

        item = self.get_object(request, object_id) if object_id else None
        if object_id and item is None and "opened_as" in request.POST:
            # It is gone, and what was typed must not go with it.
            object_id, form_url = None, self.url("add")
        # A refused form must not make the page's heading claim that anything was saved.
        stored = {"original": copy.copy(item), "subtitle": item and str(item)}
        if self.has_change_permission(request, item):
            # The simulator runs here, before the database is locked. The form below finds its verdict.
            self.typed_form(request, item)
        with transaction.atomic():
            list(self.model._default_manager.filter(pk=item and item.pk).order_by().select_for_update())
            return super().changeform_view(request, object_id, form_url, stored | (extra_context or {}))

    def save_related(self, request: Any, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        for warning in form.warnings():
            messages.warning(request, warning)

    def save_copy(self, item: ContentT, owner: User) -> ContentT:
        """Save a duplicate, as a draft of its new owner."""
        values = {name: getattr(item, name) for name in item.authored_fields}
        for language in LANGUAGES:
            if title := values.get(f"title_{language}"):
                with override(language):
                    values[f"title_{language}"] = gettext("%s (copy)") % Truncator(title).chars(190)
        slug = free_slug(self.model, f"{item.slug} copy")
        return self.model._default_manager.create(
            slug=slug, owner=owner, is_draft=True, visibility=item.visibility, **values
        )

    # Deleting

    def is_used_by_others(self, items: Sequence[ContentT], user: User) -> bool:
        """An author's own trial answers and attempts do not count."""
        chosen = self.model._default_manager.filter(pk__in=[item.pk for item in items])
        others = User.objects.exclude(pk=user.pk)
        return any(chosen.filter(**{f"{path}__in": others}).exists() for path in self.dependants) or any(
            getattr(row, "user_id", None) != user.pk for row in _protected_by(items)
        )

    def get_deleted_objects(
        self, objs: Any, request: Any
    ) -> tuple[list[Any], dict[str, int], set[str], list[str]]:
        """Names only the items themselves: what depends on them may be another instructor's."""
        items = list(objs)
        names = [str(item) for item in items]
        in_use = names if self.is_used_by_others(items, request.user) else []
        return names, {str(self.opts.verbose_name_plural): len(items)}, set(), in_use

    def delete_model(self, request: Any, obj: ContentT) -> None:
        self.delete_queryset(request, self.model._default_manager.filter(pk=obj.pk))


def _protected_by(items: Sequence[Content]) -> Iterable[models.Model]:
    """Such as the assignments that set them."""
    collector = NestedObjects(using="default")
    collector.collect(items)
    return collector.protected
