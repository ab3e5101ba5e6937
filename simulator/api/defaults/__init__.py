"""What the API server fills in: defaults before admission, and its own fields after it."""

from simulator.api.defaults.kind_defaults import Defaults
from simulator.api.defaults.registry import DEFAULTS
from simulator.api.kinds import Kind
from simulator.api.resource import Fields, Resource, deep_copy

_BY_KIND = {kind: defaults for defaults in DEFAULTS for kind in defaults.kinds}
_OTHER_KINDS = Defaults([])


def apply_defaults(kind: Kind, body: Fields) -> None:
    """Fill in, in place, what the sender left out (upstream: SetDefaults_*)."""
    _BY_KIND.get(kind.id, _OTHER_KINDS).fill(body)


def prepare(kind: Kind, body: Fields, old: Resource | None) -> None:
    """Set, in place, what the server alone decides (upstream: PrepareForCreate and PrepareForUpdate)."""
    defaults = _BY_KIND.get(kind.id, _OTHER_KINDS)
    if old is None and defaults.initial_status is not None and "status" not in body:
        body["status"] = deep_copy(defaults.initial_status)
    defaults.prepare(body, old)
