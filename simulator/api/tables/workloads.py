"""The rows of the kinds that run Pods, and of those that scale and protect them."""

from simulator.api.autoscaling import Metric, metrics_of
from simulator.api.durations import age, human_duration
from simulator.api.formatting import NONE, UNSET, first_few, format_labels, format_selector, object_name
from simulator.api.resource import Fields, Resource, dig
from simulator.api.tables.table import Cells, TableFormat
from simulator.api.workloads import job_outcome
from simulator.engine.clock import parse_time

METRICS_SHOWN = 2


def _containers(owner: Fields) -> Cells:
    containers = dig(owner, "template", "spec", "containers", default=())
    return [",".join(container.get(field, "") for container in containers) for field in ("name", "image")]


def _containers_and_selector(spec: Fields) -> Cells:
    return [*_containers(spec), format_selector(spec.get("selector"))]


def _counts(resource: Resource, *fields: str) -> Cells:
    return [resource.status.get(field, 0) for field in fields]


def _ready(resource: Resource) -> str:
    return f"{resource.status.get('readyReplicas', 0)}/{resource.spec['replicas']}"


def deployment_row(deployment: Resource, _now: float) -> Cells:
    counts = _counts(deployment, "updatedReplicas", "availableReplicas")
    return [_ready(deployment), *counts, *_containers_and_selector(deployment.spec)]


def replica_set_row(owner: Resource, _now: float) -> Cells:
    selector = (format_selector if owner.kind == "ReplicaSet" else format_labels)(owner.spec.get("selector"))
    return [
        owner.spec["replicas"],
        *_counts(owner, "replicas", "readyReplicas"),
        *_containers(owner.spec),
        selector,
    ]


def stateful_set_row(stateful_set: Resource, _now: float) -> Cells:
    return [_ready(stateful_set), *_containers(stateful_set.spec)]


def daemon_set_row(daemon_set: Resource, _now: float) -> Cells:
    return [
        *_counts(daemon_set, "desiredNumberScheduled", "currentNumberScheduled", "numberReady"),
        *_counts(daemon_set, "updatedNumberScheduled", "numberAvailable"),
        format_labels(dig(daemon_set.spec, "template", "spec", "nodeSelector")),
        *_containers_and_selector(daemon_set.spec),
    ]


def job_row(job: Resource, now: float) -> Cells:
    parallelism = job.spec.get("parallelism", 0)
    wanted = job.spec.get("completions", f"1 of {parallelism}" if parallelism > 1 else 1)
    started, completed = job.status.get("startTime"), job.status.get("completionTime")
    duration = (
        human_duration((parse_time(completed) if completed else now) - parse_time(started)) if started else ""
    )
    return [
        _job_status(job),
        f"{job.status.get('succeeded', 0)}/{wanted}",
        duration,
        *_containers_and_selector(job.spec),
    ]


def _job_status(job: Resource) -> str:
    if outcome := job_outcome(job):
        return str(outcome["type"])
    if job.is_terminating:
        return "Terminating"
    return next(filter(job.is_true, ("Suspended", "FailureTarget", "SuccessCriteriaMet")), "Running")


def cron_job_row(cron_job: Resource, now: float) -> Cells:
    spec, scheduled = cron_job.spec, cron_job.status.get("lastScheduleTime")
    return [
        spec["schedule"],
        spec.get("timeZone", NONE),
        str(spec.get("suspend", UNSET)),
        len(cron_job.status.get("active", ())),
        age(scheduled, now) if scheduled else NONE,
        *_containers_and_selector(spec["jobTemplate"]["spec"]),
    ]


def pod_template_row(template: Resource, _now: float) -> Cells:
    return [*_containers(template.body), format_labels(dig(template.body, "template", "metadata", "labels"))]


def revision_row(revision: Resource, _now: float) -> Cells:
    if not (owner := revision.controller):
        return [NONE, revision.body.get("revision", 0)]
    return [object_name(owner["apiVersion"], owner["kind"], owner["name"]), revision.body.get("revision", 0)]


def budget_row(budget: Resource, _now: float) -> Cells:
    bounds = [budget.spec.get(bound, "N/A") for bound in ("minAvailable", "maxUnavailable")]
    return [*bounds, *_counts(budget, "disruptionsAllowed")]


def autoscaler_row(autoscaler: Resource, _now: float) -> Cells:
    spec, metrics = autoscaler.spec, metrics_of(autoscaler)
    return [
        "{kind}/{name}".format_map(spec["scaleTargetRef"]),
        first_few([_metric(metric) for metric in metrics], METRICS_SHOWN, ", ") or NONE,
        spec.get("minReplicas", UNSET),
        spec["maxReplicas"],
        *_counts(autoscaler, "currentReplicas"),
    ]


def _metric(metric: Metric) -> str:
    progress = f"{metric.current}/{metric.target}"
    if metric.type.endswith("Resource"):
        return f"{metric.source['name']}: {progress}"
    return f"{progress} (avg)" if metric.measure == "averageValue" and metric.type != "Pods" else progress


def scale_row(scale: Resource, _now: float) -> Cells:
    return [scale.spec.get("replicas", 0), *_counts(scale, "replicas")]


TABLES = [
    TableFormat(
        ["Deployment"], "NAME,READY,UP-TO-DATE,AVAILABLE,AGE,+CONTAINERS,+IMAGES,+SELECTOR", deployment_row
    ),
    TableFormat(
        ["ReplicaSet", "ReplicationController"],
        "NAME,DESIRED,CURRENT,READY,AGE,+CONTAINERS,+IMAGES,+SELECTOR",
        replica_set_row,
    ),
    TableFormat(["StatefulSet"], "NAME,READY,AGE,+CONTAINERS,+IMAGES", stateful_set_row),
    TableFormat(
        ["DaemonSet"],
        "NAME,DESIRED,CURRENT,READY,UP-TO-DATE,AVAILABLE,NODE SELECTOR,AGE,+CONTAINERS,+IMAGES,+SELECTOR",
        daemon_set_row,
    ),
    TableFormat(["Job"], "NAME,STATUS,COMPLETIONS,DURATION,AGE,+CONTAINERS,+IMAGES,+SELECTOR", job_row),
    TableFormat(
        ["CronJob"],
        "NAME,SCHEDULE,TIMEZONE,SUSPEND,ACTIVE,LAST SCHEDULE,AGE,+CONTAINERS,+IMAGES,+SELECTOR",
        cron_job_row,
    ),
    TableFormat(["PodTemplate"], "NAME,CONTAINERS,IMAGES,POD LABELS", pod_template_row),
    TableFormat(["ControllerRevision"], "NAME,CONTROLLER,REVISION,AGE", revision_row),
    TableFormat(
        ["PodDisruptionBudget"], "NAME,MIN AVAILABLE,MAX UNAVAILABLE,ALLOWED DISRUPTIONS,AGE", budget_row
    ),
    TableFormat(
        ["HorizontalPodAutoscaler"], "NAME,REFERENCE,TARGETS,MINPODS,MAXPODS,REPLICAS,AGE", autoscaler_row
    ),
    TableFormat(["Scale"], "NAME,DESIRED,AVAILABLE,AGE", scale_row),
]
