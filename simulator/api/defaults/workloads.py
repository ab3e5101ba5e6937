"""Defaults of the kinds that make Pods, and of their autoscaler."""

from simulator.api.defaults.filling import fill, section
from simulator.api.defaults.kind_defaults import Defaults
from simulator.api.defaults.pods import default_template
from simulator.api.defaults.storage import default_claim
from simulator.api.go import MAX_INT32
from simulator.api.resource import Fields, Resource, dig

TEMPLATE_GENERATION = "deprecated.daemonset.template.generation"
_CONTROLLER_UID = "batch.kubernetes.io/controller-uid"


def default_replica_set(body: Fields) -> None:
    spec = section(body, "spec")
    spec.setdefault("replicas", 1)
    default_template(spec)


def default_replication_controller(body: Fields) -> None:
    spec = section(body, "spec")
    spec.setdefault("replicas", 1)
    if "template" in spec:
        default_template(spec)
        _inherit_labels(body)
        if not spec.get("selector") and (labels := dig(spec, "template", "metadata", "labels")):
            spec["selector"] = dict(labels)


def _inherit_labels(body: Fields) -> None:
    metadata = section(body, "metadata")
    if not metadata.get("labels") and (labels := dig(body, "spec", "template", "metadata", "labels")):
        metadata["labels"] = labels  # The very same map, by which `prepare_job` knows.


def default_deployment(body: Fields) -> None:
    spec = section(body, "spec")
    fill(spec, replicas=1, revisionHistoryLimit=10, progressDeadlineSeconds=600)
    _default_strategy(section(spec, "strategy"), maxSurge="25%", maxUnavailable="25%")
    default_template(spec)


def _default_strategy(strategy: Fields, **bounds: int | str) -> None:
    fill(strategy, type="RollingUpdate")
    if strategy["type"] == "RollingUpdate":
        strategy["rollingUpdate"] = bounds | strategy.get("rollingUpdate", {})


def default_daemon_set(body: Fields) -> None:
    spec = section(body, "spec")
    spec.setdefault("revisionHistoryLimit", 10)
    _default_strategy(section(spec, "updateStrategy"), maxSurge=0, maxUnavailable=1)
    default_template(spec)


def prepare_daemon_set(body: Fields, old: Resource | None) -> None:
    """An annotation counts the versions of the template."""
    annotations = (old.annotations if old else body["metadata"].get("annotations")) or {}
    written = annotations.get(TEMPLATE_GENERATION, "")
    generation = max(int(written), 1) if written.isdecimal() and len(written) < 19 else 1
    if old is not None and body["spec"]["template"] != old.spec["template"]:
        generation += 1
    section(body["metadata"], "annotations")[TEMPLATE_GENERATION] = str(generation)


def default_stateful_set(body: Fields) -> None:
    spec = section(body, "spec")
    fill(spec, podManagementPolicy="OrderedReady", replicas=1, revisionHistoryLimit=10, serviceName="")
    fill(section(spec, "persistentVolumeClaimRetentionPolicy"), whenDeleted="Retain", whenScaled="Retain")
    strategy = section(spec, "updateStrategy")
    if not strategy.get("type"):
        fill(strategy, type="RollingUpdate", rollingUpdate={})
    if "rollingUpdate" in strategy:
        strategy["rollingUpdate"].pop("maxUnavailable", None)  # Alpha, and off.
        if strategy["type"] == "RollingUpdate":
            strategy["rollingUpdate"].setdefault("partition", 0)
    default_template(spec)
    for claim in spec.get("volumeClaimTemplates", ()):
        claim.update(apiVersion="v1", kind="PersistentVolumeClaim")
        default_claim(claim)
        fill(section(claim, "status"), phase="Pending")


def default_job(body: Fields) -> None:
    spec = section(body, "spec")
    if "parallelism" not in spec:  # Parallelism alone makes a work queue, which has no fixed count.
        fill(spec, completions=1, parallelism=1)
    spec.setdefault("backoffLimit", MAX_INT32 if "backoffLimitPerIndex" in spec else 6)
    spec.setdefault("completionMode", "NonIndexed")
    spec.setdefault("podReplacementPolicy", "Failed" if "podFailurePolicy" in spec else "TerminatingOrFailed")
    fill(spec, manualSelector=False, suspend=False)
    _default_job_template(spec)
    _inherit_labels(body)


