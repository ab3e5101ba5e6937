"""Facts about workloads and their revisions that several components need."""

from collections.abc import Mapping
from typing import cast

from simulator.api.defaults import apply_defaults
from simulator.api.errors import ApiError
from simulator.api.go import MAX_INT32
from simulator.api.kinds import BUILT_IN
from simulator.api.resource import Fields, Resource, cached_by_spec, changed, dig
from simulator.api.schema import decode
from simulator.api.selectors import Selector
from simulator.api.store import Store

# Where each kind that makes Pods keeps their template.
TEMPLATE_PATHS = {
    **dict.fromkeys(
        ("DaemonSet", "Deployment", "Job", "ReplicaSet", "ReplicationController", "StatefulSet"),
        ("spec", "template"),
    ),
    "CronJob": ("spec", "jobTemplate", "spec", "template"),
    "PodTemplate": ("template",),
}

LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"
REVISION = "deployment.kubernetes.io/revision"
REVISION_HISTORY = "deployment.kubernetes.io/revision-history"
DESIRED_REPLICAS = "deployment.kubernetes.io/desired-replicas"
MAX_REPLICAS = "deployment.kubernetes.io/max-replicas"
TEMPLATE_HASH = "pod-template-hash"
# A Deployment and its ReplicaSet share all their annotations but these.
UNSHARED_ANNOTATIONS = frozenset([LAST_APPLIED, REVISION, REVISION_HISTORY, DESIRED_REPLICAS, MAX_REPLICAS])


@cached_by_spec
def pod_selector(workload: Resource) -> Selector:
    if workload.kind == "ReplicationController":
        return Selector.from_labels(workload.spec["selector"])
    return Selector.from_fields(workload.spec.get("selector"))


def shared_annotations(resource: Resource) -> dict[str, str]:
    return {name: value for name, value in resource.annotations.items() if name not in UNSHARED_ANNOTATIONS}


def annotated_number(resource: Resource, annotation: str) -> int | None:
    """Anyone may edit an annotation, so one that is no number counts as absent."""
    text = resource.annotations.get(annotation, "")
    return int(text) if text.isdecimal() and len(text) < 19 else None


def revision_number(revision: Resource) -> int:
    """Of a ControllerRevision, or of a Deployment or one of its ReplicaSets."""
    if revision.kind == "ControllerRevision":
        return int(revision.body.get("revision", 0))
    return annotated_number(revision, REVISION) or 0


def revision_template(revision: Resource) -> Fields:
    """The Pod template that a ControllerRevision or a ReplicaSet keeps, as its owner had it."""
    if revision.kind != "ControllerRevision":
        return without_template_hash(revision)
    # The server stores any data unchecked, so it is read as a manifest would be.
    kind = BUILT_IN["PodTemplate"]
    try:
        body = decode(kind, "v1", {"template": saved_template(revision)}).body
    except ApiError:
        body = decode(kind, "v1", {}).body
    apply_defaults(kind, body)
    return cast(Fields, body["template"])


def saved_template(revision: Resource) -> Fields:
    """A ControllerRevision's template as it stands, which may hold anything."""
    template = dig(revision.body, "data", "spec", "template")
    return changed(template if isinstance(template, dict) else {}, **{"$patch": None})


@cached_by_spec
def without_template_hash(workload: Resource) -> Fields:
    return with_labels(workload.spec["template"], {TEMPLATE_HASH: None})


def with_labels(template: Fields, labels: Mapping[str, str | None]) -> Fields:
    """A copy of a template with these labels set; None removes one."""
    return with_metadata(template, "labels", labels)


def with_metadata(body: Fields, field: str, entries: Mapping[str, str | None]) -> Fields:
    metadata = body.get("metadata", {})
    merged = changed(metadata.get(field, {}), **entries)
    return {**body, "metadata": changed(metadata, **{field: merged or None})}


def share_of(amount: int | str, total: int, *, round_up: bool) -> int:
    """A number as it is, or a percentage such as `25%` of `total`."""
    if isinstance(amount, int):
        return amount
    # Validation allows any number of digits, which `int` does not.
    hundredths = int(min(float(amount.removesuffix("%")), MAX_INT32)) * total
    return -(-hundredths // 100) if round_up else hundredths // 100


def job_outcome(job: Resource) -> Fields | None:
    """The Complete or Failed condition of a Job that has finished."""
    return next((job.condition(name) for name in ("Complete", "Failed") if job.is_true(name)), None)


def budgets_covering(store: Store, pod: Resource) -> list[Resource]:
    budgets = store.all("PodDisruptionBudget", pod.namespace)
    return [budget for budget in budgets if pod_selector(budget).matches(pod.labels)]
