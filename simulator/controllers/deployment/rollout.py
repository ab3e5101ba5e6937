"""A Deployment's ReplicaSets during one pass, and the writes that create, number, size and prune them."""

from collections.abc import Iterable

from simulator.api.conditions import new_condition, without_condition
from simulator.api.errors import ApiError
from simulator.api.go import MAX_INT32
from simulator.api.resource import Fields, Resource, changed
from simulator.api.workloads import (
    DESIRED_REPLICAS,
    MAX_REPLICAS,
    REVISION,
    REVISION_HISTORY,
    TEMPLATE_HASH,
    revision_number,
    shared_annotations,
    with_labels,
    with_metadata,
    without_template_hash,
)
from simulator.controllers.deployment.bounds import rollout_bounds
from simulator.controllers.framework import Context
from simulator.controllers.history import name_revision, past_limit
from simulator.engine import Reason, reason

NO_DEADLINE = MAX_INT32
LONGEST_REVISION_HISTORY = 200


def size(replica_set: Resource) -> int:
    return int(replica_set.spec["replicas"])


def total(replica_sets: Iterable[Resource], count: str) -> int:
    return sum(replica_set.status.get(count, 0) for replica_set in replica_sets)


class Rollout:
    """`new` has the Deployment's template, if any has. The `old` ones are the rest, oldest first."""

    def __init__(self, context: Context, deployment: Resource, replica_sets: list[Resource]) -> None:
        self.context = context
        self.deployment = deployment
        self.wanted: int = deployment.spec["replicas"]
        self.bounds = rollout_bounds(deployment.spec)
        self.has_deadline: bool = deployment.spec["progressDeadlineSeconds"] != NO_DEADLINE
        self.conditions: list[Fields] = deployment.status.get("conditions", [])
        self.collisions: int = deployment.status.get("collisionCount", 0)

        by_age = sorted(replica_sets, key=lambda item: (item.created_at, revision_number(item)))
        template = without_template_hash(deployment)
        self.new = next((item for item in by_age if without_template_hash(item) == template), None)
        self.old = [item for item in by_age if item is not self.new]

    @property
    def replica_sets(self) -> list[Resource]:
        return [*self.old, self.new] if self.new else self.old

    @property
    def active(self) -> list[Resource]:
        return [replica_set for replica_set in self.replica_sets if size(replica_set)]

    @property
    def planned_pods(self) -> int:
        return sum(map(size, self.replica_sets))

    def condition(self, condition_type: str) -> Fields:
        """Empty if there is none."""
        return next((item for item in self.conditions if item["type"] == condition_type), {})

    def set_condition(
        self, condition_type: str, status: str, cause: str, message: str, *, renew: bool = False
    ) -> None:
        """A condition that changes moves to the end, which gives the order that `describe` shows."""
        previous, now = self.condition(condition_type), self.context.timestamp
        same_status = previous.get("status") == status
        if same_status and previous.get("reason") == cause and not renew:
            return
        condition = new_condition(condition_type, status, cause, message) | {
            "lastUpdateTime": now,
            "lastTransitionTime": previous.get("lastTransitionTime", now) if same_status else now,
        }
        self.conditions = [*without_condition(self.conditions, condition_type), condition]

    def set_progress(self, status: str, cause: str, message: str, *, renew: bool = False) -> None:
        if self.has_deadline:
            self.set_condition("Progressing", status, cause, message, renew=renew)

    def create_new(self, replicas: int) -> None:
        deployment, context = self.deployment, self.context
        name, template_hash, self.collisions = name_revision(context, deployment, "ReplicaSet")
        revision = self._next_revision()
        why = reason("deployment.new-template", revision=revision, replicas=replicas, wanted=self.wanted)
        try:
            self.new = context.create(self._replica_set_body(name, template_hash, replicas), why)
        except ApiError as error:
            message = f'Failed to create new replica set "{name}": {error.message}'
            self.set_progress("False", "ReplicaSetCreateError", message)
            context.record(deployment, "ReplicaSetCreateError", message, warning=True)
            raise
        self._record_scaling(name, 0, replicas)
        self.set_progress("True", "NewReplicaSetCreated", f'Created new replica set "{name}"')
        self._show_revision(revision)

    def refresh_new(self) -> None:
        """Pass annotations and `minReadySeconds` on. A template that comes back gets the next revision."""
        if not (new := self.new):
            return
        annotations = new.annotations | shared_annotations(self.deployment)
        previous, revision = revision_number(new), max(revision_number(new), self._next_revision())
        annotations[REVISION] = str(revision)
        why = reason("deployment.settings-changed")
        if 0 < previous < revision:
            earlier = [*filter(None, annotations.get(REVISION_HISTORY, "").split(",")), str(previous)]
            annotations[REVISION_HISTORY] = ",".join(earlier[-LONGEST_REVISION_HISTORY:])
            why = reason("history.template-seen-before", revision=revision, previous=previous)

        min_ready = self.deployment.spec.get("minReadySeconds")
        if annotations != new.annotations or min_ready != new.spec.get("minReadySeconds"):
            self._write(new, annotations, why, minReadySeconds=min_ready)
        if not self.condition("Progressing"):
            self.set_progress("True", "FoundNewReplicaSet", f'Found new replica set "{new.name}"')
        self._show_revision(revision)

    def scale(self, replica_set: Resource, replicas: int, why: Reason) -> None:
        annotations = replica_set.annotations | self._size_annotations()
        if replicas != size(replica_set) or annotations != replica_set.annotations:
            self._write(replica_set, annotations, why, replicas=replicas)
            self._record_scaling(replica_set.name, size(replica_set), replicas)

    def prune(self) -> None:
        """Delete the empty ReplicaSets past `revisionHistoryLimit`, and with them the chance to go back."""
        limit = self.deployment.spec["revisionHistoryLimit"]
        kept = sorted((item for item in self.old if not item.is_terminating), key=revision_number)
        for replica_set in past_limit(kept, limit):
            if not size(replica_set) and not replica_set.status.get("replicas"):
                why = reason("history.past-limit", revision=revision_number(replica_set), limit=limit)
                self.context.delete(replica_set.key, why)

    def _next_revision(self) -> int:
        return max(map(revision_number, self.old), default=0) + 1

    def _size_annotations(self) -> dict[str, str]:
        """They tell a later pass that the Deployment was scaled, and from what."""
        return {DESIRED_REPLICAS: str(self.wanted), MAX_REPLICAS: str(self.bounds.most_pods)}

    def _replica_set_body(self, name: str, template_hash: str, replicas: int) -> Fields:
        deployment, label = self.deployment, {TEMPLATE_HASH: template_hash}
        template, selector = with_labels(deployment.spec["template"], label), deployment.spec["selector"]
        own_annotations = {**self._size_annotations(), REVISION: str(self._next_revision())}
        spec = {
            "replicas": replicas,
            "selector": {**selector, "matchLabels": selector.get("matchLabels", {}) | label},
            "template": template,
        }
        return {
            "apiVersion": "apps/v1",
            "kind": "ReplicaSet",
            "metadata": {
                "name": name,
                "namespace": deployment.namespace,
                "labels": template["metadata"]["labels"],
                "annotations": shared_annotations(deployment) | own_annotations,
                "ownerReferences": [deployment.as_controller()],
            },
            "spec": changed(spec, minReadySeconds=deployment.spec.get("minReadySeconds")),
        }

    def _write(
        self, replica_set: Resource, annotations: dict[str, str], why: Reason, **spec: int | None
    ) -> None:
        metadata = changed(replica_set.metadata, annotations=annotations)
        body = changed(replica_set.body, metadata=metadata, spec=changed(replica_set.spec, **spec))
        written = self.context.update(body, why)
        if replica_set is self.new:
            self.new = written
        else:
            self.old = [written if item is replica_set else item for item in self.old]

    def _record_scaling(self, name: str, before: int, after: int) -> None:
        if before != after:
            direction = "up" if after > before else "down"
            message = f"Scaled {direction} replica set {name} from {before} to {after}"
            self.context.record(self.deployment, "ScalingReplicaSet", message)

    def _show_revision(self, revision: int) -> None:
        if revision_number(self.deployment) != revision:
            # Upstream writes this along with the status, so it starts no new generation.
            context = self.context
            body = with_metadata(self.deployment.body, "annotations", {REVISION: str(revision)})
            why = reason("deployment.revision", revision=revision)
            self.deployment = context.server.commit(context.caller, "Deployment", self.deployment, body, why)
