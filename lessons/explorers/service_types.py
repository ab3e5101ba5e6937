"""Who can reach each type of Service."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lessons.examples.experiment import Experiment
from lessons.examples.manifests import manifest, pod, shell, workload
from lessons.explorers.explorer import Cell, Explorer, Outcome, code, yes_or_no
from sandbox.wording import word
from simulator.diagnosis import explain_request
from simulator.objects import Fields, Resource, external_addresses

NODE_PORT = 30080
SELECTING = {"selector": {"app": "web"}, "ports": [{"port": 80}]}
PUBLISHED = {**SELECTING, "ports": [{"port": 80, "nodePort": NODE_PORT}]}
SPECS: dict[str, Fields] = {
    "ClusterIP": SELECTING,
    "NodePort": {"type": "NodePort", **PUBLISHED},
    "LoadBalancer": {"type": "LoadBalancer", **PUBLISHED},
    "ExternalName": {"type": "ExternalName", "externalName": "origin.default.svc.cluster.local"},
    "clusterIP: None": {"clusterIP": "None", **SELECTING},
}


class ServiceExplorer(Explorer):
    title = gettext_lazy("Who can reach it?")
    invitation = gettext_lazy("Go from ClusterIP to NodePort to LoadBalancer, and see what each one adds.")

    shape = forms.ChoiceField(label="Service", choices=[(it, it) for it in SPECS], initial="ClusterIP")

    def explore(self, **settings: Any) -> Outcome:
        spec = SPECS[settings["shape"]]
        origin = [manifest("Service", "origin", spec=SELECTING)] if "externalName" in spec else []
        server, client = workload("Deployment", "web", replicas=2), pod("client", shell("sleep 3600"))
        experiment = Experiment(manifest("Service", "web", spec=spec), *origin, server, client)
        experiment.apply(wait=10)

        objects = experiment.cluster.objects
        service, inside = objects.get("Service", "default", "web"), objects.get("Pod", "default", "client")
        assert service
        cluster_ips = [address for address in service.spec.get("clusterIPs", ()) if address != "None"]
        hosts = ["web", *cluster_ips]
        from_inside = [_row(experiment, inside, host, 80) for host in hosts]
        from_outside = [
            *(_row(experiment, None, host, 80) for host in hosts),
            _row(experiment, None, "worker-1", NODE_PORT),
            *(_row(experiment, None, host, 80) for host in external_addresses(service)),
        ]
        rows = from_inside + from_outside
        is_exposed = any(yes_or_no(True) in row for row in from_outside)
        summary = (
            _("It can be reached from outside too.")
            if is_exposed
            else _("It can be reached from inside only.")
        )
        return Outcome(experiment, summary, [_("From"), _("To"), _("Answered"), _("Why")], rows)


def _row(experiment: Experiment, source: Resource | None, host: str, port: int) -> list[Cell]:
    trace = explain_request(experiment.cluster, source, f"{host}:{port}")
    assert trace
    route, response = trace.route, trace.response
    telling = route.hops[0] if response else route.hops[-1]
    origin = _("A Pod") if source else _("Outside")
    why = Cell(word(telling.why), is_reason=True)
    return [Cell(origin), code(f"{host}:{port}"), yes_or_no(response is not None), why]
