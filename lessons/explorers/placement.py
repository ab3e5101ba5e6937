"""Taints repel, tolerations permit and affinity attracts."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lessons.examples.experiment import Experiment
from lessons.examples.manifests import workload
from lessons.explorers.explorer import Cell, Explorer, Outcome, choice, code, yes_or_no
from sandbox.wording import word
from simulator.diagnosis import explain_placement
from simulator.objects import Fields

GPU_NODE = "worker-3"
WANTS_GPU = {"matchExpressions": [{"key": "gpu", "operator": "In", "values": ["true"]}]}
AFFINITIES = {
    "preferred": [{"weight": 100, "preference": WANTS_GPU}],
    "required": {"nodeSelectorTerms": [WANTS_GPU]},
}


class PlacementExplorer(Explorer):
    title = gettext_lazy("Reserve a node")
    invitation = gettext_lazy(
        "worker-3 has the GPU. What does it take to get all six Pods there, and keep others off?"
    )

    effect = choice(
        gettext_lazy("Taint on worker-3"), "", "PreferNoSchedule", "NoSchedule", initial="NoSchedule"
    )
    strength = choice(gettext_lazy("The Pods' affinity for worker-3"), "", *AFFINITIES)
    tolerates = forms.BooleanField(label=gettext_lazy("The Pods tolerate the taint"), required=False)

    def explore(self, **settings: Any) -> Outcome:
        spec: Fields = {}
        if settings["tolerates"]:
            spec["tolerations"] = [{"key": "gpu", "operator": "Exists"}]
        if strength := settings["strength"]:
            spec["affinity"] = {
                "nodeAffinity": {f"{strength}DuringSchedulingIgnoredDuringExecution": AFFINITIES[strength]}
            }
        experiment = Experiment(workload("Deployment", "train", spec, replicas=6))
        experiment.run(f"kubectl label node {GPU_NODE} gpu=true")
        if settings["effect"]:
            experiment.run(f"kubectl taint node {GPU_NODE} gpu=true:{settings['effect']}")
        experiment.apply(wait=10)

        pods = experiment.all("Pod")
        placed = [pod.spec.get("nodeName") for pod in pods]
        rows = [
            [
                code(node.name),
                Cell(placed.count(node.name), pods=["new"] * placed.count(node.name)),
                yes_or_no(not node.objections),
                Cell(word(node.objections[0]) if node.objections else "", is_reason=True),
            ]
            for node in explain_placement(experiment.cluster, pods[0])
        ]
        counts = {"there": placed.count(GPU_NODE), "pending": placed.count(None)}
        summary = _("Pods on worker-3: %(there)d. Pending: %(pending)d.") % counts
        return Outcome(experiment, summary, [_("Node"), _("Pods"), _("Can take them"), _("Why not")], rows)
