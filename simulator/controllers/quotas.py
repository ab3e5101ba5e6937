"""Keeps each ResourceQuota's `status.used` true, as objects come, finish and go."""

from collections.abc import Iterable

from simulator.api.pods import is_finished
from simulator.api.quantity import format_amount
from simulator.api.quotas import used_under
from simulator.api.resource import Resource
from simulator.api.store import Store
from simulator.api.trace import Change
from simulator.controllers.framework import ANY_KIND, Context, Controller
from simulator.engine import Key, reason


def reconcile(context: Context, quota: Resource) -> None:
    used = used_under(quota, context.store, context.kinds)
    context.engine.spend(len(context.store) // 4)
    shown = {name: format_amount(name, amount) for name, amount in used.items()}
    context.update_status(quota, reason("quota.counted"), hard=quota.spec.get("hard"), used=shown or None)


def _quotas_of_namespace(store: Store, change: Change) -> Iterable[Key]:
    resource = change.resource
    if (
        not store.count("ResourceQuota")
        or not resource.namespace
        or (change.is_status_only and not is_finished(resource))
    ):
        return ()
    return [quota.key for quota in store.all("ResourceQuota", resource.namespace)]


CONTROLLER = Controller("resourcequota-controller", reconcile, {ANY_KIND: _quotas_of_namespace})
