"""Works out how many evictions each PodDisruptionBudget allows."""

from collections.abc import Iterable

from simulator.api.conditions import new_condition, with_condition
from simulator.api.errors import ApiError
from simulator.api.pods import is_ready
from simulator.api.resource import Fields, Resource, changed, dig
from simulator.api.scale import replicas_path
from simulator.api.store import Store
from simulator.api.trace import Change
from simulator.api.workloads import pod_selector, share_of
from simulator.controllers.framework import Context, Controller
from simulator.controllers.ownership import OBJECTS_PER_STEP
from simulator.controllers.watches import changes_pod_counts, its_spec
from simulator.engine import Key, reason

KIND = "PodDisruptionBudget"
UNMANAGED = (
    "Pods selected by this PodDisruptionBudget (selector: {selector}) were found to be unmanaged. "
    "As a result, the status of the PDB cannot be calculated correctly, which may result in undefined "
    'behavior. To account for these pods please set ".spec.minAvailable" field of the PDB to an integer '
    "value."
)


def reconcile(context: Context, budget: Resource) -> None:
    """Upstream: trySync. A budget that cannot be worked out allows nothing."""
    pods = context.store.select("Pod", budget.namespace, pod_selector(budget))
    context.engine.spend(len(pods) // OBJECTS_PER_STEP)
    if not pods:
        context.record(budget, "NoPods", "No matching pods found")
    try:
        expected, needed = _expected_and_needed(context, budget, pods)
    except ApiError as error:
        message = f"Failed to calculate the number of expected pods: {error.message}"
        context.record(budget, "CalculateExpectedPodCountFailed", message, warning=True)
        conditions = _conditions(
            context, budget, "SyncFailed", error.message, budget.status.get("observedGeneration")
        )
        why = reason("disruption.size-unknown", message=error.message)
        context.update_status(budget, why, disruptionsAllowed=0, conditions=conditions)
        return

    healthy = sum(is_ready(pod) and not pod.is_terminating for pod in pods)
    allowed = max(healthy - needed, 0) if expected else 0
    cause = "SufficientPods" if allowed else "InsufficientPods"
    context.update_status(
        budget,
        reason("disruption.counted", healthy=healthy, needed=needed, allowed=allowed),
        currentHealthy=healthy,
        desiredHealthy=needed,
        disruptionsAllowed=allowed,
        expectedPods=expected,
        observedGeneration=budget.generation,
        conditions=_conditions(context, budget, cause, "", budget.generation),
    )


def _expected_and_needed(context: Context, budget: Resource, pods: list[Resource]) -> tuple[int, int]:
    """Percentages round up, and like `maxUnavailable` refer to what the Pods' controllers want."""
    at_least, at_most = budget.spec.get("minAvailable"), budget.spec.get("maxUnavailable")
    if isinstance(at_least, int):
        return len(pods), at_least
    if at_least is None and at_most is None:
        return 0, 0

    owners = {owner["uid"]: (owner, pod) for pod in pods if (owner := pod.controller)}
    scalers = [_scaler(context, owner, pod) for owner, pod in owners.values()]
    sizes = {scaler.uid: _size(context, scaler) for scaler in scalers}
    expected = sum(sizes.values())
    if not all(pod.controller for pod in pods):
        message = UNMANAGED.format(selector=_as_go_prints(budget.spec["selector"]))
        context.record(budget, "UnmanagedPods", message, warning=True)
    if at_most is not None:
        return expected, max(expected - share_of(at_most, expected, round_up=True), 0)
    return expected, share_of(budget.spec["minAvailable"], expected, round_up=True)


def _as_go_prints(selector: Fields) -> str:
    labels = "".join(f"{key}: {value}," for key, value in sorted(selector.get("matchLabels", {}).items()))
    expressions = "".join(
        f"LabelSelectorRequirement{{Key:{item['key']},Operator:{item['operator']},"
        f"Values:[{' '.join(item.get('values', ()))}],}},"
        for item in selector.get("matchExpressions", ())
    )
    return (
        f"&LabelSelector{{MatchLabels:map[string]string{{{labels}}},"
        f"MatchExpressions:[]LabelSelectorRequirement{{{expressions}}},}}"
    )


def _scaler(context: Context, reference: Fields, pod: Resource) -> Resource:
    """The object whose `replicas` the Pod counts towards: for a ReplicaSet, its Deployment if it has one."""
    kind = context.kinds.find(reference["apiVersion"], reference["kind"])
    if kind and "scale" not in kind.subresources:
        raise ApiError("NotFound", f"{kind.resource} does not implement the scale subresource")
    owner = context.store.get(kind.id, pod.namespace, reference["name"]) if kind else None
    if owner is None or owner.uid != reference["uid"]:
        raise ApiError("NotFound", f'found no controllers for pod "{pod.name}"')
    if owner.kind == "ReplicaSet" and (above := owner.controller) and above["kind"] == "Deployment":
        return _scaler(context, above, pod)
    return owner


def _size(context: Context, scaler: Resource) -> int:
    size = dig(scaler.body, *replicas_path(context.store, context.kinds[scaler.key.kind]))
    return size if isinstance(size, int) else 0  # A custom resource may hold anything there.


def _conditions(
    context: Context, budget: Resource, cause: str, message: str, generation: int | None
) -> list[Fields]:
    condition = new_condition("DisruptionAllowed", cause == "SufficientPods", cause, message)
    condition = changed(condition, observedGeneration=generation)
    return with_condition(budget.status.get("conditions", ()), condition, context.timestamp)


def _its_budgets(store: Store, change: Change) -> Iterable[Key]:
    if not store.count(KIND) or not changes_pod_counts(change):
        return ()
    return [
        budget.key
        for budget in store.all(KIND, change.resource.namespace)
        if any(pod_selector(budget).matches(pod.labels) for pod in change.versions)
    ]


CONTROLLER = Controller(
    "disruption-controller", reconcile, {KIND: its_spec, "Pod": _its_budgets}, component="controllermanager"
)
