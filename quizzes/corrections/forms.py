"""The form that corrects a question's key, voids it, or counts it again."""

from typing import Any, TypeVar

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from quizzes.corrections.regrading import rekeyed
from quizzes.models import AbstractCorrection, Action, Revision

AnyCorrection = TypeVar("AnyCorrection", bound=AbstractCorrection)


class KeyForm(forms.Form):
    """Show it with `quizzes/key_form.html`."""

    def __init__(
        self, data: QueryDict | None, revision: Revision, *, is_void: bool, has_other_wordings: bool = False
    ) -> None:
        super().__init__(data)
        self.revision, self.is_void, self.has_other_wordings = revision, is_void, has_other_wordings
        self.key: list[Any] = revision.key
        actions = [Action.RESTORE] if is_void else [Action.VOID, Action.CORRECT]
        if not revision.key:
            actions = []
        self.key_fields = {} if is_void else revision.type.key_fields(revision)
        self.fields |= self.key_fields
        self.fields["action"] = forms.ChoiceField(
            choices=[(action, action.label) for action in actions],
            error_messages={"invalid_choice": _("Nothing was changed, since this page was out of date.")},
        )
        if has_other_wordings and not is_void:
            self.fields["is_for_one_wording"] = forms.BooleanField(
                label=_("Correct only this wording"),
                required=False,
                help_text=_("For when the question was changed to ask something else."),
            )
        self.fields["reason"] = forms.CharField(
            label=_("Reason"),
            max_length=500,
            help_text=_("Kept in the record. With a corrected key, students see it as the explanation."),
        )

    def fill(self, correction: AnyCorrection) -> AnyCorrection:
        """Complete an unsaved correction from a valid form."""
        data = self.cleaned_data
        correction.revision, correction.action, correction.reason = (
            self.revision,
            data["action"],
            data["reason"],
        )
        if correction.action == Action.CORRECT:
            is_same = self.key == self.revision.key
            correction.replacement = (
                self.revision if is_same else rekeyed(self.revision, self.key, data["reason"])
            )
            # Each drill has a key of its own.
            correction.is_for_one_wording = data.get("is_for_one_wording", bool(self.revision.drill_family))
        return correction

    def shown_key_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.key_fields]

    def clean(self) -> None:
        if self.errors or self.cleaned_data["action"] != Action.CORRECT:
            return
        self.key = self.revision.type.read_key([self.cleaned_data[name] for name in self.key_fields])
        if not self.key:
            raise forms.ValidationError(_("Give the right answer."))
        # A key that is right here may still have to reach the other wordings.
        if self.key == self.revision.key and not self.has_other_wordings:
            raise forms.ValidationError(_("That is the key as it stands."))
