"""Reporting a question to the instructor."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods
from django.views.decorators.vary import vary_on_headers

from accounts.http import Request, next_url
from accounts.limits.quotas import check_daily_quota
from quizzes.models import Answer, Report

REPORTS_PER_DAY = 50


class ReportForm(forms.ModelForm[Report]):
    # The comment that the page started from.
    shown = forms.CharField(required=False, widget=forms.HiddenInput)

    class Meta:
        model = Report
        fields = ["comment"]
        labels = {"comment": gettext_lazy("What is wrong with it?")}
        widgets = {"comment": forms.Textarea({"rows": 3, "autofocus": True})}


@require_http_methods(["GET", "HEAD", "POST"])
@vary_on_headers("HX-Request")
def report(request: Request, answer_id: int) -> HttpResponse:
    """Reporting a question again shows the earlier report, to add to, and reopens it."""
    answer = get_object_or_404(Answer.objects.revealed(timezone.now()), pk=answer_id, user=request.user.pk)
    subject: dict[str, Any] = {"user_id": answer.user_id, "revision_id": answer.revision_id}
    earlier = Report.objects.filter(**subject).first() or Report(**subject)
    form = ReportForm(
        request.POST if request.method == "POST" else None,
        initial={"comment": earlier.comment, "shown": earlier.comment},
        auto_id=f"report-{answer.pk}-%s",
    )
    if form.is_valid():
        others = Report.objects.filter(user=answer.user_id).exclude(revision=answer.revision_id)
        check_daily_quota(REPORTS_PER_DAY, others, dated_by="created_at", now=timezone.now())
        if request.POST.get("shown", earlier.comment).split() == earlier.comment.split():
            earlier.comment = form.cleaned_data["comment"]
        else:
            earlier.add(form.cleaned_data["comment"])
        Report.objects.update_or_create(
            defaults={"comment": earlier.comment, "is_resolved": False}, **subject
        )
        if request.htmx:
            return render(request, "quizzes/report.html#thanks")
        messages.success(request, _("Thank you. The instructor has your report."))
        return redirect(next_url(request))
    template = "quizzes/report.html#form" if request.htmx else "quizzes/report.html"
    return render(request, template, {"answer": answer, "form": form})
