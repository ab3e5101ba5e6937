"""A rolling update, step by step, within maxSurge and maxUnavailable."""

from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lessons.examples.experiment import Experiment
from lessons.examples.manifests import NGINX, workload
from lessons.explorers.explorer import Cell, Explorer, Outcome, choice, number, refusal
from simulator import Change
from simulator.objects import Resource, is_active, is_ready

AMOUNTS = ("0", "1", "2", "25%", "50%", "100%")


class Step(NamedTuple):
    """The old Pods, the new ones that are ready, and the other new ones."""

    old: int
    ready: int
    starting: int


class RolloutExplorer(Explorer):
    title = gettext_lazy("Pace a rolling update")
    invitation = gettext_lazy("Find settings that never lose a Pod, and then see what a broken image costs.")

    replicas = number("replicas", 1, 20, initial=4)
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
        finish = "kubectl rollout status deployment/web"
        experiment.run(finish)
        pods, before = experiment.all("Pod"), len(experiment.trace)
        tag, wait = ("no-such-tag", "sleep 30") if settings["is_broken"] else ("1.28", finish)
        experiment.run(f"kubectl set image deployment/web app=nginx:{tag}", wait)
        steps = _turning_points(list(_counts(pods, experiment.trace[before:])))

        extremes = {"most": max(map(sum, steps)), "least": min(step.old + step.ready for step in steps)}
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
        remarks.append(_("Old Pods that are still shutting down are not counted."))
        return Outcome(
            experiment, summary, [_("Step"), _("Old"), _("New, ready"), _("New, not ready")], rows, remarks
        )


def _amount(text: str) -> int | str:
    return text if text.endswith("%") else int(text)


def _counts(pods: Iterable[Resource], changes: Iterable[Change]) -> Iterator[Step]:
    """At the start and after every write, since a peak may last no time at all."""
    latest = {pod.uid: pod for pod in pods}
    yield _count(latest.values())
    for change in changes:
        if change.resource.kind == "Pod":
            latest[change.resource.uid] = change.resource
            yield _count(latest.values())


def _count(pods: Iterable[Resource]) -> Step:
    active = [pod for pod in pods if is_active(pod)]
    new = [pod for pod in active if pod.spec["containers"][0]["image"] != NGINX]
    ready = sum(map(is_ready, new))
    return Step(len(active) - len(new), ready, len(new) - ready)


def _turning_points(counts: list[Step]) -> list[Step]:
    """Pods that are created, become ready or are deleted one after another make one step."""
    moves = [(sum(after) - sum(before), after) for before, after in pairwise(counts) if after != before]
    return [counts[0], *(list(run)[-1][1] for _growth, run in groupby(moves, key=lambda move: move[0]))]
