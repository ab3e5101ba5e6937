"""ResourceQuota: a write is refused if it would take its namespace past a total."""

from simulator.api.admission.attempt import Attempt
from simulator.api.caller import Caller
from simulator.api.pods import Amounts, all_containers
from simulator.api.quantity import format_amount, milli
from simulator.api.quotas import is_in_scope, usage_of
from simulator.api.resource import Resource, changed, dig
from simulator.engine import reason

# Under a quota on one of these, every container must say how much it needs.
_MUST_BE_SPECIFIED = ("cpu", "limits.cpu", "limits.memory", "memory", "requests.cpu", "requests.memory")


def check_quotas(attempt: Attempt) -> None:
    quotas = attempt.store.all("ResourceQuota", attempt.namespace) if attempt.namespace else []
    if not quotas:
        return
    if attempt.old is None and attempt.store.get(attempt.kind.id, attempt.namespace, attempt.name):
        return  # It is about to be refused as a duplicate.
    resource = Resource(attempt.kind.id, attempt.body)
    before = usage_of(attempt.kind, attempt.old) if attempt.old else {}
    wanted = {
        name: amount - before.get(name, 0)
        for name, amount in usage_of(attempt.kind, resource).items()
        if amount > before.get(name, 0)
    }
    quotas = [
        quota for quota in quotas if quota.status.keys() >= {"hard", "used"} and is_in_scope(quota, resource)
    ]
    for quota in quotas:
        if resource.kind == "Pod" and attempt.old is None:
            _require_specified(attempt, quota)
        _require_room(attempt, quota, wanted)
    if not attempt.caller.dry_run:
        for quota in quotas:
            _charge(attempt, quota, wanted)


def _require_specified(attempt: Attempt, quota: Resource) -> None:
    faults = []
    for name in _MUST_BE_SPECIFIED:
        side, _, resource_name = name.rpartition(".")
        lacking = sorted(
            container["name"]
            for container in all_containers(attempt.spec)
            if dig(container, "resources", side or "requests", resource_name) is None
        )
        if lacking and name in quota.status["hard"] and "resources" not in attempt.spec:
            faults.append(f"{name} for: {','.join(lacking)}")
    if faults:
        why = f"failed quota: {quota.name}: must specify {'; '.join(faults)}"
        raise attempt.forbid(
            why, "spec", "containers", hint=reason("hint.quota-needs-resources", name=quota.name)
        )


def _require_room(attempt: Attempt, quota: Resource, wanted: Amounts) -> None:
    hard, used = quota.status["hard"], quota.status["used"]
    exceeded = sorted(
        name
        for name in wanted.keys() & hard.keys()
        if milli(used.get(name, 0)) + wanted[name] > milli(hard[name])
    )
    if exceeded:
        requested = ",".join(f"{name}={format_amount(name, wanted[name])}" for name in exceeded)
        in_use, limited = (
            ",".join(f"{name}={totals.get(name, 0)}" for name in exceeded) for totals in (used, hard)
        )
        why = f"exceeded quota: {quota.name}, requested: {requested}, used: {in_use}, limited: {limited}"
        raise attempt.forbid(why, hint=reason("hint.quota-exceeded", name=quota.name))


def _charge(attempt: Attempt, quota: Resource, wanted: Amounts) -> None:
    """Charged at once, as upstream does, or a batch of Pods would all see the same room."""
    used = {
        name: format_amount(name, milli(quantity) + wanted[name]) if name in wanted else quantity
        for name, quantity in quota.status["used"].items()
    }
    why = reason("api.quota-charged", name=attempt.name)
    attempt.write_status(Caller("kube-apiserver"), quota, changed(quota.status, used=used), why)
