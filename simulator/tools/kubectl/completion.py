"""Tab completion of kubectl's commands, flags, types and object names."""

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from simulator.api.kinds import Kind
from simulator.api.resource import Fields
from simulator.api.yaml import YamlError
from simulator.shell import FileError
from simulator.tools.kubectl.command import Command, find_command
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import Flag, FlagError, parse_flags
from simulator.tools.kubectl.kubeconfig import namespace_of, parse_kubeconfig

if TYPE_CHECKING:
    from simulator.world import World

_COMMAND_SEPARATOR = re.compile(r"[|;&(]")


def complete(world: "World", line: str) -> list[str]:
    """The words that could replace the last one of `line`, which is empty after a space.

    Nothing is offered for another program's line, for file names, or after `--`.
    """
    *words, partial = re.split(r"\s+", _COMMAND_SEPARATOR.split(line)[-1].lstrip())
    if words[:1] not in (["kubectl"], ["k"]) or "--" in words:
        return []
    command, rest = find_command(words[1:])
    try:
        candidates = _candidates(world, command, rest, partial)
    except (FlagError, KubectlError):
        return []
    return sorted({candidate for candidate in candidates if candidate.startswith(partial)})


def _candidates(world: "World", command: Command, words: list[str], partial: str) -> Iterable[str]:
    if words and (flag := command.spellings.get(words[-1])) and not flag.implied:
        return _flag_values(world, flag)
    if partial.startswith("-"):
        name, equals, _ = partial.partition("=")
        if equals and (flag := command.spellings.get(name)):
            return [f"{name}={value}" for value in _flag_values(world, flag)]
        return [f"--{flag.name}" for flag in command.spellings.values() if flag and flag.summary]

    parsed = parse_flags(words, command.spellings)
    if command.subcommands and not parsed.args:
        return [child.path[-1] for child in command.children if child.summary]
    flags = command.defaults | parsed.values
    namespace = namespace_of(_kubeconfig(world), flags)
    return _objects(world, command, parsed.args, partial, namespace)


def _kubeconfig(world: "World") -> Fields:
    try:
        return parse_kubeconfig(world.terminal.files.read(".kube/config"))
    except (FileError, YamlError):
        return {}


def _flag_values(world: "World", flag: Flag) -> Sequence[str]:
    if flag.name == "namespace":
        return [namespace.name for namespace in world.server.store.all("Namespace")]
    return flag.choices


def _objects(world: "World", command: Command, args: list[str], partial: str, namespace: str) -> list[str]:
    kinds = world.server.kinds

    def names(kind: Kind | None) -> list[str]:
        found = world.server.store.all(kind.id, namespace if kind.namespaced else "") if kind else []
        return [resource.name for resource in found if resource.name not in args]

    if not (command.completes or command.completes_names):
        return []
    type_name, slash, _ = partial.partition("/")
    if slash:
        return [f"{type_name}/{name}" for name in names(kinds.resolve(type_name))]
    if command.completes_names:
        return names(kinds[command.completes_names])
    if args:
        return names(kinds.resolve(args[0]))
    if "*" in command.completes:
        return [kind.plural for kind in kinds if "list" in kind.verbs]
    return [kinds[kind_id].plural for kind_id in command.completes]
