"""Kubernetes in pure Python, on a virtual clock.

Code outside this package imports only these modules, and changes a cluster only through them:

- `simulator`: a `Cluster`, and the `Result` of running something on it
- `simulator.objects`: reading a cluster's objects
- `simulator.manifests`: reading, checking and writing YAML manifests
- `simulator.files`: the learner's files
- `simulator.terminal`: what the terminal is doing, Tab completion, and splitting scripts
- `simulator.diagnosis`: why something is broken, placed, allowed or unreachable
- `simulator.faults`: breaking containers and nodes on purpose
- `simulator.inspection`: extra commands for checking a cluster
"""

from simulator.api.trace import Change
from simulator.changes import ReversibleChange
from simulator.cluster import Cluster, Result, preload
from simulator.engine import Reason
from simulator.engine.engine import STEP_LIMIT
from simulator.problems import Problem
from simulator.shell import Output

__all__ = [
    "STEP_LIMIT", "Change", "Cluster", "Output", "Problem", "Reason", "Result", "ReversibleChange", "preload",
]  # fmt: skip
