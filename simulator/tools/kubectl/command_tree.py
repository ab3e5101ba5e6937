"""The names, flags and help of the commands, and finding the one that a command line names."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from simulator.tools.kubectl.common_flags import GLOBAL, UNSIMULATED_GLOBAL
from simulator.tools.kubectl.flags import Flag

Path = tuple[str, ...]


@dataclass(frozen=True)
class Command:
    """One that is not runnable either groups subcommands or, without a summary too, is not simulated."""

    path: Path
    summary: str = ""
    is_runnable: bool = False
    usage: str = ""
    flags: Sequence[Flag] = ()
    unsimulated: str = ""
    aliases: Sequence[str] = ()
    examples: Sequence[str] = ()
    completes: Sequence[str] = ()
    completes_names: str = ""
    children: list["Command"] = field(default_factory=list)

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
    def subcommands(self) -> dict[str, "Command"]:
        """The children, by name and by alias."""
        return {name: child for child in self.children for name in (child.path[-1], *child.aliases)}


# `registry.load_commands` gives it its children.
ROOT = Command((), "Control the practice cluster.")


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
