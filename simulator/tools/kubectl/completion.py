"""Tab completion of kubectl's commands, flags, types and object names."""

import re
from collections.abc import Iterable

from simulator.api.client import Client
from simulator.api.errors import ApiError
from simulator.api.kinds import Kind
from simulator.shell import FileSystem
from simulator.shell.terminal import HOME
from simulator.tools.environment import ToolEnvironment
from simulator.tools.kubectl.command_tree import Command, find_command
from simulator.tools.kubectl.errors import KubectlError
from simulator.tools.kubectl.flags import FlagError, parse_flags
from simulator.tools.kubectl.kubeconfig import load_kubeconfig, namespace_of, sign_in
from simulator.tools.kubectl.registry import load_commands

_COMMAND_SEPARATOR = re.compile(r"[|;&(]")


def complete(environment: ToolEnvironment, files: FileSystem, line: str) -> list[str]:
    """The words that could replace the last one of `line`, which is empty after a space.

    Nothing is offered for another program's line, for file names, or after `--`. Names are listed with
    the rights of the kubeconfig's user.
    """
    *words, partial = re.split(r"\s+", _COMMAND_SEPARATOR.split(line)[-1].lstrip())
    if words[:1] not in (["kubectl"], ["k"]) or "--" in words:
        return []
    load_commands()
    command, rest = find_command(words[1:])
    try:
        candidates = _candidates(environment, files, command, rest, partial)
    except (ApiError, FlagError, KubectlError):
        return []
    return sorted({candidate for candidate in candidates if candidate.startswith(partial)})


def _candidates(
    environment: ToolEnvironment, files: FileSystem, command: Command, words: list[str], partial: str
) -> Iterable[str]:
    flag, prefix = None, ""
    if words and (awaiting := command.spellings.get(words[-1])) and not awaiting.implied:
        flag, words = awaiting, words[:-1]
    elif partial.startswith("-"):
        name, equals, _ = partial.partition("=")
        if not (equals and (flag := command.spellings.get(name))):
            return [f"--{flag.name}" for flag in command.spellings.values() if flag and flag.summary]
        prefix = f"{name}="
    if flag and flag.name != "namespace":
        return [prefix + choice for choice in flag.choices]

    parsed = parse_flags(words, command.spellings)
    if not flag and command.subcommands and not parsed.args:
        return [child.path[-1] for child in command.children if child.summary]
    flags = command.defaults | parsed.values
    config = load_kubeconfig(files, {"HOME": HOME}, flags)
    client = sign_in(environment, config, flags)
    if flag:
        return [prefix + namespace.name for namespace in client.list(client.kinds["Namespace"])]
    return _objects(client, command, parsed.args, partial, namespace_of(config, flags))


def _objects(client: Client, command: Command, args: list[str], partial: str, namespace: str) -> list[str]:
    kinds = client.kinds

    def names(kind: Kind | None) -> list[str]:
        found = client.list(kind, namespace) if kind else []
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
