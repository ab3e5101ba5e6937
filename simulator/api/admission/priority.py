"""Priority: a Pod's class becomes a number when the Pod is created."""

from simulator.api.admission.attempt import Attempt
from simulator.api.errors import ApiError
from simulator.api.kinds import BUILT_IN
from simulator.api.resource import Resource
from simulator.engine import reason


def resolve_priority(attempt: Attempt) -> None:
    spec = attempt.spec
    if name := spec.get("priorityClassName"):
        priority_class = attempt.store.get("PriorityClass", "", name)
        if priority_class is None:
            hint = reason("hint.create-priority-class", name=name)
            why = f"no PriorityClass with name {name} was found"
            raise attempt.forbid(why, "spec", "priorityClassName", hint=hint)
    elif priority_class := _global_default(attempt):
        spec["priorityClassName"] = priority_class.name

    settings = priority_class.body if priority_class else {}
    value, policy = settings.get("value", 0), settings.get("preemptionPolicy", "PreemptLowerPriority")
    if spec.setdefault("priority", value) != value:
        why = (
            f"the integer value of priority ({spec['priority']}) must not be provided in pod spec;"
            f" priority admission controller computed {value} from the given PriorityClass name"
        )
        raise attempt.forbid(why, "spec", "priority")
    if spec.setdefault("preemptionPolicy", policy) != policy:
        why = (
            f"the string value of PreemptionPolicy ({spec['preemptionPolicy']})"
            " must not be provided in pod spec;"
            f" priority admission controller computed {policy} from the given PriorityClass name"
        )
        raise attempt.forbid(why, "spec", "preemptionPolicy")


def keep_priority(attempt: Attempt) -> None:
    """An update that leaves these out has not asked to change them."""
    for field in ("priority", "preemptionPolicy"):
        if attempt.old and field in attempt.old.spec:
            attempt.spec.setdefault(field, attempt.old.spec[field])


def check_single_default(attempt: Attempt) -> None:
    default = _global_default(attempt)
    if attempt.body.get("globalDefault") and default and default.name != attempt.name:
        why = f"PriorityClass {default.name} is already marked as default. Only one default can exist"
        raise attempt.forbid(why, "globalDefault")


def keep_system_class(priority_class: Resource) -> None:
    if priority_class.name.startswith("system-"):
        why = "this is a system priority class and cannot be deleted"
        raise ApiError.forbidden(BUILT_IN["PriorityClass"], priority_class.name, why)


def _global_default(attempt: Attempt) -> Resource | None:
    return next((it for it in attempt.store.all("PriorityClass") if it.body.get("globalDefault")), None)
