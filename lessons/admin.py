"""The admin for lessons and cards."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from content.authoring import actions
from content.authoring.content_admin import PUBLISHING
from content.authoring.dependants import take_along
from content.authoring.editor_admin import EditorAdmin
from content.authoring.lists import LessonFilter
from content.languages import in_each_language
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
    actions = (*EditorAdmin.actions, actions.arrange)
    list_display = ("__str__", "status", "competency", "order", "updated_at")
    list_filter = (*EditorAdmin.list_filter, "competency")
    list_select_related = ("competency",)
    search_fields = ("slug", *in_each_language("title", "body"))

    def store(self, request: HttpRequest, item: Lesson, original: Lesson | None) -> None:
        if original and original.competency_id != item.competency_id:
            take_along([original], item.competency)
        super().store(request, item, original)

    def save_related(self, request: HttpRequest, form: LessonForm, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        stored_pages(form.instance)


@admin.register(Card)
class CardAdmin(EditorAdmin[Card]):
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
    list_filter = (*EditorAdmin.list_filter, "category", LessonFilter)
    search_fields = ("slug", "aliases", *in_each_language("name", "summary"))
