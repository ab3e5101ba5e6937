"""Every kind that has a description of its own."""

from simulator.tools.kubectl.describe import (
    access,
    configuration,
    namespaces,
    networking,
    nodes,
    pods,
    scaling,
    services,
    storage,
    workloads,
)

DESCRIBERS = [
    *access.DESCRIBERS,
    *configuration.DESCRIBERS,
    *namespaces.DESCRIBERS,
    *networking.DESCRIBERS,
    *nodes.DESCRIBERS,
    *pods.DESCRIBERS,
    *scaling.DESCRIBERS,
    *services.DESCRIBERS,
    *storage.DESCRIBERS,
    *workloads.DESCRIBERS,
]
