"""Kustomize, as `kubectl kustomize` and `-k` run it."""

from simulator.tools.kubectl.kustomize.building import Build, build
from simulator.tools.kubectl.kustomize.kustomization import KustomizeError

__all__ = ["Build", "KustomizeError", "build"]
