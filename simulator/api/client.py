"""How kubectl, the controllers and the kubelet talk to the API server. Refusals raise ApiError."""

from typing import Any

from simulator.api.caller import Caller
from simulator.api.deletion import Propagation
from simulator.api.events import record_event
from simulator.api.kinds import Kind
from simulator.api.patch import PatchType, apply_patch
from simulator.api.resource import Fields, Resource, changed
from simulator.api.selectors import EVERYTHING, Selector
from simulator.api.server import ApiServer
from simulator.api.subresources import bind, evict, finalize, scale
from simulator.engine import Key, Reason


class Client:
    """Built-in components read `store` directly, as the real ones read their caches.

    `why` goes into the trace: it is what the component saw that made it write.
    """

    def __init__(self, server: ApiServer, caller: Caller) -> None:
        self.server = server
        self.caller = caller
        self.engine = server.engine
        self.store = server.store
        self.kinds = server.kinds

    @property
    def now(self) -> float:
        return self.engine.now

    @property
    def timestamp(self) -> str:
        return self.engine.timestamp

    def get(self, key: Key, subresource: str = "") -> Resource:
        return self.server.fetch(self.caller, "get", key, subresource)

    def list(self, kind: Kind, namespace: str = "", selector: Selector = EVERYTHING) -> list[Resource]:
        return self.server.search(self.caller, kind, namespace, selector)

    def create(self, body: Fields, why: Reason | None = None) -> Resource:
        """`body` is left as it is, so it may share parts with stored objects."""
        return self.server.create(self.caller, body, why)

    def update(self, body: Fields, why: Reason | None = None, *, subresource: str = "") -> Resource:
        return self.server.update(self.caller, body, why, subresource=subresource)

    def patch(
        self, key: Key, patch: Any, patch_type: PatchType, *, version: str = "", subresource: str = ""
    ) -> Resource:
        """`version` is the one that the patch is written against, if not the preferred one."""
        current = self.server.fetch(self.caller, "patch", key, subresource)
        body = apply_patch(self.kinds[key.kind], self.server.present(current, version), patch, patch_type)
        return self.server.update(self.caller, body, None, subresource=subresource, patched=key)

    def update_spec(self, resource: Resource, why: Reason | None = None, /, **changes: Any) -> Resource:
        """This and the next two change the latest version, whichever is given. None removes a field."""
        current = self.get(resource.key)
        return self.update(changed(current.body, spec=changed(current.spec, **changes)), why)

    def update_metadata(self, resource: Resource, why: Reason | None = None, /, **changes: Any) -> Resource:
        current = self.get(resource.key)
        return self.update(changed(current.body, metadata=changed(current.metadata, **changes)), why)

    def update_status(self, resource: Resource, why: Reason | None = None, /, **changes: Any) -> Resource:
        """Writes nothing if nothing changes, or if the object is gone."""
        current = self.store.find(resource.key)
        if current is None:
            return resource
        return self.server.write_status(self.caller, current, changed(current.status, **changes), why)

    def remove_finalizer(self, resource: Resource, finalizer: str, why: Reason | None = None) -> None:
        current = self.store.find(resource.key)
        if current and finalizer in current.finalizers:
            others = [other for other in current.finalizers if other != finalizer]
            self.update_metadata(current, why, finalizers=others or None)

    def scale(self, key: Key, replicas: int, why: Reason | None = None) -> Resource:
        return scale(self.server, self.caller, key, replicas, why)

    def delete(
        self,
        key: Key,
        why: Reason | None = None,
        *,
        grace_period: int | None = None,
        propagation: Propagation = "Background",
    ) -> Resource:
        return self.server.delete(self.caller, key, why, grace_period, propagation)

    def bind(self, pod: Resource, node_name: str, why: Reason | None = None) -> Resource:
        return bind(self.server, self.caller, pod, node_name, why)

    def finalize(self, namespace: Resource, why: Reason) -> None:
        finalize(self.server, self.caller, namespace, why)

    def evict(self, pod: Key, *, grace_period: int | None = None) -> None:
        """Delete a Pod, unless a PodDisruptionBudget forbids it (reason TooManyRequests)."""
        evict(self.server, self.caller, pod, grace_period)

    def record(
        self,
        about: Resource,
        reason: str,
        message: str,
        *,
        warning: bool = False,
        field_path: str = "",
        host: str = "",
        repeats: int = 1,
    ) -> None:
        """Record an Event. `repeats` counts several occurrences that were skipped over as one."""
        component = self.caller.component
        event = {
            "type": "Warning" if warning else "Normal",
            "reason": reason,
            "message": message,
            "source": {"component": component, "host": host} if host else {"component": component},
            "reportingComponent": component,
            "reportingInstance": host,
        }
        record_event(self.store, self.engine, about, event, field_path=field_path, repeats=repeats)
