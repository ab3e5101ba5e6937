"""A learner's named sandboxes: listing, making, renaming and deleting them, and opening examples."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts.http import LearnerRequest, Request, learner_required
from accounts.limits.cpu import limit_user_cpu
from accounts.refusals import Refusal
from accounts.stamps import STAMP_FIELD
from sandbox.creating import create_blank, create_example
from sandbox.errors import reporting_bugs
from sandbox.limits import TooManySandboxes
from sandbox.models import NAME_LENGTH, Sandbox


class NameForm(forms.Form):
    name = forms.CharField(max_length=NAME_LENGTH)


class RoomForm(forms.Form):
    replace = forms.IntegerField()


def find_named(request: Request, sandbox_id: int) -> Sandbox:
    return get_object_or_404(Sandbox.objects.open_to(request.user).listed(), pk=sandbox_id)


def sandbox_to_replace(request: Request) -> int | None:
    """The sandbox that the learner chose on the page that `refuse` shows for `TooManySandboxes`."""
    form = RoomForm(request.POST)
    return form.cleaned_data["replace"] if form.is_valid() else None


def refuse(request: Request, refusal: Refusal) -> HttpResponse:
    """For lack of room, offer to send the same request again in place of another sandbox."""
    if isinstance(refusal, TooManySandboxes):
        renewed = ("csrfmiddlewaretoken", STAMP_FIELD, "replace")
        context = {
            "refusal": refusal,
            "fields": [(name, values) for name, values in request.POST.lists() if name not in renewed],
            "sandboxes": Sandbox.objects.open_to(request.user)
            .listed()
            .reverse()
            .only("name", "used_at", "page_url"),
        }
        return render(request, "sandbox/no_room.html", context, status=refusal.status)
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
    """With files, as `open_example` takes them, it rescues those of a page whose sandbox is gone."""
    try:
        with limit_user_cpu(request.user):
            sandbox = create_blank(
                request.user, _name(request), _files(request), replacing=sandbox_to_replace(request)
            )
    except Refusal as refusal:
        return refuse(request, refusal)
    return redirect(sandbox)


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
    files, script = _files(request), request.POST.get("commands", "").replace("\r\n", "\n")
    try:
        with limit_user_cpu(request.user), reporting_bugs():
            sandbox = create_example(
                request.user, files, script, _name(request), replacing=sandbox_to_replace(request)
            )
    except Refusal as refusal:
        return refuse(request, refusal)
    return redirect(sandbox)


def _name(request: Request) -> str:
    form = NameForm(request.POST)
    return form.cleaned_data["name"] if form.is_valid() else ""


def _files(request: Request) -> dict[str, str]:
    return dict(zip(request.POST.getlist("file_name"), request.POST.getlist("file_text"), strict=False))
