"""Saves draft answers in a sitting. They may be incomplete, and may be changed from several devices."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from quizzes.asking import Asked
from quizzes.forms import ResponseForm
from quizzes.models import Answer
from quizzes.question_types.options import MAX_OPTIONS
from quizzes.question_types.typed import MAX_TYPED_LENGTH

# The largest whole number that JavaScript holds exactly.
MAX_VERSION = 2**53 - 1


def milliseconds(moment: datetime) -> int:
    return int(moment.timestamp() * 1000)


class DraftForm(forms.Form):
    """The choice and the flag are each saved only if they differ from what the page had shown.

    A script stamps a choice with the server's time. Without one, a choice is as new as its request.
    """

    version = forms.IntegerField(required=False, min_value=1, max_value=MAX_VERSION)
    flag = forms.BooleanField(required=False)
    shown_flag = forms.BooleanField(required=False)

    def __init__(self, answer: Answer, data: QueryDict) -> None:
        super().__init__(data)
        self.answer = answer
        self.given = QueryDict(mutable=True)
        self.response_form = ResponseForm(answer.revision, answer.option_order, self.given)
        for name in () if "clear" in data else self.response_form.fields:
            values = [value[: 2 * MAX_TYPED_LENGTH] for value in data.getlist(name)[:MAX_OPTIONS] if value]
            self.given.setlist(name, values)

    def clean(self) -> None:
        """Accepts an incomplete answer, but rejects one that the page could not have sent."""
        if any(self.response_form.has_error(name, "invalid_choice") for name in self.response_form.fields):
            raise forms.ValidationError(_("That is not one of this question's options."))

    @property
    def draft(self) -> str:
        return self.given.urlencode()

    @property
    def changes_choice(self) -> bool:
        """A script sends only the part that changed, and so leaves out `shown_draft`."""
        if "shown_draft" in self.data:
            return bool(self.draft != self.data["shown_draft"])
        return bool(self.draft) or "clear" in self.data

    def save(self, *, now: datetime) -> bool:
        """Keep what changed, unless a newer choice got there first or the sitting has been marked."""
        unmarked = Answer.objects.filter(pk=self.answer.pk, score=None)
        if self.cleaned_data["flag"] != self.cleaned_data["shown_flag"]:
            unmarked.update(is_flagged=self.cleaned_data["flag"])
        if not self.changes_choice:
            return self.answer.score is None
        # A timestamp in the future would block every other device's saves until then.
        newest = max(milliseconds(now), self.answer.version + 1)
        version = min(self.cleaned_data["version"] or newest, newest)
        response = self.response_form.response if self.response_form.is_valid() else None
        outdated = unmarked.filter(version__lte=version)
        return bool(outdated.update(version=version, draft=self.draft, response=response))

    def is_too_late(self) -> bool:
        """For a rejected save: whether it would have counted had it arrived before the marking."""
        self.answer.refresh_from_db(fields=["score", "draft", "version"])
        is_newest = (self.cleaned_data["version"] or MAX_VERSION) > self.answer.version
        is_new = self.changes_choice and self.draft != self.answer.draft
        return self.answer.score is not None and is_newest and is_new

    @property
    def problem(self) -> str:
        """Why what was given does not count as an answer yet."""
        errors = self.response_form.non_field_errors()
        return str(errors[0]) if errors and self.draft else ""


@dataclass(frozen=True)
class SittingQuestion:
    """A question of a sitting, as the learner left it."""

    answer: Answer

    @property
    def asked(self) -> Asked:
        return Asked(self.answer.revision, self.answer.option_order, data=QueryDict(self.answer.draft))

    @property
    def problem(self) -> str:
        is_unfinished = self.answer.draft and self.answer.response is None
        return DraftForm(self.answer, QueryDict(self.answer.draft)).problem if is_unfinished else ""

    @property
    def state(self) -> dict[str, Any]:
        """For a page that is already open."""
        return {
            "draft": self.answer.draft,
            "version": self.answer.version,
            "isFlagged": self.answer.is_flagged,
            "isAnswered": self.answer.response is not None,
            "problem": self.problem,
        }
