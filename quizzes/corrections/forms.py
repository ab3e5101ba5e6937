"""The form that corrects a question's key, voids it, or counts it again."""

from typing import Any, TypeVar

from django import forms
from django.http import QueryDict
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from content.markup.renderer import plain_text
from quizzes.corrections.regrading import rekeyed
from quizzes.folding import fold_answer
from quizzes.kinds import Kind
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
        self.key_fields = {} if is_void else self._key_fields()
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
        values = [self.cleaned_data[name] for name in self.key_fields]
        if self.revision.kind == Kind.SHORT:
            self.key = list(dict.fromkeys(filter(None, map(fold_answer, values[0].splitlines()))))
        elif self.revision.kind in (Kind.ORDER, Kind.MATCH):
            self.key = values
        else:
            self.key = sorted(set(values[0]))
        if not self.key or None in self.key:
            raise forms.ValidationError(_("Give the right answer."))
        if self.revision.kind == Kind.ORDER and len(set(self.key)) < len(self.key):
            raise forms.ValidationError(_("Use each step once."))
        # A key that is right here may still have to reach the other wordings.
        if self.key == self.revision.key and not self.has_other_wordings:
            raise forms.ValidationError(_("That is the key as it stands."))

    def _key_fields(self) -> dict[str, forms.Field]:
        key, options = self.revision.key, self.revision.html["options"]
        match self.revision.kind:
            case Kind.SHORT:
                label = _("Accepted answers, one on each line")
                widget = forms.Textarea({"rows": 4})
                return {
                    "key": forms.CharField(
                        label=label, initial="\n".join(key), widget=widget, max_length=5000, required=False
                    )
                }
            case Kind.ORDER:
                labels = [_("Step %d") % step for step in range(1, len(key) + 1)]
                return _menus(
                    labels, key, {index: plain_text(each["text"]) for index, each in enumerate(options)}
                )
            case Kind.MATCH:
                labels = [plain_text(option["text"]) for option in options if option["text"]]
                matches = [option["match"] for option in options]
                return _menus(labels, key, {matches.index(match): match for match in matches})
        is_multiple = self.revision.kind == Kind.MULTIPLE
        field = forms.TypedMultipleChoiceField(
            label=_("Right options") if is_multiple else _("Options to accept"),
            # A revision's HTML is sanitised.
            choices=[(index, mark_safe(option["text"])) for index, option in enumerate(options)],
            coerce=int,
            initial=key,
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )
        return {"key": field}


def _menus(labels: list[str], key: list[int], choices: dict[int, str]) -> dict[str, forms.Field]:
    return {
        f"row{row}": forms.TypedChoiceField(
            label=label, choices=choices.items(), coerce=int, initial=right, required=False, empty_value=None
        )
        for row, (label, right) in enumerate(zip(labels, key, strict=True), start=1)
    }
