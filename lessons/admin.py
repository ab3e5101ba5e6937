"""The admin for the curriculum, lessons, cards and images."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from lessons.authoring import actions
from lessons.authoring.content_admin import PUBLISHING
from lessons.authoring.curriculum_admin import CurriculumAdmin
from lessons.authoring.dependants import linking_to, take_along
from lessons.authoring.editor_admin import EditorAdmin
from lessons.authoring.forms import CardForm, LessonForm
from lessons.authoring.lists import LessonFilter
from lessons.languages import in_each_language
from lessons.models import Card, Competency, Domain, ExamFormat, Image, Lesson
from lessons.pages import stored_pages


@admin.register(ExamFormat)
class ExamFormatAdmin(CurriculumAdmin):
    fields = ExamFormat.authored_fields
    list_display = ("__str__", *ExamFormat.authored_fields)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: ExamFormat | None = None) -> bool:
        return False


@admin.register(Domain)
class DomainAdmin(CurriculumAdmin):
    fields = ("slug", "order", "weight", *in_each_language("title", "summary"))
    list_display = ("__str__", "weight", "order")


@admin.register(Competency)
class CompetencyAdmin(CurriculumAdmin):
    fields = ("slug", "domain", "order", *in_each_language("title"))
    list_display = ("__str__", "domain", "order")


@admin.register(Lesson)
class LessonAdmin(EditorAdmin[Lesson]):
    purpose = _("Text, diagrams and examples that really run.")
    symbol = "book"
    form = LessonForm
    change_form_template = "lessons/authoring/lesson_form.html"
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


@admin.register(Image)
class ImageAdmin(admin.ModelAdmin[Image]):
    """For the site's owner. Instructors add images in an editor, and a list would show them each other's."""

    fields = list_display = ("picture", "markdown", "created_at")
    list_per_page = 20
    ordering = ("-created_at",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Image]:
        return super().get_queryset(request).defer("data")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Image | None = None) -> bool:
        return False

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """An image cannot be brought back, so one that a text shows is kept."""
        *found, _protected = super().get_deleted_objects(objs, request)
        return (*found, [str(item) for item in linking_to(list(objs))])

    @admin.display(description=_("image"))
    def picture(self, image: Image) -> str:
        address = image.get_absolute_url()
        return format_html('<img src="{}" alt="{}" width="160" loading="lazy">', address, image.name)

    @admin.display(description="Markdown")
    def markdown(self, image: Image) -> str:
        return format_html("<code>![]({})</code>", image.get_absolute_url())
