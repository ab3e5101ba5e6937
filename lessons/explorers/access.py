"""What a role and a binding let one user do, and where."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from lessons.examples.experiment import Experiment
from lessons.examples.manifests import manifest
from lessons.explorers.explorer import Explorer, Outcome, choice, code, refusal, yes_or_no
from simulator.diagnosis import explain_access

RULES = [{"apiGroups": [""], "resources": ["pods", "nodes"], "verbs": ["get", "list"]}]
VERBS = ("list", "create", "delete")
TARGETS = [("pods", "dev"), ("pods", "prod"), ("secrets", "dev"), ("roles", "dev"), ("nodes", "")]


class AccessExplorer(Explorer):
    title = gettext_lazy("What may Jo do?")
    invitation = gettext_lazy(
        "The role reader lists pods and nodes. Which pairing lets Jo really see the nodes?"
    )

    role = choice(
        gettext_lazy("The role"),
        *("Role/reader", "ClusterRole/reader", "ClusterRole/view", "ClusterRole/edit", "ClusterRole/admin"),
        "ClusterRole/cluster-admin",
        initial="Role/reader",
    )
    binding = choice(
        gettext_lazy("The binding (a RoleBinding is in dev)"),
        "RoleBinding",
        "ClusterRoleBinding",
        initial="RoleBinding",
    )

    def explore(self, **settings: Any) -> Outcome:
        kind, name = settings["role"].split("/")
        references: dict[str, Any] = {
            "subjects": [{"kind": "User", "name": "jo"}],
            "roleRef": {"kind": kind, "name": name},
        }
        experiment = Experiment(
            *(manifest("Namespace", namespace) for namespace in ("dev", "prod")),
            *([manifest(kind, name, namespace="dev", rules=RULES)] if name == "reader" else []),
            manifest(settings["binding"], "jo", namespace="dev", **references),
        )
        if refused := refusal(experiment):
            return refused

        allowed = {
            (resource, namespace): [
                explain_access(experiment.cluster, "jo", verb, resource, namespace=namespace).allowed
                for verb in VERBS
            ]
            for resource, namespace in TARGETS
        }
        rows = [
            [code(resource, f"-n {namespace}") if namespace else code(resource), *map(yes_or_no, verdicts)]
            for (resource, namespace), verdicts in allowed.items()
        ]
        is_everywhere = any(allowed["pods", "prod"])
        summary = (
            _("The rules apply in the whole cluster.")
            if is_everywhere
            else _("The rules apply in dev alone.")
        )
        return Outcome(experiment, summary, [_("Resource"), *VERBS], rows)
