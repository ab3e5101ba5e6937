"""Help while typing. Neither view changes a sandbox."""

from django import forms
from django.http import HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST

from accounts.http import Request
from sandbox import limits
from sandbox.bench import load_cluster
from sandbox.pacing import paced
from sandbox.rationing import rationed
from sandbox.views.workbench import find_sandbox
from simulator.manifests import field_help
from simulator.terminal import complete


class CursorForm(forms.Form):
    text = forms.CharField(strip=False, max_length=limits.FILE_LENGTH)
    line = forms.IntegerField(min_value=1)


@require_POST
@rationed
def explain_field(request: Request) -> HttpResponse:
    form = CursorForm(request.POST)
    try:
        with paced(request.user):
            found = field_help(**form.cleaned_data) if form.is_valid() else None
    except limits.TooFast:
        found = None
    return JsonResponse({"html": render_to_string("sandbox/field_help.html", {"help": found})})


@require_POST
@rationed
def complete_line(request: Request, sandbox_id: int | None = None) -> HttpResponse:
    sandbox = find_sandbox(request, sandbox_id)
    try:
        with paced(request.user):
            words = complete(
                load_cluster(sandbox.snapshot), request.POST.get("line", "")[: limits.LINE_LENGTH]
            )
    except limits.TooFast:
        words = []
    return JsonResponse({"words": words})
