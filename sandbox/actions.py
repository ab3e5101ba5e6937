"""What a request asks of the workbench, checked and carried out."""

from collections.abc import Iterable

import msgspec
from django import forms
from django.utils.translation import gettext as _

from sandbox import limits
from sandbox.bench import Bench
from sandbox.examples import STARTER_NAME
from sandbox.faults import CONTAINER_FAULTS, NODE_FAULTS, inflict
from sandbox.files import Edit, read_file
from sandbox.limits import Refusal

FAULTS = CONTAINER_FAULTS | NODE_FAULTS
ACTIONS = [
    "look",
    "check",
    "apply",
    "enter",
    "beside",
    "clear",
    "interrupt",
    "end-input",
    "save-edit",
    "cancel-edit",
    "pause",
    "resume",
    "skip",
    "undo",
    "reset",
    "break",
    "reveal",
]
IMPLIED_ACTIONS = {"manifest": "apply", "seconds": "skip", "fault": "break"}


def _choices(values: Iterable[str]) -> list[tuple[str, str]]:
    return [(value, value) for value in values]


class ActionForm(forms.Form):
    """Files come first: `edits` from the script, or `manifest` from the plain form. Then the action."""

    action = forms.ChoiceField(choices=_choices(ACTIONS), required=False)
    edits = forms.CharField(required=False)
    file = forms.CharField(required=False, strip=False)
    manifest = forms.CharField(required=False, strip=False)
    base = forms.CharField(required=False, empty_value=None)
    line = forms.CharField(required=False, strip=False, max_length=limits.LINE_LENGTH)
    text = forms.CharField(required=False, strip=False, max_length=limits.FILE_LENGTH)
    seconds = forms.IntegerField(required=False, min_value=1, max_value=3600)
    fault = forms.ChoiceField(choices=_choices(FAULTS), required=False)
    target = forms.CharField(required=False, max_length=600)

    def clean_action(self) -> str:
        """A button sends one name and value, so some actions are known by what comes with them."""
        implied = (action for field, action in IMPLIED_ACTIONS.items() if field in self.data)
        return self.cleaned_data["action"] or next(implied, "look")

    def clean_file(self) -> str:
        return self.cleaned_data["file"] or STARTER_NAME

    def clean_line(self) -> str:
        return str(self.cleaned_data["line"]).replace("\r\n", "\n")

    def clean_edits(self) -> list[Edit]:
        try:
            edits = msgspec.json.decode(self.cleaned_data["edits"] or "[]", type=list[Edit])
        except (msgspec.DecodeError, RecursionError) as error:
            raise forms.ValidationError(_("The files could not be read.")) from error
        if len(edits) > 2 * limits.FILES:
            raise forms.ValidationError(
                _("A sandbox holds at most %s files. Delete one first.") % limits.FILES
            )
        return edits

    @property
    def only_looks(self) -> bool:
        """Such a request is no reason to give a visitor an account and a sandbox."""
        data = self.cleaned_data
        return data["action"] in ("look", "check") and not data["edits"] and "manifest" not in self.data

    def require_valid(self) -> None:
        if not self.is_valid():
            raise Refusal(" ".join(str(message) for errors in self.errors.values() for message in errors))

    def perform(self, bench: Bench) -> None:
        data = self.cleaned_data
        if "manifest" in self.data:
            bench.save_file(Edit(data["file"], data["manifest"], data["base"]))
        for edit in data["edits"]:
            bench.save_file(edit)

        match data["action"]:
            case "apply" if read_file(bench.cluster, data["file"]) is None:
                raise Refusal(_("There is no file to apply."))
            case "apply":
                bench.apply(data["file"])
            case "enter":
                bench.enter(data["line"])
            case "beside":
                bench.run_beside(data["line"])
            case "clear":
                bench.clear()
            case "interrupt":
                bench.interrupt()
            case "end-input":
                bench.end_input()
            case "save-edit" | "cancel-edit" as action:
                bench.finish_edit(data["text"] if action == "save-edit" else None)
            case "pause" | "resume" as action:
                bench.pause(action == "pause")
            case "skip" if data["seconds"]:
                bench.skip(data["seconds"])
            case "undo":
                bench.undo()
            case "reset":
                bench.reset()
            case "break" if data["fault"]:
                label = f"{FAULTS[data['fault']].label}: {data['target']}"
                bench.intervene(label, lambda world: inflict(world, data["fault"], data["target"]))
