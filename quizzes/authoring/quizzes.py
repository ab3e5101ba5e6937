"""The admin for quizzes: fixed questions, random draws and drills."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.widgets import AutocompleteSelect
from django.db.models import Max, Model, QuerySet
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from content.authoring.content_admin import PUBLISHING, ContentAdmin
from content.authoring.content_form import ContentForm
from content.authoring.formsets import MergingFormSet
from content.languages import in_each_language
from quizzes.dealing import left_out_of, pool_of
from quizzes.drills import FAMILIES
from quizzes.models import Question, Quiz, QuizDraw, QuizDrill, QuizQuestion

# With many more, the quiz's form would have more fields than a request may.
MAX_FIXED = 200


def parts_of(quiz: Quiz) -> Iterator[QuerySet[Any]]:
    yield from (quiz.fixed.all(), quiz.draws.all(), quiz.drills.all())


def next_order(quiz: Quiz) -> int:
    return int(quiz.fixed.aggregate(last=Max("order", default=0))["last"]) + 1


def quiz_warnings(quiz: Quiz) -> Iterator[str]:
    if not any(rows.exists() for rows in parts_of(quiz)):
        yield gettext("This quiz has no questions yet.")
    if count := left_out_of(quiz).count():
        yield gettext("Questions that are left out until they are published: %d.") % count
    if (count := quiz.fixed.count()) > MAX_FIXED:
        message = gettext(
            "The form lists the first %(shown)d of its %(count)d fixed questions. The others stay."
        )
        yield message % {"shown": MAX_FIXED, "count": count}
    for draw in quiz.draws.all():
        if (size := pool_of(draw).count()) < draw.count:
            yield gettext("“%(draw)s” has only %(size)d to draw from.") % {"draw": draw, "size": size}


class QuizForm(ContentForm[Quiz]):
    def values_of(self, item: Quiz) -> dict[str, Any]:
        """With its rows, so that a change to them during validation is noticed too."""
        return super().values_of(item) | {"parts": [row for rows in parts_of(item) for row in rows.values()]}

    def warnings(self) -> Iterable[str]:
        yield from super().warnings()
        yield from quiz_warnings(self.instance)


class Part(admin.TabularInline[Any, Quiz]):
    formset = MergingFormSet
    extra = 0


class FixedQuestionForm(forms.ModelForm[QuizQuestion]):
    order = forms.IntegerField(
        label=_("Order"), help_text=_("Last, if left empty."), required=False, min_value=0
    )

    def save(self, commit: bool = True) -> QuizQuestion:
        if self.cleaned_data["order"] is None:
            self.instance.order = next_order(self.instance.quiz)
        # The row that swaps with this one holds its question still.
        self.instance.quiz.fixed.filter(question=self.instance.question).exclude(pk=self.instance.pk).delete()
        return super().save(commit)


class IdSearch(AutocompleteSelect):
    """To show a refused form again, Django's widget looks up whatever was sent, even if it is no id."""

    def format_value(self, value: Any) -> list[str]:
        return [each for each in super().format_value(value) or [] if re.fullmatch("[0-9]{1,18}", each)]


class FixedQuestionFormSet(MergingFormSet):
    unique_field = "question"

    def get_queryset(self) -> QuerySet[Any]:
        return self._first_rows

    @cached_property
    def _first_rows(self) -> QuerySet[Any]:
        """A quiz that was made before there was a limit may have more."""
        return super().get_queryset()[:MAX_FIXED]


class FixedQuestions(Part):
    formset = FixedQuestionFormSet
    model = QuizQuestion
    form = FixedQuestionForm
    max_num = MAX_FIXED
    autocomplete_fields = ("question",)

    def formfield_for_foreignkey(self, db_field: Any, request: Any, **kwargs: Any) -> Any:
        if db_field.related_model is Question:
            kwargs["queryset"] = Question.objects.visible_to(request.user)
            kwargs["widget"] = IdSearch(db_field, self.admin_site)
        return super().formfield_for_foreignkey(db_field, request, **kwargs)

    def get_queryset(self, request: Any) -> QuerySet[Model]:
        """A question that its owner has since withdrawn is no longer to be read here."""
        visible = Question.objects.visible_to(request.user)
        return super().get_queryset(request).filter(question__in=visible).select_related("question")


class Draws(Part):
    model = QuizDraw


class DrillForm(forms.ModelForm[QuizDrill]):
    family = forms.ChoiceField(
        label=_("Drill"), choices=lambda: [("", ""), *((slug, each.title) for slug, each in FAMILIES.items())]
    )


class Drills(Part):
    model = QuizDrill
    form = DrillForm


class QuizAdmin(ContentAdmin[Quiz]):
    purpose = _("Sets of questions to assign or to play live.")
    symbol = "exam"
    form = QuizForm
    fieldsets = ((None, {"fields": [in_each_language("title")]}), PUBLISHING)
    inlines = (FixedQuestions, Draws, Drills)
    list_display = ("__str__", "status", "updated_at")
    search_fields = in_each_language("title")

    def save_copy(self, item: Quiz, owner: User) -> Quiz:
        copy = super().save_copy(item, owner)
        for rows in parts_of(item):
            rows.model.objects.bulk_create(
                rows.model(**values | {"id": None, "quiz_id": copy.pk}) for values in rows.values()
            )
        return copy
