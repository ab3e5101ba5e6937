"""The kinds that run Pods."""

from collections import Counter

from simulator.api.durations import human_duration
from simulator.api.formatting import NONE, UNSET, format_labels
from simulator.api.resource import Fields, Resource, dig
from simulator.api.workloads import pod_selector, without_template_hash
from simulator.engine.clock import parse_time
from simulator.tools.kubectl.describe.describer import Describer
from simulator.tools.kubectl.describe.layout import (
    Lines,
    conditions,
    controlled_by,
    created,
    field,
    heading,
    identity,
    indented,
    labels_and_annotations,
    moment,
    optional,
    section,
)
from simulator.tools.kubectl.describe.lookup import Lookup
from simulator.tools.kubectl.describe.pods import pod_template

_DAEMON_COUNTS = {
    "Desired Number of Nodes Scheduled": "desiredNumberScheduled",
    "Current Number of Nodes Scheduled": "currentNumberScheduled",
    "Number of Nodes Scheduled with Up-to-date Pods": "updatedNumberScheduled",
    "Number of Nodes Scheduled with Available Pods": "numberAvailable",
    "Number of Nodes Misscheduled": "numberMisscheduled",
}


def _selector(workload: Resource) -> str:
    return field("Selector", str(pod_selector(workload)) or NONE)


def _owned(lookup: Lookup, workload: Resource, kind: str) -> list[Resource]:
    selected = lookup.related(kind, workload.namespace, labels=str(pod_selector(workload)))
    return [resource for resource in selected or () if resource.is_controlled_by(workload)]


def _pods_status(workload: Resource, lookup: Lookup) -> str:
    phases = Counter(pod.status.get("phase") for pod in _owned(lookup, workload, "Pod"))
    counts = "{Running} Running / {Pending} Waiting / {Succeeded} Succeeded / {Failed} Failed"
    return field("Pods Status", counts.format_map(phases))


def _counted(counts: str, workload: Resource) -> str:
    """Fills in `counts` from the status, where a count that is absent is zero."""
    return counts.format_map(Counter({**workload.status, "desired": workload.spec.get("replicas")}))


def describe_deployment(deployment: Resource, lookup: Lookup) -> Lines:
    spec = deployment.spec
    yield from identity(deployment)
    yield created(deployment)
    yield from labels_and_annotations(deployment.metadata)
    yield _selector(deployment)
    counts = (
        "{desired} desired | {updatedReplicas} updated | {replicas} total | "
        "{availableReplicas} available | {unavailableReplicas} unavailable"
    )
    yield field("Replicas", _counted(counts, deployment))
    yield field("StrategyType", spec["strategy"]["type"])
    yield field("MinReadySeconds", spec.get("minReadySeconds", 0))
    if bounds := spec["strategy"].get("rollingUpdate"):
        yield field(
            "RollingUpdateStrategy",
            "{maxUnavailable} max unavailable, {maxSurge} max surge".format_map(bounds),
        )
    yield from pod_template(spec["template"])
    yield from conditions(deployment, "Type,Status,Reason", gap=" ")

    replica_sets = _owned(lookup, deployment, "ReplicaSet")
    new = [it for it in replica_sets if without_template_hash(it) == without_template_hash(deployment)][:1]
    if replica_sets:
        yield field("OldReplicaSets", _replica_sets([it for it in replica_sets if it not in new]))
        yield field("NewReplicaSet", _replica_sets(new))


def _replica_sets(replica_sets: list[Resource]) -> str:
    counts = "({replicas}/{desired} replicas created)"
    return ", ".join(f"{it.name} {_counted(counts, it)}" for it in replica_sets) or NONE


def describe_replica_set(owner: Resource, lookup: Lookup) -> Lines:
    yield from identity(owner)
    yield _selector(owner)
    yield from labels_and_annotations(owner.metadata)
    yield from controlled_by(owner)
    yield field("Replicas", _counted("{replicas} current / {desired} desired", owner))
    yield _pods_status(owner, lookup)
    yield from pod_template(owner.spec["template"])
    yield from conditions(owner, "Type,Status,Reason", gap=" ")


def describe_daemon_set(daemon_set: Resource, lookup: Lookup) -> Lines:
    yield from identity(daemon_set)
    yield _selector(daemon_set)
    yield field("Node-Selector", format_labels(dig(daemon_set.spec, "template", "spec", "nodeSelector")))
    yield from labels_and_annotations(daemon_set.metadata)
    yield from (f"{title}: {daemon_set.status.get(count, 0)}" for title, count in _DAEMON_COUNTS.items())
    yield _pods_status(daemon_set, lookup)
    yield from pod_template(daemon_set.spec["template"])