def _default_job_template(spec: Fields) -> None:
    default_template(spec)
    for rule in dig(spec, "podFailurePolicy", "rules", default=()):
        for pattern in rule.get("onPodConditions", ()):
            fill(pattern, status="True")


def prepare_job(body: Fields, old: Resource | None) -> None:
    """A Job selects its Pods by its own uid, so that no two Jobs ever share one."""
    metadata, spec = body["metadata"], body["spec"]
    if old is not None or spec.get("manualSelector"):
        return
    template = spec["template"]["metadata"]
    is_inherited = metadata.get("labels") is template.get("labels")
    template["labels"] = generated_job_labels(metadata) | template.get("labels", {})
    section(section(spec, "selector"), "matchLabels").setdefault(_CONTROLLER_UID, metadata["uid"])
    if is_inherited:
        metadata["labels"] = dict(template["labels"])


def generated_job_labels(metadata: Fields) -> dict[str, str]:
    name, uid = metadata.get("name", ""), metadata["uid"]
    return {
        "controller-uid": uid,
        "job-name": name,
        _CONTROLLER_UID: uid,
        "batch.kubernetes.io/job-name": name,
    }


def default_cron_job(body: Fields) -> None:
    spec = section(body, "spec")
    fill(
        spec, concurrencyPolicy="Allow", failedJobsHistoryLimit=1, successfulJobsHistoryLimit=3, suspend=False
    )
    template = section(spec, "jobTemplate")
    section(template, "metadata")
    _default_job_template(section(template, "spec"))


def default_autoscaler(body: Fields) -> None:
    spec = section(body, "spec")
    spec.setdefault("minReplicas", 1)
    if not spec.get("metrics"):
        spec["metrics"] = [cpu_metric(80)]
    if (behavior := spec.get("behavior")) is None:
        return

    doubling, four_more = (
        {"type": policy_type, "value": value, "periodSeconds": 15}
        for policy_type, value in (("Percent", 100), ("Pods", 4))
    )
    up, down = section(behavior, "scaleUp"), section(behavior, "scaleDown")
    fill(up, policies=[four_more, doubling], selectPolicy="Max", stabilizationWindowSeconds=0)
    fill(down, policies=[dict(doubling)], selectPolicy="Max")
    for rules in (up, down):
        rules.pop("tolerance", None)  # Alpha, and off.


def cpu_metric(utilization: int) -> Fields:
    target = {"type": "Utilization", "averageUtilization": utilization}
    return {"type": "Resource", "resource": {"name": "cpu", "target": target}}


DEFAULTS = [
    Defaults(["CronJob"], default_cron_job, initial_status={}),
    Defaults(
        ["DaemonSet"],
        default_daemon_set,
        prepare=prepare_daemon_set,
        initial_status={
            "currentNumberScheduled": 0,
            "desiredNumberScheduled": 0,
            "numberMisscheduled": 0,
            "numberReady": 0,
        },
    ),
    Defaults(["Deployment"], default_deployment, initial_status={}),
    Defaults(
        ["HorizontalPodAutoscaler"],
        default_autoscaler,
        initial_status={"currentMetrics": None, "desiredReplicas": 0},
    ),
    Defaults(["Job"], default_job, prepare=prepare_job, initial_status={}),
    Defaults(
        ["PodDisruptionBudget"],
        initial_status={"currentHealthy": 0, "desiredHealthy": 0, "disruptionsAllowed": 0, "expectedPods": 0},
    ),
    Defaults(["ReplicaSet"], default_replica_set, initial_status={"replicas": 0}),
    Defaults(["ReplicationController"], default_replication_controller, initial_status={"replicas": 0}),
    Defaults(["StatefulSet"], default_stateful_set, initial_status={"availableReplicas": 0, "replicas": 0}),
]
