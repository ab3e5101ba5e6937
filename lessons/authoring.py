"""What the admin shares for content that belongs to a lesson, whichever app holds it."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpResponse
from django.utils.text import capfirst
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.http import LearnerRequest
from accounts.models import Visibility
from content.authoring import actions
from content.authoring.content_admin import ContentAdmin
from content.authoring.content_form import ContentForm
from content.authoring.editor_admin import EditorAdmin
from content.authoring.lists import ConditionFilter
from content.models import Competency
from content.models.base import ContentT
from lessons.models import Lesson


@admin.action(description=_("Move…"), permissions=["change"])
def move(
    model_admin: ContentAdmin[Any], request: LearnerRequest, items: QuerySet[Any]
) -> HttpResponse | None:
    form = forms.Form(request.POST if "confirmed" in request.POST else None)
    places = {
        "lesson": Lesson.objects.visible_to(request.user).listed(),
        "competency": Competency.objects.all(),
    }
    for name, choices in places.items():
        if name in items.model.authored_fields:
            label = capfirst(choices.model._meta.verbose_name)
            form.fields[name] = forms.ModelChoiceField(choices, label=label, required=False)
    if not form.is_valid() or not any(form.cleaned_data.values()):
        return actions.ask(model_admin, request, gettext("Move"), form=form, count=items.count())

    place = {name: value for name, value in form.cleaned_data.items() if value}
    if "lesson" in place and "competency" in form.fields:
        place.setdefault("competency", place["lesson"].competency)
    stays_shared = "lesson" not in place or place["lesson"].is_in_shared_course
    moved = list(items) if stays_shared else actions.controlled(request, items)
    model_admin.message_user(request, gettext("Moved: %d.") % actions.update_all(moved, **place))
    return None


class LessonFilter(ConditionFilter):
    """Django's own filter would name every lesson, other instructors' too."""

    title = _("lesson")
    parameter_name = "lesson"

    def conditions(self, request: Any, model_admin: Any) -> dict[str, tuple[Any, Q]]:
        lessons = Lesson.objects.visible_to(request.user).listed()
        return {str(lesson.pk): (str(lesson), Q(lesson=lesson.pk)) for lesson in lessons}


class LessonPartForm(ContentForm[ContentT]):
    def follow_changes(self) -> None:
        """An item that goes to another lesson takes its competency, unless the author chose one."""
        values, stored = self.cleaned_data, self.stored
        old, new = stored.get("lesson"), values.get("lesson")
        is_left_alone = "competency" in stored and values.get("competency") == stored["competency"]
        if is_left_alone and new and new != old and (not old or old.competency == stored["competency"]):
            values["competency"] = new.competency

    def withdraws(self) -> bool:
        lesson = self.cleaned_data.get("lesson")
        return (
            super().withdraws()
            or (self.changes("lesson") and not (lesson and lesson.is_in_shared_course))
            or (self.changes("competency") and not (self.cleaned_data["competency"] or lesson))
        )


class LessonPartAdmin(EditorAdmin[ContentT]):
    """For a model with a `lesson` field."""

    actions = (*EditorAdmin.actions, move)

    def get_changeform_initial_data(self, request: Any) -> dict[str, Any]:
        """What is added to a private lesson starts private."""
        initial = super().get_changeform_initial_data(request)
        if lesson := request.GET.get("lesson"):
            initial["lesson"] = lesson
            private = Lesson.objects.visible_to(request.user).filter(visibility=Visibility.PRIVATE)
            if lesson in {str(pk) for pk in private.values_list("pk", flat=True)}:
                initial["visibility"] = Visibility.PRIVATE
        return initial

    def get_form(self, request: Any, obj: ContentT | None = None, change: bool = False, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, change, **kwargs)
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

    def passed_to_next(self, item: Any) -> dict[str, Any]:
        return {"lesson": item.lesson_id or ""} | super().passed_to_next(item)