def describe_stateful_set(stateful_set: Resource, lookup: Lookup) -> Lines:
    spec = stateful_set.spec
    yield from identity(stateful_set)
    yield created(stateful_set)
    yield _selector(stateful_set)
    yield from labels_and_annotations(stateful_set.metadata)
    yield field("Replicas", _counted("{desired} desired | {replicas} total", stateful_set))
    yield field("Update Strategy", spec["updateStrategy"]["type"])
    yield from indented(optional("Partition", dig(spec, "updateStrategy", "rollingUpdate", "partition")))
    yield _pods_status(stateful_set, lookup)
    yield from pod_template(spec["template"])
    claims = [line for claim in spec.get("volumeClaimTemplates", ()) for line in _volume_claim(claim)]
    yield from section("Volume Claims", claims) if claims else [field("Volume Claims", NONE)]


def _volume_claim(claim: Fields) -> Lines:
    yield field("Name", claim["metadata"].get("name", ""))
    yield field("StorageClass", claim["spec"].get("storageClassName", ""))
    yield from labels_and_annotations(claim["metadata"])
    yield field("Capacity", dig(claim, "spec", "resources", "requests", "storage", default="<default>"))
    yield field("Access Modes", claim["spec"].get("accessModes", []))


def describe_job(job: Resource, _lookup: Lookup) -> Lines:
    spec, status = job.spec, job.status
    yield from identity(job)
    yield _selector(job)
    yield from labels_and_annotations(job.metadata)
    yield from controlled_by(job)
    yield from optional("Parallelism", spec.get("parallelism"))
    yield field("Completions", spec.get("completions", UNSET))
    yield from optional("Completion Mode", spec.get("completionMode"))
    yield from optional("Suspend", spec.get("suspend"))
    yield from optional("Backoff Limit", spec.get("backoffLimit"))
    yield from optional("TTL Seconds After Finished", spec.get("ttlSecondsAfterFinished"))
    started, completed = status.get("startTime"), status.get("completionTime")
    yield from optional("Start Time", started and moment(started))
    yield from optional("Completed At", completed and moment(completed))
    if started and completed:
        yield field("Duration", human_duration(parse_time(completed) - parse_time(started)))
    yield from optional("Active Deadline Seconds", spec.get("activeDeadlineSeconds"), "s")
    counts = "{active} Active ({ready} Ready) / {succeeded} Succeeded / {failed} Failed"
    yield field("Pods Statuses", _counted(counts, job))
    if spec.get("completionMode") == "Indexed":
        yield field("Completed Indexes", status.get("completedIndexes") or NONE)
    yield from pod_template(spec["template"])


def describe_cron_job(cron_job: Resource, _lookup: Lookup) -> Lines:
    spec, job = cron_job.spec, cron_job.spec["jobTemplate"]["spec"]
    deadline, scheduled = spec.get("startingDeadlineSeconds"), cron_job.status.get("lastScheduleTime")
    yield from heading(cron_job)
    yield field("Schedule", spec["schedule"])
    yield field("Concurrency Policy", spec["concurrencyPolicy"])
    yield field("Suspend", str(spec.get("suspend", UNSET)))
    yield field("Successful Job History Limit", spec.get("successfulJobsHistoryLimit", UNSET))
    yield field("Failed Job History Limit", spec.get("failedJobsHistoryLimit", UNSET))
    yield field("Starting Deadline Seconds", UNSET if deadline is None else f"{deadline}s")
    yield field("Selector", UNSET)
    yield field("Parallelism", job.get("parallelism", UNSET))
    yield field("Completions", job.get("completions", UNSET))
    yield from optional("Active Deadline Seconds", job.get("activeDeadlineSeconds"), "s")
    yield from pod_template(job["template"])
    yield field("Last Schedule Time", moment(scheduled) if scheduled else UNSET)
    yield field(
        "Active Jobs", ", ".join(it.get("name", "") for it in cron_job.status.get("active", ())) or NONE
    )


DESCRIBERS = [
    Describer(["Deployment"], describe_deployment),
    Describer(["ReplicaSet", "ReplicationController"], describe_replica_set),
    Describer(["DaemonSet"], describe_daemon_set),
    Describer(["StatefulSet"], describe_stateful_set),
    Describer(["Job"], describe_job),
    Describer(["CronJob"], describe_cron_job),
]
