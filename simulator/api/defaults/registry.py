"""Every built-in kind that has defaults, or fields that the server sets."""

from simulator.api.defaults import cluster, extensions, network, pods, storage, workloads

DEFAULTS = [
    *cluster.DEFAULTS,
    *extensions.DEFAULTS,
    *network.DEFAULTS,
    *pods.DEFAULTS,
    *storage.DEFAULTS,
    *workloads.DEFAULTS,
]
