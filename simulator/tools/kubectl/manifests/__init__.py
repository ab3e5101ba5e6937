"""The objects in the files that -f and -k name, and sending them to the API server."""

from simulator.tools.kubectl.manifests.manifest import Manifest
from simulator.tools.kubectl.manifests.reading import VALIDATE, for_each_manifest, read_manifests

__all__ = ["VALIDATE", "Manifest", "for_each_manifest", "read_manifests"]
