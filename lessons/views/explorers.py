"""An explorer, in its lesson or on a page of its own."""

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django.views.decorators.vary import vary_on_headers

from accounts.http import Request
from accounts.limits.cpu import limit_worker_cpu
from lessons.explorers import EXPLORERS


@require_safe
@vary_on_headers("HX-Request")
@limit_worker_cpu
def explore(request: Request, name: str) -> HttpResponse:
    if name not in EXPLORERS:
        raise Http404
    form = EXPLORERS[name](request.GET)
    template = "lessons/explorer.html"
    if request.htmx:
        # A change of settings redraws only the outcome, so that the focus stays on the field.
        template += "#outcome" if request.GET else "#explorer"
    return render(request, template, {"name": name, "form": form, "outcome": form.outcome()})
