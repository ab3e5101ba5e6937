"""Files are the learner's and not the cluster's, so they come along through Undo, Redo and Reset."""

import posixpath
from collections.abc import Container, Mapping

from sandbox.files import KUBE_FOLDER
from simulator import Cluster
from simulator.shell import File
from simulator.shell.terminal import BASE_FILES, HOME


def own_files(cluster: Cluster) -> dict[str, File]:
    """All that the terminal has written, by full path, but for kubectl's settings: those fit one cluster."""
    files, settings = cluster.world.terminal.files.root.volume.files, f"{HOME}/{KUBE_FOLDER}/"
    return {path: file for path, file in files.items() if file and not f"{path}/".startswith(settings)}


def changed_paths(before: Mapping[str, File], after: Mapping[str, File]) -> set[str]:
    return {path for path in before.keys() | after.keys() if before.get(path) != after.get(path)}


def carry_files(source: Cluster, target: Cluster, *, keeping: Container[str]) -> None:
    """No file is removed. Where both have a path, `target`'s version stands unless it is in `keeping`."""
    files, theirs = own_files(source), own_files(target)
    for path, file in sorted(theirs.items()):
        folder = posixpath.dirname(path)
        parent = files.get(folder) or BASE_FILES.get(folder)
        fits = parent is not None and parent.is_directory and files.get(path, file).kind == file.kind
        if fits and path not in keeping:
            files[path] = file
    volume = target.world.terminal.files.root.volume
    for path in sorted(changed_paths(theirs, files)):
        volume.put(path, files.get(path))
        if path not in files:
            del volume.files[path]
