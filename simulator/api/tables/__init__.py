"""The columns of `kubectl get`, kind by kind (upstream: pkg/printers/internalversion)."""

from simulator.api.tables import cluster, network, storage, workloads
from simulator.api.tables.pods import pod_status
from simulator.api.tables.table import PLAIN_TABLE, Table, table_for

__all__ = ["PLAIN_TABLE", "Table", "cluster", "network", "pod_status", "storage", "table_for", "workloads"]
