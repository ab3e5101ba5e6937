"""The export action of each list of content."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import BadRequest
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy as _

from exchange.exporting import export_questions
from exchange.formats import FORMATS
from exchange.forms import PACK, ExportForm
from exchange.packs.reading import MODELS
from exchange.packs.writing import export_pack
from exchange.views.pages import admin_page, may
from lessons.languages import preferred_languages
from lessons.models import Content, Lesson
from quizzes.models import Question


@admin.action(description=_("Export"), permissions=["view"])
def export_selection(model_admin: Any, request: HttpRequest, selection: QuerySet[Any]) -> HttpResponse:
    """The page posts back to the list, so the admin decides each time what this user may select."""
    is_questions = selection.model is Question
    first = {"format": next(iter(FORMATS)) if is_questions else PACK, "language": preferred_languages()[0]}
    form = ExportForm(request.POST if is_questions and "format" in request.POST else first)
    if not form.is_valid():
        raise BadRequest
    format_name = form.cleaned_data["format"]
    if format_name == PACK:
        export, name = export_pack(_with_their_parts(selection, request)), "course-pack.zip"
    else:
        export = export_questions(selection, format_name, form.cleaned_data["language"])
        name = f"questions.{FORMATS[format_name].extension}"
    # What a newly chosen format leaves out is shown before the file is given.
    chosen = " ".join(form.cleaned_data.values())
    is_informed = request.POST.get("previewed") == chosen or not (export.left_out or export.notes)
    if "download" in request.POST and is_informed:
        headers = {"Content-Disposition": content_disposition_header(as_attachment=True, filename=name)}
        return HttpResponse(export.data, content_type="application/octet-stream", headers=headers)
    kept = [
        (key, value)
        for key in ("action", "select_across", "_selected_action")
        for value in request.POST.getlist(key)
    ]
    return admin_page(
        request,
        "export",
        _("Export"),
        form=form if is_questions else None,
        export=export,
        selection=kept,
        chosen=chosen,
    )


def _with_their_parts(selection: QuerySet[Any], request: HttpRequest) -> list[Content]:
    """A lesson brings those of its cards, questions and labs that the user may open."""
    items = list(selection.defer(None))
    for model in MODELS if selection.model is Lesson else ():
        if model is not Lesson and may(request, "view", model):
            items += model.objects.visible_to(request.user).filter(lesson__in=selection.values("pk"))
    return items
