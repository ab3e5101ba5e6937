"""The forms of the import and export pages."""

from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.utils.translation import gettext_lazy as _

from accounts.models import User, Visibility
from content.languages import LANGUAGE_CHOICES
from content.models import Competency
from exchange.formats import FORMATS
from exchange.importing import Destination
from exchange.outcomes import FileError, check_size
from exchange.packs.archive import MAX_BYTES
from lessons.models import Lesson

PACK = "pack"


class FileForm(forms.Form):
    file = forms.FileField(label=_("File"), max_length=255)

    def clean_file(self) -> "UploadedFile[bytes]":
        file: UploadedFile[bytes] = self.cleaned_data["file"]
        try:
            check_size(file.size or 0, MAX_BYTES)
        except FileError as error:
            raise forms.ValidationError(str(error)) from error
        return file


class DestinationForm(forms.Form):
    language = forms.ChoiceField(
        label=_("Language of the questions"),
        choices=[("", _("Tell from the text")), *LANGUAGE_CHOICES],
        required=False,
    )
    lesson = forms.ModelChoiceField(
        Lesson.objects.none(),
        label=_("Lesson"),
        required=False,
        help_text=_("Public questions join its quiz."),
    )
    competency = forms.ModelChoiceField(
        Competency.objects.all(),
        label=_("Competency"),
        required=False,
        help_text=_("The lesson's, if left empty."),
    )
    visibility = forms.ChoiceField(label=_("Who sees it"), choices=Visibility.choices[::-1])
    may_replace = forms.BooleanField(
        label=_("Replace my items that have the same slug"),
        required=False,
        help_text=_("Their history keeps what they were."),
    )

    def __init__(self, data: Any, *, user: User, is_pack: bool) -> None:
        super().__init__(data)
        self.user = user
        lesson: Any = self.fields["lesson"]
        lesson.queryset = Lesson.objects.visible_to(user).listed()
        for name in ("language", "lesson", "competency") if is_pack else ("may_replace",):
            del self.fields[name]

    @property
    def destination(self) -> Destination:
        chosen = {name: value for name, value in self.cleaned_data.items() if name != "may_replace"}
        return Destination(self.user, **chosen)


class ExportForm(forms.Form):
    format = forms.ChoiceField(
        label=_("Format"),
        choices=[*((name, each.label) for name, each in FORMATS.items()), (PACK, _("Course pack"))],
    )
    language = forms.ChoiceField(
        label=_("Language"), choices=LANGUAGE_CHOICES, help_text=_("A course pack holds both languages.")
    )
