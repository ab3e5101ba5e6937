"""Every built-in kind that has columns of its own."""

from simulator.api.tables import cluster, network, pods, storage, workloads

TABLES = [*cluster.TABLES, *network.TABLES, *pods.TABLES, *storage.TABLES, *workloads.TABLES]
