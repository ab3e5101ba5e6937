"""Choosing a file, previewing it and importing it."""

from base64 import b64encode
from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.safestring import mark_safe
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.http import LearnerRequest
from accounts.models import Visibility
from content.catalogue import Catalogue
from content.packs.formats import pack_formats
from exchange.forms import DestinationForm, FileForm
from exchange.importing import QuestionImport, plan_questions
from exchange.models import Upload
from exchange.outcomes import FileError
from exchange.packs import archive
from exchange.packs.importing import PackImport, plan_pack
from exchange.records import Record
from exchange.views.pages import admin_page, has_permission
from quizzes.revisions import render_question

PREVIEWED_QUESTIONS = 200


def choose_file(request: LearnerRequest) -> HttpResponse:
    form = FileForm(request.POST, request.FILES) if request.method == "POST" else FileForm()
    if form.is_valid():
        file = form.cleaned_data["file"]
        data = file.read()
        with transaction.atomic():
            Upload.objects.filter(user=request.user).delete()
            upload = Upload.objects.create(user=request.user, name=file.name, data=data)
        return redirect("admin:exchange_upload_preview", upload.pk)
    return admin_page(request, "choose_file", _("Import questions or a course pack"), form=form)


def preview(request: LearnerRequest, key: str) -> HttpResponse:
    upload = Upload.objects.filter(pk=key, user=request.user).first()
    if upload is None:
        return _upload_expired(request)
    data = bytes(upload.data)
    is_pack = archive.is_pack(data)
    if is_pack and not all(
        has_permission(request, action, model) for action in ("add", "change") for model in pack_formats()
    ):
        raise PermissionDenied
    form = DestinationForm(
        request.POST or {"visibility": Visibility.PRIVATE}, user=request.user, is_pack=is_pack
    )
    title = gettext("Preview of %s") % upload.name
    if not form.is_valid():
        return admin_page(request, "preview", title, form=form)

    plan: PackImport | QuestionImport
    try:
        if is_pack:
            plan = plan_pack(data, form.destination, may_replace=form.cleaned_data["may_replace"])
        else:
            plan = plan_questions(data, form.destination)
    except FileError as error:
        upload.delete()
        messages.error(request, f"“{upload.name}”: {error}")
        return redirect("admin:exchange_upload_changelist")
    # Nothing is replaced that a preview has not named.
    is_informed = request.POST.get("previewed_replacing") or not form.cleaned_data.get("may_replace")
    if "import" in request.POST and is_informed:
        return _run_import(request, plan, upload)
    shown = _rendered(plan) if isinstance(plan, QuestionImport) else None
    return admin_page(request, "preview", title, form=form, plan=plan, is_pack=is_pack, questions=shown)


def _upload_expired(request: HttpRequest) -> HttpResponse:
    messages.warning(request, gettext("That file has been imported, or replaced by a newer one."))
    return redirect("admin:exchange_upload_changelist")


def _run_import(request: HttpRequest, plan: PackImport | QuestionImport, upload: Upload) -> HttpResponse:
    # Of two clicks, only one finds the file still there.
    if not upload.delete()[0]:
        return _upload_expired(request)
    try:
        plan.save()
    except IntegrityError:
        messages.error(request, gettext("Someone has just taken one of its slugs. Import the file again."))
        return redirect("admin:exchange_upload_changelist")
    counts = {"imported": len(plan.accepted), "skipped": len(plan.skipped)}
    messages.success(request, gettext("%(imported)d imported, %(skipped)d skipped.") % counts)
    return redirect("admin:index" if isinstance(plan, PackImport) else "admin:quizzes_question_changelist")


def _rendered(plan: QuestionImport) -> list[dict[str, Any]]:
    """The first questions, as learners will see them but with their keys."""
    renderer, shown = Catalogue.published().renderer(), []
    for record, question in plan.accepted[:PREVIEWED_QUESTIONS]:
        html = render_question(question, renderer)
        options = [
            (option | {"text": _with_images(option["text"], record)}, choice)
            for option, choice in zip(html["options"], record.choices, strict=True)
        ]
        prompt = _with_images(html["prompt"], record)
        shown.append({"record": record, "item": question, "prompt": prompt, "options": options})
    return shown


def _with_images(sanitised: str, record: Record) -> str:
    """The images are not stored yet, so the page carries them."""
    for image in record.images.values():
        inline = f"data:{image.content_type};base64,{b64encode(image.data).decode()}"
        sanitised = sanitised.replace(f'src="{image.get_absolute_url()}"', f'src="{inline}"', 1)
    return mark_safe(sanitised)
