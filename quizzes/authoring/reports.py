"""The admin for what learners report about questions."""

from django.contrib import admin
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import mark_safe
from django.utils.translation import gettext_lazy as _

from quizzes.models import Question, Report


class ReportAdmin(admin.ModelAdmin[Report]):
    """A report goes to those who may edit its question."""

    actions = ("resolve",)
    fields = ("question", "as_shown", "comment", "learner", "created_at", "is_resolved")
    readonly_fields = fields[:-1]
    list_display = ("__str__", "question", "user", "created_at", "is_resolved")
    list_filter = ("is_resolved",)
    list_per_page = 50
    show_full_result_count = False
    list_select_related = ("revision__question", "user")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        editable = Question.objects.editable_by(request.user).filter(pk=OuterRef("revision__question"))
        # A deleted question's revision has no question either, and may have been private.
        of_drills = Q(revision__question=None, revision__content__has_key="drill")
        return Report.objects.filter(Exists(editable) | of_drills)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    @admin.display(description=_("question"))
    def question(self, report: Report) -> str:
        if question := report.revision.question:
            address = reverse("admin:quizzes_question_change", args=[question.pk])
            return format_html('<a href="{}">{}</a>', address, question)
        drill = report.revision.content.get("drill")
        return f"{drill['family']} #{drill['seed']}" if drill else self.get_empty_value_display()

    @admin.display(description=_("learner"))
    def learner(self, report: Report) -> str:
        return str(report.user)

    @admin.display(description=_("as the learner saw it"))
    def as_shown(self, report: Report) -> str:
        return mark_safe(str(report.revision.html["prompt"]))  # A revision's HTML is sanitised.

    @admin.action(description=_("Mark as resolved"), permissions=["change"])
    def resolve(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        self.message_user(request, _("Resolved: %d.") % reports.update(is_resolved=True))
