"""A rolling update, step by step, within maxSurge and maxUnavailable."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lessons.examples.experiment import Experiment
from lessons.examples.manifests import NGINX, workload
from lessons.explorers.explorer import Cell, Explorer, Outcome, choice, number, refusal
from simulator.api.pods import is_active, is_ready
from simulator.api.resource import Resource

WATCHED_SECONDS = 60
AMOUNTS = ("0", "1", "2", "25%", "50%", "100%")


class RolloutExplorer(Explorer):
    title = gettext_lazy("Pace a rolling update")
    invitation = gettext_lazy("Find settings that never lose a Pod, and then see what a broken image costs.")

    replicas = number("replicas", 1, 10, initial=4)
    surge = choice("maxSurge", *AMOUNTS, initial="25%")
    unavailable = choice("maxUnavailable", *AMOUNTS, initial="25%")
    is_broken = forms.BooleanField(label=gettext_lazy("The new image never starts"), required=False)

    def explore(self, **settings: Any) -> Outcome:
        limits = {"maxSurge": _amount(settings["surge"]), "maxUnavailable": _amount(settings["unavailable"])}
        deployment = workload(
            "Deployment", "web", replicas=settings["replicas"], strategy={"rollingUpdate": limits}
        )
        experiment = Experiment(deployment)
        if refused := refusal(experiment):
            return refused
        experiment.run("sleep 10")
        steps = [_count(experiment.all("Pod"))]
        tag = "no-such-tag" if settings["is_broken"] else "1.28"
        experiment.run(f"kubectl set image deployment/web app=nginx:{tag}")
        for _second in range(WATCHED_SECONDS):
            if (step := _count(experiment.all("Pod"))) != steps[-1]:
                steps.append(step)
            experiment.cluster.advance(1)

        extremes = {
            "most": max(map(sum, steps)),
            "least": min(old + ready for old, ready, _starting in steps),
        }
        summary = _("Most Pods at once: %(most)d. Fewest available: %(least)d.") % extremes
        rows = [
            [
                Cell(index),
                Cell(old, pods=["old"] * old),
                Cell(ready, pods=["new"] * ready),
                Cell(starting, pods=["starting"] * starting),
            ]
            for index, (old, ready, starting) in enumerate(steps)
        ]
        remarks = [_("The rollout stops here, and is not rolled back.")] if settings["is_broken"] else []
        return Outcome(
            experiment, summary, [_("Step"), _("Old"), _("New, ready"), _("New, not ready")], rows, remarks
        )


def _amount(text: str) -> int | str:
    return text if text.endswith("%") else int(text)


def _count(pods: Iterable[Resource]) -> tuple[int, int, int]:
    """The old Pods, the new ones that are ready, and the other new ones."""
    active = [pod for pod in pods if is_active(pod)]
    new = [pod for pod in active if pod.spec["containers"][0]["image"] != NGINX]
    ready = sum(map(is_ready, new))
    return len(active) - len(new), ready, len(new) - ready
