"""A learner's named sandboxes: listing, making, renaming and deleting them, and opening examples."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.http import LearnerRequest, Request, learner_required
from sandbox import limits
from sandbox.creating import create_blank, create_example
from sandbox.limits import Refusal
from sandbox.models import NAME_LENGTH, Sandbox
from sandbox.pacing import paced


class NameForm(forms.Form):
    name = forms.CharField(max_length=NAME_LENGTH)


def find_named(request: Request, sandbox_id: int) -> Sandbox:
    return get_object_or_404(Sandbox.objects.open_to(request.user).listed(), pk=sandbox_id)


def refuse(request: Request, refusal: Refusal) -> HttpResponse:
    messages.error(request, str(refusal))
    return redirect("sandbox:library")


@never_cache
@require_safe
def library(request: Request) -> HttpResponse:
    own = Sandbox.objects.open_to(request.user).listed().select_related("share")
    sandboxes = own.only("name", "used_at", "page_url", "is_disposable", "share__token", "share__shared_at")
    return render(
        request,
        "sandbox/library.html",
        {"sandboxes": sandboxes, "site": request.build_absolute_uri("/")[:-1]},
    )


@require_POST
@learner_required
def create(request: LearnerRequest) -> HttpResponse:
    form = NameForm(request.POST)
    try:
        return redirect(create_blank(request.user, form.cleaned_data["name"] if form.is_valid() else ""))
    except Refusal as refusal:
        return refuse(request, refusal)


@require_POST
def rename(request: Request, sandbox_id: int) -> HttpResponse:
    sandbox, form = find_named(request, sandbox_id), NameForm(request.POST)
    if not form.is_valid():
        return refuse(request, Refusal(form.errors["name"][0]))
    sandbox.name, sandbox.is_disposable = form.cleaned_data["name"], False
    sandbox.save(update_fields=["name", "is_disposable"])
    return redirect("sandbox:library")


@require_POST
def delete(request: Request, sandbox_id: int) -> HttpResponse:
    sandbox = find_named(request, sandbox_id)
    sandbox.delete()
    messages.success(request, _("“%s” was deleted.") % sandbox.name)
    return redirect("sandbox:library")


@require_POST
@learner_required
def open_example(request: LearnerRequest) -> HttpResponse:
    """Takes pairs of `file_name` and `file_text`, a script in `commands`, and perhaps a `name`."""
    files = dict(zip(request.POST.getlist("file_name"), request.POST.getlist("file_text"), strict=False))
    script, form = request.POST.get("commands", "").replace("\r\n", "\n"), NameForm(request.POST)
    if len(script) > limits.FILE_LENGTH:
        return refuse(request, Refusal(_("This example is too large for a sandbox.")))
    try:
        with paced(request.user):
            name = form.cleaned_data["name"] if form.is_valid() else ""
            return redirect(create_example(request.user, files, script, name))
    except Refusal as refusal:
        return refuse(request, refusal)
