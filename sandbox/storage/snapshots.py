"""A cluster as a sandbox stores it: its dump, compressed."""

from sandbox.storage.packing import compress, decompress
from simulator import Cluster


def take_snapshot(cluster: Cluster) -> bytes:
    return compress(cluster.dump().encode())


def load_cluster(snapshot: bytes | memoryview) -> Cluster:
    """An empty snapshot gives a new cluster."""
    return Cluster.load(decompress(snapshot)) if snapshot else Cluster()
