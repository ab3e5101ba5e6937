"""Tab completion in the terminal: programs, kubectl's words and objects, and files."""

from contextlib import suppress

from simulator import Cluster
from simulator.shell import FileError, FileSystem, Host
from simulator.tools.kubectl import complete as complete_kubectl

CHOICE_LIMIT = 200
COMMON_BUILTINS = ("alias", "cd", "exit", "export")


def complete(cluster: Cluster, line: str) -> list[str]:
    """The words that could replace the last one of `line`, on the host where it would run."""
    world, reader = cluster.world, cluster.world.terminal.reader
    host: Host = world.processes.hosts(reader.host) if reader else world.terminal
    *before, partial = line.lstrip().split(" ")
    if "/" not in partial and (not before or before[-1] in ("|", "&&", ";")):
        names = [*COMMON_BUILTINS, *filter(host.find_program, world.terminal.program_names)]
        return sorted(name for name in names if name.startswith(partial))
    words = complete_kubectl(world, line) if host.find_program("kubectl") else []
    return (words or _paths(host.files.at((reader or world.terminal).cwd), partial))[:CHOICE_LIMIT]


def _paths(files: FileSystem, partial: str) -> list[str]:
    directory, slash, start = partial.rpartition("/")
    with suppress(FileError):
        names = [name for name in files.names(directory + slash or ".") if name.startswith(start)]
        paths = [directory + slash + name for name in names if start or not name.startswith(".")]
        return [f"{path}/" if files.is_directory(path) else path for path in paths]
    return []
