"""The kinds of object that the API serves."""

from simulator.api.kinds.kind import ALL_VERBS, Kind, defined_kind
from simulator.api.kinds.served import BUILT_IN, Kinds

__all__ = ["ALL_VERBS", "BUILT_IN", "Kind", "Kinds", "defined_kind"]
