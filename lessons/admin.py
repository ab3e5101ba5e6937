"""The admin for lessons and cards."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from accounts.models import User
from content.authoring import actions
from content.authoring.content_admin import PUBLISHING
from content.authoring.dependants import attached_to, move_attached
from content.authoring.editor_admin import EditorAdmin
from content.languages import in_each_language
from lessons.authoring import LessonFilter, LessonPartAdmin, move
from lessons.forms import CardForm, LessonForm
from lessons.models import Card, Lesson
from lessons.pages import stored_pages


@admin.register(Lesson)
class LessonAdmin(EditorAdmin[Lesson]):
    purpose = _("Text, diagrams and examples that really run.")
    symbol = "book"
    form = LessonForm
    change_form_template = "lessons/lesson_form.html"
    fieldsets = (
        (None, {"fields": [in_each_language("title"), in_each_language("summary"), ("competency", "order")]}),
        (_("Text"), {"fields": [in_each_language("body"), "examples", in_each_language("links")]}),
        PUBLISHING,
    )
    actions = (*EditorAdmin.actions, move, actions.arrange)
    list_display = ("__str__", "status", "competency", "order", "updated_at")
    list_filter = (*EditorAdmin.list_filter, "competency")
    list_select_related = ("competency",)
    search_fields = ("slug", *in_each_language("title", "body"))

    def store(self, request: HttpRequest, item: Lesson, original: Lesson | None) -> None:
        if original and original.competency_id != item.competency_id:
            move_attached([original], item.competency_id)
        super().store(request, item, original)

    def save_related(self, request: HttpRequest, form: LessonForm, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        stored_pages(form.instance)

    def after_publishing(self, request: Any, items: Sequence[Lesson]) -> None:
        super().after_publishing(request, items)
        message = _("%(kind)s of the lesson that are still drafts: %(count)d. Publish them from their list.")
        drafts = (parts.editable_by(request.user).filter(is_draft=True) for parts in attached_to(items))
        self.warn(request, _counted(message, drafts))

    def after_withdrawing(self, request: Any, items: Sequence[Lesson]) -> None:
        message = _("%(kind)s of the lesson that stay published: %(count)d.")
        self.warn(request, _counted(message, (parts.published() for parts in attached_to(items))))
        super().after_withdrawing(request, items)

    def effects_of_deleting(self, items: Sequence[Lesson], user: User) -> Iterator[str]:
        message = _("%(kind)s that are kept, but detached from the lesson: %(count)d.")
        yield from _counted(message, attached_to(items))
        yield from super().effects_of_deleting(items, user)


@admin.register(Card)
class CardAdmin(LessonPartAdmin[Card]):
    purpose = _("Definitions for the glossary and for flashcards.")
    symbol = "cards"
    title_field = "name"
    form = CardForm
    fieldsets = (
        (None, {"fields": [in_each_language("name"), in_each_language("summary"), ("category", "lesson")]}),
        (_("Details"), {"fields": [in_each_language("body"), "facts", ("aliases", "source")]}),
        (
            _("For a resource kind"),
            {"fields": [("api_version", "scope", "short_name"), "manifest"], "classes": ["collapse"]},
        ),
        PUBLISHING,
    )
    list_display = ("__str__", "status", "category", "updated_at")
    list_filter = (*LessonPartAdmin.list_filter, "category", LessonFilter)
    search_fields = ("slug", "aliases", *in_each_language("name", "summary"))


def _counted(message: StrOrPromise, kinds: Iterable[QuerySet[Any]]) -> Iterator[str]:
    for parts in kinds:
        if count := parts.count():
            yield message % {"kind": capfirst(parts.model._meta.verbose_name_plural), "count": count}
