"""What every explorer is: a form, and an outcome that one template can draw."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from lessons.examples.experiment import Experiment


class Cell(NamedTuple):
    """With a `tone` it is a badge. `pods` are the classes of dots to draw beside the text.

    A reason is the last cell of its row, and goes under the others on a narrow screen.
    """

    text: object
    tone: str = ""
    code: Sequence[str] = ()
    is_reason: bool = False
    pods: Sequence[str] = ()


def code(*parts: str) -> Cell:
    """A line may break between the parts, and not within one."""
    return Cell(" ".join(parts), code=parts)


def yes_or_no(is_yes: bool) -> Cell:
    return Cell(_("Yes"), "success") if is_yes else Cell(_("No"), "danger")


@dataclass
class Outcome:
    experiment: Experiment
    summary: str
    headings: Sequence[str] = ()
    rows: Sequence[Sequence[Cell]] = ()
    remarks: Sequence[str] = ()


class Explorer(forms.Form):
    title: ClassVar[StrOrPromise]
    invitation: ClassVar[StrOrPromise]

    def __init__(self, query: QueryDict) -> None:
        """With no setting in the query, it starts from its fields' initial values."""
        initial = {name: field.initial for name, field in self.base_fields.items()}
        settings = query if query.keys() & initial.keys() else initial
        super().__init__(settings, auto_id=f"{type(self).__name__.lower()}-%s", label_suffix="")

    def explore(self, **settings: Any) -> Outcome:
        raise NotImplementedError

    def outcome(self) -> Outcome | None:
        return self.explore(**self.cleaned_data) if self.is_valid() else None


def choice(label: StrOrPromise, *options: str, initial: str = "") -> forms.ChoiceField:
    """Among values that are shown as they are. An empty one means that nothing is set."""
    choices = [(option, option or "—") for option in options]
    return forms.ChoiceField(label=label, choices=choices, initial=initial, required="" not in options)


def number(label: StrOrPromise, least: int, most: int, *, initial: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=least, max_value=most, initial=initial)


def refusal(experiment: Experiment, line: str = "kubectl apply -f app.yaml") -> Outcome | None:
    """Runs `line`. If it fails, Kubernetes' own words are the outcome."""
    result = experiment.execute(line)
    if not result.exit_code:
        return None
    return Outcome(experiment, _("Kubernetes refuses this."), remarks=[result.stderr])
