"""The date of the learner's real exam."""

from datetime import date, timedelta

from django import forms
from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from accounts.http import Request, ensure_learner
from study.models import StudyPlan
from study.models.plan import exam_date_of

MAX_TIME_TO_EXAM = timedelta(days=2 * 366)


class ExamDateForm(forms.Form):
    exam_date = forms.DateField(
        label=gettext_lazy("Date of your exam"),
        help_text=gettext_lazy("Leave it empty if you have not booked one."),
        required=False,
        show_hidden_initial=True,
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )

    @property
    def is_untouched(self) -> bool:
        """Sent just as its page showed it, when it must not undo a change made elsewhere."""
        return self.add_initial_prefix("exam_date") in self.data and not self.has_changed()

    def clean_exam_date(self) -> date | None:
        day: date | None = self.cleaned_data["exam_date"]
        if day and not timezone.localdate() <= day <= timezone.localdate() + MAX_TIME_TO_EXAM:
            raise forms.ValidationError(_("Choose a day within the next two years."))
        return day


@require_http_methods(["GET", "HEAD", "POST"])
def exam_date(request: Request) -> HttpResponse:
    initial = {"exam_date": exam_date_of(request.user, now=timezone.now())}
    form = ExamDateForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        learner = ensure_learner(request)
        if not form.is_untouched:
            StudyPlan.objects.update_or_create(user=learner, defaults=form.cleaned_data)
        return redirect(settings.HOME_URL)
    return render(request, "study/exam_date.html", {"form": form})
