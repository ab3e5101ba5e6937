"""Which Pods a label selector matches."""

import shlex
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lessons.examples.experiment import Experiment
from lessons.examples.manifests import pairs, pod
from lessons.explorers.explorer import Explorer, Outcome, code, refusal, yes_or_no

LABELS = {
    "web-1": {"app": "web", "env": "prod"},
    "web-2": {"app": "web", "env": "prod", "track": "canary"},
    "web-3": {"app": "web", "env": "test"},
    "api-1": {"app": "api", "env": "prod"},
    "db-1": {"app": "db", "env": "test"},
    "debug": {"app": "tools"},
}


class SelectorExplorer(Explorer):
    title = gettext_lazy("Try a selector")
    invitation = gettext_lazy("Does env!=prod match a Pod that has no env label? Predict, then type it.")

    selector = forms.CharField(
        label="kubectl get pods -l",
        initial="app=web,env=prod",
        max_length=200,
        required=False,
        help_text="app=web · env!=prod · app in (web,api) · track · !track",
        widget=forms.TextInput({"autocapitalize": "off", "spellcheck": "false"}),
    )

    def explore(self, **settings: Any) -> Outcome:
        experiment = Experiment(*(pod(name, metadata={"labels": labels}) for name, labels in LABELS.items()))
        experiment.apply()
        listing = f"pods --selector={shlex.quote(settings['selector'])}"
        if refused := refusal(experiment, f"kubectl get {listing}"):
            return refused
        names = experiment.field(listing, ".items[*].metadata.name").split()
        rows = [
            [code(name), code(*pairs(labels).split(",")), yes_or_no(name in names)]
            for name, labels in LABELS.items()
        ]
        summary = _("Pods that match: %(count)d of %(total)d.") % {"count": len(names), "total": len(LABELS)}
        return Outcome(experiment, summary, ["Pod", _("Labels"), _("Matches")], rows)
