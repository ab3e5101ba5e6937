"""The base of the admin for owned content: who reaches what, and lists and saving."""

from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from django import forms
from django.contrib import admin, messages
from django.db import IntegrityError, models, transaction
from django.http import HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.utils.http import urlencode
from django.utils.text import Truncator
from django.utils.translation import gettext, override
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from content.authoring import actions, notices
from content.authoring.deleting_admin import DeletingAdmin
from content.authoring.dependants import linking_to
from content.authoring.lists import OwnerFilter, StatusFilter
from content.authoring.slugs import free_slug
from content.languages import LANGUAGES
from content.models import Content
from content.models.base import ContentT

MAX_TRIES = 5
PUBLISHING: Any = (_("Publishing"), {"fields": [("visibility", "slug", "is_draft")]})


class ContentAdmin(DeletingAdmin[ContentT]):
    """An instructor works on the shared course and on their own content, and sees nobody else's.

    Every view finds its items through `get_queryset`.
    """

    # What the admin's first page shows.
    purpose: ClassVar[StrOrPromise]
    symbol: ClassVar[str]
    # What an item is known by, without its language.
    title_field: ClassVar[str] = "title"

    actions: Any = ("delete_selected", "publish", "unpublish", "duplicate")
    list_filter: ClassVar[Any] = (StatusFilter, OwnerFilter)
    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    change_form_template = "content/authoring/change_form.html"
    formfield_overrides = {
        models.TextField: {"widget": forms.Textarea({"rows": 2})},
        models.URLField: {"assume_scheme": "https", "widget": forms.URLInput},
    }

    def get_queryset(self, request: Any) -> models.QuerySet[ContentT]:
        content: Any = super().get_queryset(request)
        editable: models.QuerySet[ContentT] = content.editable_by(request.user)
        return editable

    def view_on_site(self, item: Any) -> str | None:
        return item.get_absolute_url() if hasattr(item, "get_absolute_url") else None

    @admin.display(description=_("status"), ordering="is_draft")
    def status(self, item: ContentT) -> str:
        return render_to_string("content/authoring/status.html", {"item": item})

    # Actions

    @admin.action(description=_("Publish"), permissions=["change"])
    def publish(self, request: Any, items: models.QuerySet[ContentT]) -> None:
        drafts = actions.controlled(request, items.filter(is_draft=True))
        self.message_user(request, gettext("Published: %d.") % actions.update_all(drafts, is_draft=False))
        self.after_publishing(request, drafts)

    @admin.action(description=_("Unpublish"), permissions=["change"])
    def unpublish(self, request: Any, items: models.QuerySet[ContentT]) -> None:
        published = actions.controlled(request, items.filter(is_draft=False))
        message = gettext("Unpublished: %d. Past answers and results are kept.")
        self.message_user(request, message % actions.update_all(published, is_draft=True))
        self.after_withdrawing(request, published)

    @admin.action(description=_("Duplicate"), permissions=["add"])
    def duplicate(self, request: Any, items: models.QuerySet[ContentT]) -> HttpResponse | None:
        if actions.is_too_many(request, items):
            return None
        copies = [transaction.atomic(self.save_copy)(item, request.user) for item in items]
        self.message_user(request, gettext("Copied as your own drafts: %d.") % len(copies))
        return redirect(self.url("change", copies[0].pk)) if len(copies) == 1 else None

    # Forms

    def get_readonly_fields(self, request: Any, obj: ContentT | None = None) -> list[str]:
        """Upgrades find a bundled item by its slug."""
        return ["slug"] if obj and obj.bundled_hash else []

    def get_changeform_initial_data(self, request: Any) -> dict[str, Any]:
        given = {name: request.GET[name] for name in ("competency", "visibility") if name in request.GET}
        return {"is_draft": True, **given}

    def formfield_for_dbfield(self, db_field: Any, request: Any, **kwargs: Any) -> forms.Field | None:
        """Plain menus: the buttons that Django puts beside them would open a whole editor in a pop-up."""
        if db_field.is_relation:
            return self.formfield_for_foreignkey(db_field, request, **kwargs)
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def get_form(self, request: Any, obj: ContentT | None = None, change: bool = False, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)
        form.author = request.user
        return form

    def typed_form(self, request: Any, item: ContentT | None) -> Any:
        """The form as it was sent, validated."""
        form = self.get_form(request, item, change=item is not None)(request.POST, instance=item)
        form.is_valid()
        return form

    def changeform_view(
        self,
        request: Any,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
        tries: int = 1,
    ) -> HttpResponse:
        """Django's, without its transaction: validation renders texts and runs the simulator."""
        if object_id and "opened_as" in request.POST and self.get_object(request, object_id) is None:
            # The item was deleted meanwhile. Show the typed text as a new item, so that it is not lost.
            object_id, form_url = None, self.url("add")
        try:
            return super()._changeform_view(request, object_id, form_url, extra_context)  # type: ignore[misc, no-any-return]
        except IntegrityError:
            if tries == MAX_TRIES:
                raise
        # Someone changed the item, or took its slug, during validation. The form is merged with that too.
        return self.changeform_view(request, object_id, form_url, extra_context, tries + 1)

    def render_change_form(self, request: Any, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        """A refused form must not make the page's heading claim that anything was saved."""
        original = context["adminform"].form.original
        context |= {"original": original, "subtitle": original and str(original)}
        return super().render_change_form(request, context, *args, **kwargs | {"obj": original})

    def _get_preserved_qsl(self, request: Any, preserved_filters: str) -> list[tuple[str, str]]:
        """Drop the query string after saving, or `?version=` would fill the form in again."""
        return []

    def response_add(self, request: Any, obj: ContentT, post_url_continue: str | None = None) -> HttpResponse:
        return self._redirect_to_add(request, obj, super().response_add(request, obj, post_url_continue))

    def response_change(self, request: Any, obj: ContentT) -> HttpResponse:
        return self._redirect_to_add(request, obj, super().response_change(request, obj))

    def _redirect_to_add(self, request: Any, item: ContentT, response: HttpResponse) -> HttpResponse:
        if "_addanother" not in request.POST:
            return response
        return redirect(f"{self.url('add')}?{urlencode(self.passed_to_next(item))}")

    def passed_to_next(self, item: ContentT) -> dict[str, Any]:
        """What "Save and add another" fills in."""
        return {"visibility": item.visibility}

    def save_model(self, request: Any, obj: ContentT, form: Any, change: bool) -> None:
        """Left to `save_related`, so that one transaction holds the item and its rows."""

    def save_related(self, request: Any, form: Any, formsets: Any, change: bool) -> None:
        item, original = form.instance, form.original
        with transaction.atomic():
            if change and form.is_stale():
                raise IntegrityError("The item was changed during validation.")
            self.store(request, item, original)
            super().save_related(request, form, formsets, change)

        self.warn(request, form.warnings())
        if original and _audience_rank(item) > _audience_rank(original):
            self.after_publishing(request, [item])
        elif original and _audience_rank(item) < _audience_rank(original):
            self.after_withdrawing(request, [item])

    def store(self, request: Any, item: ContentT, original: ContentT | None) -> None:
        """Runs in the transaction, so it does nothing slow."""
        item.save()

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

    # After publishing or unpublishing

    def after_publishing(self, request: Any, items: Sequence[ContentT]) -> None:
        for linker in linking_to(items):
            linker.clear_rendering()

    def after_withdrawing(self, request: Any, items: Sequence[ContentT]) -> None:
        self.warn(request, notices.closed_to_classes(items))
        self.warn(request, notices.broken_links(linking_to(items), request.user))

    def warn(self, request: Any, warnings: Iterable[str]) -> None:
        for warning in warnings:
            messages.warning(request, warning)


def _audience_rank(item: Content) -> int:
    """0 for a draft, 1 for a private item, which its owner's classes may get, and 2 for a published one."""
    return (not item.is_draft) + item.is_published
