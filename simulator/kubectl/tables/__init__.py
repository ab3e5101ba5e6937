"""The columns of `kubectl get`, kind by kind (upstream: pkg/printers/internalversion)."""

from simulator.kubectl.tables import cluster, network, storage, workloads
from simulator.kubectl.tables.pods import pod_status
from simulator.kubectl.tables.table import PLAIN_TABLE, Table, table_for

__all__ = ["PLAIN_TABLE", "Table", "cluster", "network", "pod_status", "storage", "table_for", "workloads"]
