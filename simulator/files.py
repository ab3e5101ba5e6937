"""The learner's files, and moving them from one cluster to another. `Cluster.files` reads and writes one."""

import posixpath
from collections.abc import Container, Mapping

from simulator.cluster import Cluster
from simulator.shell import File, FileError
from simulator.shell.terminal import BASE_FILES, HOME

__all__ = ["HOME", "KUBE_FOLDER", "File", "FileError", "changed_paths", "learner_files", "merge_files"]

KUBE_FOLDER = ".kube"


def learner_files(cluster: Cluster) -> dict[str, File]:
    """Every file written in the terminal, by full path, except kubectl's settings, which fit one cluster."""
    files, settings = cluster.files.root.volume.files, f"{HOME}/{KUBE_FOLDER}/"
    return {path: file for path, file in files.items() if file and not f"{path}/".startswith(settings)}


def changed_paths(before: Mapping[str, File], after: Mapping[str, File]) -> set[str]:
    return {path for path in before.keys() | after.keys() if before.get(path) != after.get(path)}


def merge_files(source: Cluster, target: Cluster, *, keeping: Container[str]) -> None:
    """Add `source`'s files to `target`. Where both have a path, `target`'s wins unless it is in `keeping`."""
    files, theirs = learner_files(source), learner_files(target)
    for path, file in sorted(theirs.items()):
        folder = posixpath.dirname(path)
        parent = files.get(folder) or BASE_FILES.get(folder)
        fits = parent is not None and parent.is_directory and files.get(path, file).kind == file.kind
        if fits and path not in keeping:
            files[path] = file
    volume = target.files.root.volume
    for path in sorted(changed_paths(theirs, files)):
        volume.put(path, files.get(path))
        if path not in files:
            del volume.files[path]
