"""A QoS class from requests and limits."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lessons.examples.experiment import Experiment
from lessons.examples.manifests import container, pod, shell
from lessons.explorers.explorer import Explorer, Outcome, choice, code, refusal
from sandbox.wording import word
from simulator.diagnosis import explain_qos
from simulator.objects import dig

SIDES, RESOURCES = ("requests", "limits"), ("cpu", "memory")
SIDECARS = {"empty": {}, "limits": {"limits": {"cpu": "100m", "memory": "64Mi"}}}


class QosExplorer(Explorer):
    title = gettext_lazy("Find the QoS class")
    invitation = gettext_lazy("Can you reach Guaranteed without setting a single request?")

    requests_cpu = choice("requests.cpu", "", "250m", "500m", "1", initial="250m")
    limits_cpu = choice("limits.cpu", "", "250m", "500m", "1", initial="500m")
    requests_memory = choice("requests.memory", "", "128Mi", "256Mi", "512Mi", initial="256Mi")
    limits_memory = choice("limits.memory", "", "128Mi", "256Mi", "512Mi", initial="256Mi")
    helper = forms.ChoiceField(
        label=gettext_lazy("A second container"),
        choices=[
            ("", "—"),
            ("empty", gettext_lazy("with no resources")),
            ("limits", gettext_lazy("with both limits")),
        ],
        required=False,
    )

    def explore(self, **settings: Any) -> Outcome:
        resources = {
            side: {name: value for name in RESOURCES if (value := settings[f"{side}_{name}"])}
            for side in SIDES
        }
        helpers = (
            [shell("sleep 3600", "helper", resources=SIDECARS[settings["helper"]])]
            if settings["helper"]
            else []
        )
        experiment = Experiment(pod("app", container(resources=resources), *helpers))
        if refused := refusal(experiment):
            return refused
        (stored,) = experiment.all("Pod")
        containers = stored.spec["containers"]
        rows = [
            [
                code(f"{side}.{name}"),
                *(code(dig(it, "resources", side, name, default="—")) for it in containers),
            ]
            for name in RESOURCES
            for side in SIDES
        ]
        summary = _("The Pod is %s.") % stored.status["qosClass"]
        headings = [_("As stored"), *(it["name"] for it in containers)]
        return Outcome(experiment, summary, headings, rows, [word(why) for why in explain_qos(stored.spec)])
