"""Declaring commands."""

from collections.abc import Callable, Sequence

from simulator.shell import Wait
from simulator.tools.kubectl.command_tree import ROOT, Command, Path
from simulator.tools.kubectl.flags import Flag
from simulator.tools.kubectl.invocation import Invocation

Run = Callable[[Invocation], int | Wait | None]

COMMANDS: dict[Path, Command] = {ROOT.path: ROOT}
HANDLERS: dict[Path, Run] = {}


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
        COMMANDS[path] = Command(
            path, summary, True, usage, flags, unsimulated, aliases, examples, completes, completes_names
        )
        HANDLERS[path] = run
        return run

    return declare


def group(name: str, summary: str, *, aliases: Sequence[str] = ()) -> None:
    """Declare a command, such as `rollout`, that only has subcommands."""
    path = tuple(name.split())
    COMMANDS[path] = Command(path, summary, aliases=aliases)


def unsimulated_commands(*names: str) -> None:
    """Declare real commands that we lack, so that they get a note and not `unknown command`."""
    for name in names:
        path = tuple(name.split())
        COMMANDS.setdefault(path, Command(path))
