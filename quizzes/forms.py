"""Reads a learner's response to a question of any type."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict

from quizzes.models import Revision
from quizzes.question_types import Response


class ResponseForm(forms.Form):
    """A malformed response is an error to correct, and not a wrong answer."""

    # Set once the form is found valid.
    response: Response

    def __init__(self, revision: Revision, order: Sequence[int], data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.type, self.order = revision.type, order
        self.fields |= self.type.response_fields(revision, order)

    def clean(self) -> None:
        if self.errors:
            raise forms.ValidationError(self.type.response_error())
        self.response = self.type.read_response(list(self.cleaned_data.values()), self.order)
