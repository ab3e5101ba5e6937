"""Declaring commands, and finding the one that a command line names."""

import pkgutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from simulator.shell import Wait
from simulator.tools.kubectl import commands
from simulator.tools.kubectl.common_flags import GLOBAL, UNSIMULATED_GLOBAL
from simulator.tools.kubectl.flags import Flag

if TYPE_CHECKING:
    from simulator.tools.kubectl.invocation import Invocation

Run = Callable[["Invocation"], int | Wait | None]
Path = tuple[str, ...]


@dataclass(frozen=True)
class Command:
    """One without `run` either groups subcommands or, without a summary too, is not simulated."""

    path: Path
    summary: str = ""
    run: Run | None = None
    usage: str = ""
    flags: Sequence[Flag] = ()
    unsimulated: str = ""
    aliases: Sequence[str] = ()
    examples: Sequence[str] = ()
    completes: Sequence[str] = ()
    completes_names: str = ""

    @property
    def name(self) -> str:
        return " ".join(("kubectl", *self.path))

    @cached_property
    def spellings(self) -> dict[str, Flag | None]:
        """Every flag by `--name` and by `-n`, with None for those that are not simulated."""
        spellings: dict[str, Flag | None] = dict.fromkeys(UNSIMULATED_GLOBAL.split())
        # A command's own flag hides a global one of the same name, with its shorthand.
        for flag in {flag.name: flag for flag in (*GLOBAL, *self.flags)}.values():
            spellings[f"--{flag.name}"] = flag
            if flag.short:
                spellings[f"-{flag.short}"] = flag
        return spellings | dict.fromkeys(self.unsimulated.split())

    @cached_property
    def defaults(self) -> dict[str, object]:
        return {flag.name: flag.initial for flag in (*GLOBAL, *self.flags)}

    @cached_property
    def children(self) -> list["Command"]:
        return [child for path, child in sorted(_discover().items()) if path and path[:-1] == self.path]

    @cached_property
    def subcommands(self) -> dict[str, "Command"]:
        """The children, by name and by alias."""
        return {name: child for child in self.children for name in (child.path[-1], *child.aliases)}


ROOT = Command((), "Control the practice cluster.")
_declared: dict[Path, Command] = {}


def command(
    name: str,
    summary: str,
    *,
    usage: str = "",
    flags: Sequence[Flag] = (),
    unsimulated: str = "",
    aliases: Sequence[str] = (),
    examples: Sequence[str] = (),
    completes: Sequence[str] = (),
    completes_names: str = "",
) -> Callable[[Run], Run]:
    """Declare the function that runs `kubectl <name>`. It returns None, an exit code or a `Wait`.

    `unsimulated` lists real flags that we lack, as in `--raw -i`. `completes` names the kinds that Tab
    offers for `TYPE NAME`, or is `["*"]` for any. A command that takes a bare name gives the kind of
    that in `completes_names`.
    """

    def declare(run: Run) -> Run:
        path = tuple(name.split())
        _declared[path] = Command(
            path, summary, run, usage, flags, unsimulated, aliases, examples, completes, completes_names
        )
        return run

    return declare


def group(name: str, summary: str, *, aliases: Sequence[str] = ()) -> None:
    """Declare a command, such as `rollout`, that only has subcommands."""
    path = tuple(name.split())
    _declared[path] = Command(path, summary, aliases=aliases)


def unsimulated_commands(*names: str) -> None:
    """Declare real commands that we lack, so that they get a note and not `unknown command`."""
    for name in names:
        path = tuple(name.split())
        _declared.setdefault(path, Command(path))


@cache
def _discover() -> dict[Path, Command]:
    for module in pkgutil.walk_packages(commands.__path__, f"{commands.__name__}."):
        import_module(module.name)
    return _declared


def find_command(words: Sequence[str]) -> tuple[Command, list[str]]:
    """The command that `words` name, and the words without its name. Flags may stand anywhere."""
    found, rest = ROOT, list(words)
    while (position := _first_argument(found, rest)) is not None and rest[position] in found.subcommands:
        found = found.subcommands[rest.pop(position)]
    return found, rest


def _first_argument(parent: Command, words: Sequence[str]) -> int | None:
    """As cobra does, takes a flag that it does not know to be followed by a value."""
    is_value = False
    for position, word in enumerate(words):
        if word == "--":
            break
        if is_value:
            is_value = False
        elif word.startswith("-"):
            flag = parent.spellings.get(word)
            is_value = (
                "=" not in word and (word.startswith("--") or len(word) == 2) and not (flag and flag.implied)
            )
        elif word:
            return position
    return None
