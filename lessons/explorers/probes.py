"""What probes do to a container that is slow to start."""

from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lessons.examples.experiment import Experiment
from lessons.examples.manifests import pod, shell
from lessons.explorers.explorer import Cell, Explorer, Outcome, number, yes_or_no
from sandbox.wording import word
from simulator.objects import is_ready

WATCHED_SECONDS = 150
CHECK = {"exec": {"command": ["cat", "/tmp/up"]}}


class ProbeExplorer(Explorer):
    title = gettext_lazy("Time a liveness probe")
    invitation = gettext_lazy("This app is killed before it is up. Find two different ways to save it.")

    boot = number(gettext_lazy("Seconds that the app needs to start"), 0, 120, initial=45)
    delay = number("initialDelaySeconds", 0, 120, initial=5)
    period = number("periodSeconds", 1, 60, initial=10)
    threshold = number("failureThreshold", 1, 120, initial=3)
    startup = forms.BooleanField(label=gettext_lazy("Add a startup probe that allows 150 s"), required=False)

    def explore(self, **settings: Any) -> Outcome:
        timing = {
            "initialDelaySeconds": settings["delay"],
            "periodSeconds": settings["period"],
            "failureThreshold": settings["threshold"],
        }
        probes: dict[str, Any] = {
            "livenessProbe": CHECK | timing,
            "readinessProbe": CHECK | {"periodSeconds": 5},
        }
        if settings["startup"]:
            probes["startupProbe"] = CHECK | {"periodSeconds": 5, "failureThreshold": 30}
        app = shell(
            f"trap 'exit 1' TERM; sleep {settings['boot']} & wait; touch /tmp/up; sleep 3600 & wait", **probes
        )
        experiment = Experiment(pod("app", app))
        experiment.apply(wait=WATCHED_SECONDS)

        (stored,) = experiment.all("Pod")
        if restarts := stored.status["containerStatuses"][0]["restartCount"]:
            summary = _(
                "The liveness probe gives up before the app has started. "
                "Restarts in %(seconds)d s: %(count)d."
            ) % {"seconds": WATCHED_SECONDS, "count": restarts}
        else:
            summary = _("The app starts, and is never restarted.")
        headings = [_("Seconds"), _("The kubelet reports"), "Ready"]
        remarks = [] if settings["startup"] else _timing_warnings(settings)
        return Outcome(experiment, summary, headings, list(_timeline(experiment)), remarks)


def _timing_warnings(settings: dict[str, int]) -> list[str]:
    """The probe timer does not wait for the delay, so the first probe comes up to a period after it."""
    latest = settings["delay"] + settings["threshold"] * settings["period"]
    earliest = latest - settings["period"]
    if not earliest <= settings["boot"] <= latest:
        return []
    remark = _(
        "This could go either way on a real cluster: the deciding probe comes between %(earliest)d and "
        "%(latest)d s after the container starts."
    )
    return [remark % {"earliest": earliest, "latest": latest}]


def _timeline(experiment: Experiment) -> Iterator[list[Cell]]:
    start = experiment.trace[0].time
    for change in experiment.trace:
        if change.component == "kubelet" and change.why and change.why.code != "kubelet.accepted":
            # This app never ends by itself.
            is_killed = change.why.code == "kubelet.container-exited"
            text = (
                _("The liveness probe has failed too often in a row, so the kubelet kills the container.")
                if is_killed
                else word(change.why)
            )
            yield [
                Cell(round(change.time - start)),
                Cell(text),
                yes_or_no(is_ready(change.resource)),
            ]
